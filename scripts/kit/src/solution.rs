//! Assertions about a solution's real binary.

use crate::cargo;
use crate::oracle::{seeded_runner, Oracle};
use crate::watchdog::{self, REPLY_TIME};
use proptest::{prelude::*, sample::select};
use std::fs::{self, File};
use std::io::Write;
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// The binary of the crate under test.
#[macro_export]
macro_rules! solution {
    () => {
        $crate::Solution(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))))
    };
}

pub struct Solution(pub &'static str);

/// Ways to lay out an input that must not change the answer.
const LAYOUTS: &[fn(&str) -> String] = &[
    |input| input.to_owned(),
    |input| input.trim_end().to_owned(),
    |input| input.replace('\n', "\r\n"),
    |input| input.replace('\n', "  \n"),
    |input| format!("\n \n{}\n", input.replace('\n', "\n\r\n")),
];

impl Solution {
    /// Builds a package's binary, which cargo does not do for the tests of an example.
    pub fn build(package: &str) -> Solution {
        Solution(cargo::build(package).leak())
    }

    /// Compares with the brute force on seeded inputs, in every layout, as the runner would.
    pub fn agrees_with(&self, oracle: &Oracle) {
        let problem = cargo::problem();
        let comparison = problem.comparison;
        let cases = ((oracle.inputs)(), select(LAYOUTS));
        let outcome = seeded_runner(300, 0).run(&cases, |(input, layout)| {
            let answer = self.answer(&layout(&input));
            let _watch = watchdog::start(format!("the oracle, on {input:.200?},"), REPLY_TIME);
            let expected = (oracle.brute_force)(&input);
            let same = comparison.accepts(&expected, &answer);
            match oracle.checker {
                Some(checker) => {
                    prop_assert_eq!(checker(&input, comparison.compared(&expected)), Ok(()));
                    if !same {
                        prop_assert_eq!(checker(&input, comparison.compared(&answer)), Ok(()));
                    }
                }
                None if problem.has_checker_file => {}
                None => prop_assert!(same, "expected {:?}, got {:?}", expected, answer),
            }
            Ok(())
        });
        if let Err(failure) = outcome {
            panic!("{failure}");
        }
    }

    /// The answer to a legal input, which must be the same from a file and from a pipe.
    pub fn answer(&self, input: &str) -> String {
        let [from_file, from_pipe] = self.run(input).map(|output| {
            let message = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.success(), "refused: {message}");
            String::from_utf8(output.stdout).expect("the answer is text")
        });
        assert_eq!(from_file, from_pipe, "a file and a pipe differ");
        from_file
    }

    /// Asserts a failing exit, no answer, and a message that holds `cause`.
    #[track_caller]
    pub fn refuses(&self, input: &str, cause: &str) {
        for output in self.run(input) {
            let message = String::from_utf8_lossy(&output.stderr);
            assert!(!output.status.success(), "accepted {input:?}");
            assert!(output.stdout.is_empty(), "answered {input:?}");
            assert!(message.contains(cause), "no {cause:?} in: {message}");
        }
    }

    fn run(&self, input: &str) -> [Output; 2] {
        let folder = tempfile::tempdir().unwrap();
        let [file, stdout, stderr] = ["in", "out", "err"].map(|name| folder.path().join(name));
        fs::write(&file, input).unwrap();
        [File::open(file).unwrap().into(), Stdio::piped()].map(|stdin| {
            let mut child = Command::new(self.0)
                .env("RUST_BACKTRACE", "0")
                .stdin(stdin)
                .stdout(File::create(&stdout).unwrap())
                .stderr(File::create(&stderr).unwrap())
                .spawn()
                .unwrap();
            let status = thread::scope(|scope| {
                if let Some(mut pipe) = child.stdin.take() {
                    // The write fails when the solution refuses before it has read everything.
                    scope.spawn(move || pipe.write_all(input.as_bytes()).ok());
                }
                wait(&mut child)
            });
            Output {
                status,
                stdout: fs::read(&stdout).unwrap(),
                stderr: fs::read(&stderr).unwrap(),
            }
        })
    }
}

fn wait(child: &mut Child) -> ExitStatus {
    let start = Instant::now();
    while start.elapsed() < 4 * REPLY_TIME {
        if let Some(status) = child.try_wait().unwrap() {
            return status;
        }
        thread::sleep(Duration::from_micros(200) + start.elapsed() / 16);
    }
    child.kill().unwrap();
    watchdog::give_up("the solution", 4 * REPLY_TIME)
}

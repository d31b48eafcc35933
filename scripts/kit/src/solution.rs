//! Assertions about a solution's real binary.

use crate::oracle::{seeded_runner, Oracle};
use proptest::{prelude::*, sample::select};
use std::io::{Seek, Write};
use std::process::{Command, Output, Stdio};
use std::thread;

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
    /// Compares with the brute force on seeded inputs, in every layout.
    pub fn agrees_with(&self, oracle: &Oracle) {
        let cases = ((oracle.inputs)(), select(LAYOUTS));
        let outcome = seeded_runner(300, 0).run(&cases, |(input, layout)| {
            let (answer, expected) = (self.answer(&layout(&input)), (oracle.brute_force)(&input));
            match oracle.checker {
                Some(checker) => {
                    prop_assert_eq!(checker(&input, &answer), Ok(()));
                    prop_assert_eq!(checker(&input, &expected), Ok(()));
                }
                None => prop_assert_eq!(answer, expected),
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
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_bytes()).unwrap();
        file.rewind().unwrap();
        [Stdio::from(file), Stdio::piped()].map(|stdin| {
            let mut command = Command::new(self.0);
            command.env("RUST_BACKTRACE", "0").stdin(stdin);
            command.stdout(Stdio::piped()).stderr(Stdio::piped());
            let mut child = command.spawn().unwrap();
            thread::scope(|scope| {
                if let Some(mut pipe) = child.stdin.take() {
                    // The write fails when the solution refuses before it has read everything.
                    scope.spawn(move || pipe.write_all(input.as_bytes()).ok());
                }
                child.wait_with_output().unwrap()
            })
        })
    }
}

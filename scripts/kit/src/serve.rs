//! The command line through which the runner consults a problem's oracle.

use crate::oracle::{seeded_runner, Oracle};
use proptest::test_runner::{TestCaseError, TestError};
use std::{env, error::Error, fs, io, path::Path, process::ExitCode};

/// An input at the statement's limits. Its answer must not come from the solution.
pub struct Largest {
    name: &'static str,
    input: String,
    answer: String,
}

impl Largest {
    pub fn new(name: &'static str, input: String, answer: impl ToString) -> Self {
        let answer = answer.to_string();
        Self {
            name,
            input,
            answer,
        }
    }
}

impl Oracle {
    /// A largest input that the brute force is quick enough to answer.
    pub fn largest(&self, name: &'static str, input: String) -> Largest {
        let answer = (self.brute_force)(&input);
        Largest::new(name, input, answer)
    }
}

/// The whole `main` of a problem's `examples/<name>-oracle.rs`.
pub fn serve(oracle: &Oracle, largest: fn() -> Vec<Largest>) -> ExitCode {
    let outcome = obey(oracle, largest).inspect_err(|error| eprintln!("{error}"));
    ExitCode::from(u8::from(outcome.is_err()))
}

fn obey(oracle: &Oracle, largest: fn() -> Vec<Largest>) -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["answer"] => print!(
            "{}",
            (oracle.brute_force)(&io::read_to_string(io::stdin())?)
        ),
        ["has-checker"] => println!("{}", oracle.checker.is_some()),
        ["check", input, answer] => {
            let checker = oracle.checker.ok_or("this problem has no checker")?;
            if let Err(fault) = checker(&fs::read_to_string(input)?, &fs::read_to_string(answer)?) {
                println!("rejected: {fault}");
            }
        }
        ["largest", folder] => {
            for case in largest() {
                write_pair(
                    &Path::new(folder).join(case.name),
                    &case.input,
                    &case.answer,
                )?;
            }
        }
        ["random", count, seed, stem] => random(oracle, count.parse()?, seed.parse()?, stem)?,
        _ => return Err("pass `answer` to run the brute force on standard input".into()),
    }
    Ok(())
}

/// For each case, writes `stem.in` and `stem.out`, prints a line and reads `pass` or `fail`.
/// After a `fail` the cases are ever simpler forms of the failing one.
fn random(oracle: &Oracle, count: u32, seed: u64, stem: &str) -> Result<(), Box<dyn Error>> {
    let outcome = seeded_runner(count, seed).run(&(oracle.inputs)(), |input| {
        // A broken brute force must stop the search: proptest would take it for a failing case.
        let answer = std::panic::catch_unwind(|| (oracle.brute_force)(&input));
        let Ok(answer) = answer else {
            std::process::exit(1)
        };
        write_pair(Path::new(stem), &input, &answer)?;
        println!("ready");
        match io::stdin().lines().next() {
            Some(Ok(reply)) if reply == "pass" => Ok(()),
            Some(Ok(_)) => Err(TestCaseError::fail("the runner failed this case")),
            _ => std::process::exit(1),
        }
    });
    match outcome {
        Err(TestError::Abort(reason)) => Err(reason.to_string().into()),
        _ => Ok(()),
    }
}

fn write_pair(stem: &Path, input: &str, answer: &str) -> io::Result<()> {
    fs::write(stem.with_extension("in"), input)?;
    fs::write(stem.with_extension("out"), answer)
}

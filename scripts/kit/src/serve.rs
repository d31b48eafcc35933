//! An oracle as a program. The other end is the runner's `run/oracle.rs`.

use crate::oracle::seeded_runner;
use crate::watchdog::{self, LARGEST_TIME, REPLY_TIME};
use crate::{wire, Checker, Definition};
use proptest::strategy::{BoxedStrategy, Strategy, ValueTree};
use std::{env, error::Error, fs, io, panic, path::Path, process::ExitCode};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Tree = Box<dyn ValueTree<Value = String>>;

impl Definition {
    /// The `main` that `kit::main!` writes.
    #[doc(hidden)]
    pub fn serve(&self) -> ExitCode {
        let arguments: Vec<String> = env::args().skip(1).collect();
        let outcome = match words(&arguments)[..] {
            ["answer"] => self.answer(),
            ["largest", folder] => self.write_largest(folder.as_ref()),
            ["converse"] => self.converse(),
            _ => Err("pass `answer` to run the brute force on standard input".into()),
        };
        match outcome {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => {
                eprintln!("{error}");
                ExitCode::FAILURE
            }
        }
    }

    fn answer(&self) -> Result<()> {
        print!(
            "{}",
            (self.oracle.brute_force)(&io::read_to_string(io::stdin())?)
        );
        Ok(())
    }

    fn write_largest(&self, folder: &Path) -> Result<()> {
        let _watch = watchdog::start("`largest`", LARGEST_TIME);
        for case in (self.largest)() {
            for (extension, text) in [("in", case.input), ("out", case.answer)] {
                let path = folder.join(format!("{}.{extension}", case.name));
                fs::write(&path, text).map_err(|error| format!("{}: {error}", path.display()))?;
            }
        }
        Ok(())
    }

    /// Replies to each request until the runner leaves.
    fn converse(&self) -> Result<()> {
        let mut server = Server {
            definition: self,
            inputs: None,
            last_drawn: None,
        };
        while let Ok(request) = wire::receive(&mut io::stdin().lock()) {
            let request = words(&request);
            let limit = match request[..] {
                ["bounds", ..] => LARGEST_TIME,
                _ => REPLY_TIME,
            };
            let _watch = watchdog::start(part_asked_by(&request), limit);
            let reply = server.reply(&request)?;
            wire::send(&mut io::stdout(), &reply)?;
        }
        Ok(())
    }
}

/// The part of an oracle that does the work of a request.
fn part_asked_by(request: &[&str]) -> &'static str {
    match request {
        ["answer", ..] => "the brute force",
        ["bounds", ..] => "the check of the bounds",
        ["check", ..] => "the checker",
        ["reading", ..] => "the test of our reading",
        ["malformed"] => "`malformed`",
        ["sized", ..] => "`sizes`",
        _ => "`inputs`",
    }
}

struct Server<'a> {
    definition: &'a Definition,
    /// Made on first use.
    inputs: Option<BoxedStrategy<String>>,
    last_drawn: Option<Tree>,
}

impl Server<'_> {
    /// A `reading` is `ours` for all inputs, or `any` for those that the statement clearly allows.
    fn reply(&mut self, request: &[&str]) -> Result<Vec<String>> {
        let definition = self.definition;
        let mut reply = Vec::new();
        match *request {
            ["answer", input] => reply.push((definition.oracle.brute_force)(input)),
            ["check", reading, input, answer] => {
                let for_attempts = definition.attempt_checker.filter(|_| reading == "any");
                if let Some(checker) = for_attempts.or(definition.oracle.checker) {
                    reply.push("checked".into());
                    reply.extend(rejection(checker, input, answer));
                }
            }
            ["bounds", ref samples @ ..] => reply = definition.faults_of_the_bounds(samples),
            ["malformed"] => {
                for (input, cause) in (definition.malformed)() {
                    reply.extend([input, cause.into()]);
                }
            }
            ["sizes"] => reply.extend(definition.sizes.iter().map(usize::to_string)),
            ["sized", size] => reply.push((definition.sized)(size.parse()?)),
            ["reading", input] => {
                reply.extend(definition.reading_needed_by(input).map(String::from))
            }
            ["draw", reading, seed, index] => {
                let tree = self.draw(reading, seed, index)?;
                reply.push(self.last_drawn.insert(tree).current());
            }
            ["next", reading, last] => reply.extend(self.simpler(reading, last == "failed")?),
            _ => return Err(format!("unknown request {request:?}").into()),
        }
        Ok(reply)
    }

    /// Each input has a generator of its own, so that it can be drawn again without the others.
    fn draw(&mut self, reading: &str, seed: &str, index: &str) -> Result<Tree> {
        let first = fastrand::Rng::with_seed(seed.parse()?).u64(..);
        let mut runner = seeded_runner(first.wrapping_add(index.parse()?));
        let inputs = self
            .inputs
            .get_or_insert_with(self.definition.oracle.inputs);
        for _ in 0..1000 {
            let tree = inputs
                .new_tree(&mut runner)
                .map_err(|reason| reason.to_string())?;
            if allows(self.definition, reading, &tree) {
                return Ok(tree);
            }
        }
        Err("every random input needs our reading of the statement".into())
    }

    fn simpler(&mut self, reading: &str, last_failed: bool) -> Result<Option<String>> {
        let tree = self.last_drawn.as_mut().ok_or("nothing is being shrunk")?;
        let mut moved = if last_failed {
            tree.simplify()
        } else {
            tree.complicate()
        };
        while moved && !allows(self.definition, reading, tree) {
            moved = tree.complicate();
        }
        Ok(moved.then(|| tree.current()))
    }
}

/// A checker that panics on an answer has rejected that answer.
fn rejection(checker: Checker, input: &str, answer: &str) -> Option<String> {
    let panic = match panic::catch_unwind(|| checker(input, answer)) {
        Ok(verdict) => return verdict.err(),
        Err(panic) => panic,
    };
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or(panic.downcast_ref::<&str>().copied());
    Some(format!("it panicked: {}", message.unwrap_or_default()))
}

fn allows(definition: &Definition, reading: &str, tree: &Tree) -> bool {
    reading == "ours" || definition.reading_needed_by(&tree.current()).is_none()
}

fn words(fields: &[String]) -> Vec<&str> {
    fields.iter().map(String::as_str).collect()
}

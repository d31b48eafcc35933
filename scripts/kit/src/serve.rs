//! An oracle as a program. The other end is the runner's `run/oracle.rs`.

use crate::oracle::seeded_runner;
use crate::{wire, Definition, Largest, Oracle};
use proptest::strategy::{BoxedStrategy, Strategy, ValueTree};
use std::{cell::LazyCell, env, error::Error, fs, io, panic, path::Path, process::ExitCode};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Tree = Box<dyn ValueTree<Value = String>>;

/// The `main` of an oracle that has only these two parts.
pub fn serve(oracle: &Oracle, largest: fn() -> Vec<Largest>) -> ExitCode {
    Definition {
        oracle: *oracle,
        largest,
        ..Definition::new(oracle.inputs, oracle.brute_force)
    }
    .serve()
}

impl Definition {
    pub fn serve(&self) -> ExitCode {
        let outcome = self.obey().inspect_err(|error| eprintln!("{error}"));
        ExitCode::from(u8::from(outcome.is_err()))
    }

    fn obey(&self) -> Result<()> {
        let arguments: Vec<String> = env::args().skip(1).collect();
        match words(&arguments)[..] {
            ["answer"] => {
                print!(
                    "{}",
                    (self.oracle.brute_force)(&io::read_to_string(io::stdin())?)
                )
            }
            ["largest", folder] => {
                for Largest {
                    name,
                    input,
                    answer,
                } in (self.largest)()
                {
                    for (extension, text) in [("in", input), ("out", answer)] {
                        let path = Path::new(folder).join(format!("{name}.{extension}"));
                        fs::write(&path, text)
                            .map_err(|error| format!("{}: {error}", path.display()))?;
                    }
                }
            }
            ["converse"] => self.converse()?,
            _ => return Err("pass `answer` to run the brute force on standard input".into()),
        }
        Ok(())
    }

    /// Replies to each request until the runner leaves.
    fn converse(&self) -> Result<()> {
        let (inputs, mut shrinking) = (LazyCell::new(self.oracle.inputs), None);
        let solved = |input: String| {
            let answer = (self.oracle.brute_force)(&input);
            vec![input, answer]
        };
        while let Ok(request) = wire::receive(&mut io::stdin().lock()) {
            let reply = match words(&request)[..] {
                ["parts"] => {
                    let parts = [
                        self.oracle.checker.map(|_| "checker"),
                        self.attempt_checker.map(|_| "attempt-checker"),
                        self.our_reading.map(|_| "our-reading"),
                    ];
                    parts.into_iter().flatten().map(String::from).collect()
                }
                ["malformed"] => (self.malformed)()
                    .into_iter()
                    .flat_map(|(input, cause)| [input, cause.into()])
                    .collect(),
                ["sizes"] => self.sizes.iter().map(usize::to_string).collect(),
                ["sized", size] => vec![(self.sized)(size.parse()?)],
                ["is-ours", input] => vec![self.is_ours(input).to_string()],
                ["check", author, input, answer] => {
                    let checker = self
                        .attempt_checker
                        .filter(|_| author == "attempt")
                        .or(self.oracle.checker);
                    Vec::from_iter(
                        checker.ok_or("this problem has no checker")?(input, answer).err(),
                    )
                }
                ["draw", author, seed, index] => solved(
                    self.draw(&inputs, author, seed.parse()?, index.parse()?)?
                        .current(),
                ),
                ["shrink", author, seed, index] => {
                    shrinking = Some(self.draw(&inputs, author, seed.parse()?, index.parse()?)?);
                    Vec::new()
                }
                ["next", author, last] => {
                    let tree = shrinking.as_mut().ok_or("nothing is being shrunk")?;
                    let mut moved = if last == "failed" {
                        tree.simplify()
                    } else {
                        tree.complicate()
                    };
                    while moved && !self.binds(author, &tree.current()) {
                        moved = tree.complicate();
                    }
                    if moved {
                        solved(tree.current())
                    } else {
                        Vec::new()
                    }
                }
                _ => return Err(format!("unknown request {request:?}").into()),
            };
            wire::send(&mut io::stdout(), &reply)?;
        }
        Ok(())
    }

    /// A user's sample can be anything. One that the test cannot read is not marked.
    fn is_ours(&self, input: &str) -> bool {
        self.our_reading
            .is_some_and(|test| panic::catch_unwind(|| test(input)).unwrap_or(false))
    }

    fn binds(&self, author: &str, input: &str) -> bool {
        author != "attempt" || !self.is_ours(input)
    }

    /// Each input has a generator of its own, so that it can be drawn again without the others.
    fn draw(
        &self,
        inputs: &BoxedStrategy<String>,
        author: &str,
        seed: u64,
        index: u64,
    ) -> Result<Tree> {
        let mut runner = seeded_runner(
            0,
            fastrand::Rng::with_seed(seed).u64(..).wrapping_add(index),
        );
        for _ in 0..1000 {
            let tree = inputs
                .new_tree(&mut runner)
                .map_err(|reason| reason.to_string())?;
            if self.binds(author, &tree.current()) {
                return Ok(tree);
            }
        }
        Err("every random input needs our reading of the statement".into())
    }
}

fn words(fields: &[String]) -> Vec<&str> {
    fields.iter().map(String::as_str).collect()
}

//! The core of an oracle: inputs, and their answers, without asking the solution.

use proptest::strategy::{BoxedStrategy, Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Judges an answer where several are right. An error says what is wrong with it.
pub type Checker = fn(input: &str, answer: &str) -> Result<(), String>;

#[derive(Clone, Copy)]
pub struct Oracle {
    /// Legal inputs, small enough for the brute force.
    pub(crate) inputs: fn() -> BoxedStrategy<String>,
    /// The plain approach, from the text of an input to the text of its answer.
    pub(crate) brute_force: fn(&str) -> String,
    pub(crate) checker: Option<Checker>,
}

impl Oracle {
    /// The same inputs at every call, for tests of what the strategy reaches.
    pub fn draw(&self, count: usize) -> Vec<String> {
        let inputs = (self.inputs)();
        let mut runner = seeded_runner(0);
        let draw = |_| inputs.new_tree(&mut runner).expect("an input").current();
        (0..count).map(draw).collect()
    }

    /// A largest input that the brute force is quick enough to answer.
    pub fn largest(&self, name: &'static str, input: String) -> Largest {
        let answer = (self.brute_force)(&input);
        Largest::new(name, input, answer)
    }
}

/// An input at the statement's limits. Its answer must not come from the solution.
pub struct Largest {
    pub(crate) name: &'static str,
    pub(crate) input: String,
    pub(crate) answer: String,
}

impl Largest {
    pub fn new(name: &'static str, input: String, answer: impl ToString) -> Self {
        Self {
            name,
            input,
            answer: answer.to_string(),
        }
    }
}

pub(crate) fn seeded_runner(seed: u64) -> TestRunner {
    TestRunner::new(Config {
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        // proptest counts rejections over a whole run, so a long run would reach any lower limit.
        max_local_rejects: u32::MAX,
        ..Config::default()
    })
}

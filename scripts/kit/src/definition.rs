//! All that a problem's `oracle.rs` defines.

use crate::{Bounds, Checker, Largest, Oracle, Solution};
use proptest::strategy::BoxedStrategy;
use std::panic;

/// An input that the solution must refuse, and words that its message must hold.
pub type Malformed = (String, &'static str);

/// An open point of the statement, in words that follow "the input has", and a test for it.
pub type Reading = (&'static str, fn(&str) -> bool);

/// Starts from random inputs and a brute force. Every other part is optional.
#[derive(Clone, Copy)]
pub struct Definition {
    pub oracle: Oracle,
    pub(crate) largest: fn() -> Vec<Largest>,
    pub(crate) malformed: fn() -> Vec<Malformed>,
    pub(crate) attempt_checker: Option<Checker>,
    our_reading: Option<fn(&str) -> bool>,
    our_readings: &'static [Reading],
    pub(crate) bounds: Option<fn(&str, &mut Bounds)>,
    pub(crate) sizes: &'static [usize],
    pub(crate) sized: fn(usize) -> String,
}

impl Definition {
    pub const fn new(
        inputs: fn() -> BoxedStrategy<String>,
        brute_force: fn(&str) -> String,
    ) -> Self {
        Self {
            oracle: Oracle {
                inputs,
                brute_force,
                checker: None,
            },
            largest: Vec::new,
            malformed: Vec::new,
            attempt_checker: None,
            our_reading: None,
            our_readings: &[],
            bounds: None,
            sizes: &[],
            sized: |_| String::new(),
        }
    }

    pub const fn largest(self, largest: fn() -> Vec<Largest>) -> Self {
        Self { largest, ..self }
    }

    pub const fn malformed(self, malformed: fn() -> Vec<Malformed>) -> Self {
        Self { malformed, ..self }
    }

    /// Judges answers where several are right.
    pub const fn checker(mut self, checker: Checker) -> Self {
        self.oracle.checker = Some(checker);
        self
    }

    /// Takes the checker's place for other people's programs, which may follow any reading.
    pub const fn attempt_checker(self, checker: Checker) -> Self {
        Self {
            attempt_checker: Some(checker),
            ..self
        }
    }

    /// Marks the inputs that only our reading of the statement allows. No attempt fails on them,
    /// and one that misses such a sample gets a note with these words.
    pub const fn our_readings(self, our_readings: &'static [Reading]) -> Self {
        Self {
            our_readings,
            ..self
        }
    }

    /// As `our_readings`, for one reading with no words.
    pub const fn our_reading(self, needs_it: fn(&str) -> bool) -> Self {
        Self {
            our_reading: Some(needs_it),
            ..self
        }
    }

    /// States the statement's bounds. `cargo test` then fails unless an attempt meets each at both
    /// ends, in a sample or a largest input.
    pub const fn bounds(self, state: fn(&str, &mut Bounds)) -> Self {
        Self {
            bounds: Some(state),
            ..self
        }
    }

    /// Growing sizes, and a hard input of each, for the bars of `compare`.
    pub const fn sizes(self, sizes: &'static [usize], sized: fn(usize) -> String) -> Self {
        Self {
            sizes,
            sized,
            ..self
        }
    }

    /// Asserts that the solution agrees with the brute force and refuses each malformed input, and
    /// that the bounds are reached.
    pub fn prove(&self, solution: &Solution) {
        solution.agrees_with(&self.oracle);
        for (input, cause) in (self.malformed)() {
            solution.refuses(&input, cause);
        }
        self.check_bounds();
    }

    /// The words for the reading that this input needs, if it needs one.
    pub fn reading_needed_by(&self, input: &str) -> Option<&'static str> {
        let unnamed = self
            .our_reading
            .map(|test| ("something that the statement leaves open", test));
        let mut readings = self.our_readings.iter().copied().chain(unnamed);
        // A user's sample can be anything. One that a test cannot read is not marked.
        let needed = |(_, test): &Reading| panic::catch_unwind(|| test(input)).unwrap_or(false);
        readings.find(needed).map(|(words, _)| words)
    }
}

/// Makes a file the oracle of its crate: a program for the runner, and a test for `cargo test`.
#[macro_export]
macro_rules! main {
    ($definition:expr) => {
        fn main() -> std::process::ExitCode {
            $definition.serve()
        }

        #[test]
        fn the_solution_agrees_and_refuses() {
            $definition.prove(&$crate::Solution::build(env!("CARGO_PKG_NAME")));
        }
    };
}

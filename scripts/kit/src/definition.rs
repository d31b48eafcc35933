//! All that a problem's `oracle.rs` defines.

use crate::{Bounds, Checker, Largest, Oracle};
use proptest::strategy::BoxedStrategy;
use std::panic;

/// An input that the solution must refuse, and words that its message must hold.
pub type Malformed = (String, &'static str);

/// A point that the statement leaves open: words that follow "the input has", and a test that tells
/// whether an input has it.
pub type Reading = (&'static str, fn(&str) -> bool);

/// Starts from random inputs and a brute force. Every other part is optional.
#[derive(Clone, Copy)]
pub struct Definition {
    pub oracle: Oracle,
    pub(crate) largest: fn() -> Vec<Largest>,
    pub(crate) malformed: fn() -> Vec<Malformed>,
    pub(crate) attempt_checker: Option<Checker>,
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

    /// Replaces the checker for attempts. Use it to accept other fair readings of the statement.
    pub const fn attempt_checker(self, checker: Checker) -> Self {
        Self {
            attempt_checker: Some(checker),
            ..self
        }
    }

    /// Marks the inputs that the statement does not clearly allow. Our solution must handle them,
    /// but an attempt does not have to. An attempt that is wrong on such a sample gets a note.
    pub const fn our_readings(self, our_readings: &'static [Reading]) -> Self {
        Self {
            our_readings,
            ..self
        }
    }

    /// Declares the statement's bounds. `cargo test` then checks that a sample or a largest input
    /// reaches both ends of each bound. Only the inputs that attempts must pass count.
    pub const fn bounds(self, state: fn(&str, &mut Bounds)) -> Self {
        Self {
            bounds: Some(state),
            ..self
        }
    }

    /// Input sizes for the chart of `compare`, and a function that makes a hard input of each size.
    pub const fn sizes(self, sizes: &'static [usize], sized: fn(usize) -> String) -> Self {
        Self {
            sizes,
            sized,
            ..self
        }
    }

    /// Says what is in doubt about this input, if the statement does not clearly allow it.
    pub fn reading_needed_by(&self, input: &str) -> Option<&'static str> {
        let mut readings = self.our_readings.iter().copied();
        // A user's sample may be malformed. If a test panics on it, the sample is not marked.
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
            $crate::ask_the_runner(env!("CARGO_PKG_NAME"));
        }
    };
}

//! All that a problem's `oracle.rs` defines.

use crate::{Checker, Largest, Oracle, Solution};
use proptest::strategy::BoxedStrategy;
use std::{env, process::Command};

/// An input that the solution must refuse, and words that its message must hold.
pub type Malformed = (String, &'static str);

/// Starts from random inputs and a brute force. Every other part is optional.
#[derive(Clone, Copy)]
pub struct Definition {
    pub oracle: Oracle,
    pub(crate) largest: fn() -> Vec<Largest>,
    pub(crate) malformed: fn() -> Vec<Malformed>,
    pub(crate) attempt_checker: Option<Checker>,
    pub(crate) our_reading: Option<fn(&str) -> bool>,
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

    /// Marks the inputs that only our reading of the statement allows. No attempt fails on them.
    pub const fn our_reading(self, needs_it: fn(&str) -> bool) -> Self {
        Self {
            our_reading: Some(needs_it),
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

    /// Asserts that the solution agrees with the brute force, and refuses each malformed input.
    pub fn prove(&self, solution: &Solution) {
        solution.agrees_with(&self.oracle);
        for (input, cause) in (self.malformed)() {
            solution.refuses(&input, cause);
        }
    }
}

impl Solution {
    /// Builds a package's binary, which cargo does not do for the tests of an example.
    pub fn build(package: &str) -> Solution {
        // This test is <target>/<profile>/examples/<name>.
        let test = env::current_exe().expect("a path to this test");
        let target = test.ancestors().nth(3).expect("a target folder");
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["build", "--quiet", "--package", package, "--target-dir"])
            .arg(target);
        assert!(
            cargo.status().expect("cargo runs").success(),
            "{package} does not build"
        );
        Solution(
            target
                .join("debug")
                .join(package)
                .display()
                .to_string()
                .leak(),
        )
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

//! Inputs, and their answers found without the solution.

use kit::proptest::prelude::*;
use kit::{Definition, Largest};

const ORACLE: Definition = Definition::new(inputs, brute_force).largest(largest);
kit::main!(ORACLE);

fn inputs() -> BoxedStrategy<String> {
    todo!("make small legal inputs, as text")
}

fn brute_force(input: &str) -> String {
    todo!("answer {input:?} in the plainest way")
}

/// Inputs at the statement's limits, if you want them timed.
fn largest() -> Vec<Largest> {
    Vec::new()
}

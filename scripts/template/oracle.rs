//! Random inputs, and the plain approach.

use kit::Oracle;
use proptest::prelude::*;

pub const ORACLE: Oracle = Oracle {
    inputs,
    brute_force,
    checker: None,
};

fn inputs() -> BoxedStrategy<String> {
    todo!("make small legal inputs, as text")
}

fn brute_force(input: &str) -> String {
    todo!("answer {input:?} in the plainest way")
}

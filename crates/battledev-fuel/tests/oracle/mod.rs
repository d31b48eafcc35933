//! Random pairs, and the plain approach: add L five times.

use kit::Oracle;
use proptest::prelude::*;

pub const ORACLE: Oracle = Oracle {
    inputs,
    brute_force,
    checker: None,
};

fn inputs() -> BoxedStrategy<String> {
    let number = || prop_oneof![4 => 0..100_u64, 1 => 0..1_u64 << 40];
    [number(), number()].prop_map(kit::lines).boxed()
}

fn brute_force(input: &str) -> String {
    let numbers = kit::numbers(input);
    kit::lines([(0..5).fold(numbers[0], |total, _| total + numbers[1])])
}

//! Random groups, and the plain approach: try every answer from the top.

use kit::Oracle;
use proptest::prelude::*;

pub const ORACLE: Oracle = Oracle {
    inputs,
    brute_force,
    checker: None,
};

fn inputs() -> BoxedStrategy<String> {
    // A large group nearly always scores 0, so most are small.
    let group = |most| prop::collection::vec(0..=1000_u32, 1..=most);
    prop_oneof![4 => group(8), 1 => group(100)]
        .prop_map(|scores| format!("{}\n{}\n", scores.len(), kit::spaced(&scores)))
        .boxed()
}

fn brute_force(input: &str) -> String {
    let scores = &kit::numbers(input)[1..];
    let all_reach = |answer: &usize| scores.iter().all(|&iq| iq >= answer * scores.len());
    kit::lines((0..=1000).rfind(all_reach))
}

//! Shuffled pairs, and the plain approach: look for each number's twin.

use kit::Oracle;
use proptest::prelude::*;

pub const ORACLE: Oracle = Oracle {
    inputs,
    brute_force,
    checker: None,
};

fn inputs() -> BoxedStrategy<String> {
    prop::collection::btree_set(prop_oneof![0..20_u32, 0..1_000_000_u32], 1..30)
        .prop_map(Vec::from_iter)
        .prop_shuffle()
        .prop_map(|distinct| [&distinct[..], &distinct[1..]].concat())
        .prop_shuffle()
        .prop_map(|numbers| format!("{}\n{}\n", numbers.len(), kit::spaced(&numbers)))
        .boxed()
}

fn brute_force(input: &str) -> String {
    let numbers = &kit::numbers(input)[1..];
    let alone = |number: &&usize| numbers.iter().filter(|other| other == number).count() == 1;
    kit::lines(numbers.iter().find(alone))
}

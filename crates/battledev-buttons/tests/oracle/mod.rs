//! Random lists, and the plain approach: count each word by scanning the list.

use kit::Oracle;
use proptest::prelude::*;

pub const ORACLE: Oracle = Oracle {
    inputs,
    brute_force,
    checker: None,
};

fn inputs() -> BoxedStrategy<String> {
    let others = prop::collection::btree_map("[a-c]{1,6}", prop_oneof![Just(1), 3..6_usize], 0..19);
    ("[a-c]{1,6}", others)
        .prop_map(|(pair, mut counts)| {
            counts.insert(pair, 2);
            counts
                .into_iter()
                .flat_map(|(word, count)| vec![word; count])
                .collect::<Vec<_>>()
        })
        .prop_shuffle()
        .prop_map(|words| format!("{}\n{}", words.len(), kit::lines(&words)))
        .boxed()
}

fn brute_force(input: &str) -> String {
    let words = || input.lines().skip(1);
    kit::lines(words().find(|word| words().filter(|other| other == word).count() == 2))
}

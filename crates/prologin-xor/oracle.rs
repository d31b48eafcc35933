//! Shuffled pairs, answered by looking for each number's twin.

#[allow(dead_code)]
mod approaches {
    #[cfg(test)]
    pub mod count_every_number;
    pub mod look_for_the_twin;
}

use kit::proptest::prelude::*;
use kit::{Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .largest(largest)
    .malformed(malformed)
    .sizes(&[249, 499, 999], highest_last);
kit::main!(ORACLE);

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
    kit::lines([approaches::look_for_the_twin::lone_number(numbers)])
}

/// The lone number is the highest that is allowed, and comes last.
fn highest_last(n: usize) -> String {
    let mut pairs: Vec<usize> = (2..=n).map(|i| 999_999 - i / 2 * 1777).collect();
    kit::Rng::with_seed(1).shuffle(&mut pairs);
    format!("{n}\n{} 999999\n", kit::spaced(pairs))
}

fn largest() -> Vec<Largest> {
    vec![ORACLE.oracle.largest("999-numbers", highest_last(999))]
}

fn malformed() -> Vec<Malformed> {
    vec![
        ("".into(), "end of input"),
        ("2\n1 1\n".into(), "N must be odd"),
        ("4000000001\n1\n".into(), "below 1000"),
        ("3\n1 1\n".into(), "end of input"),
        ("1\n1 2\n".into(), "more than N numbers"),
        ("1\n1000000\n".into(), "not below 1000000"),
        ("3\n1 2 3\n".into(), "lacks a twin"),
        ("5\n1 2 3 7 7\n".into(), "lacks a twin"),
    ]
}

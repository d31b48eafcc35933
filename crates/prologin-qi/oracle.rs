//! Random groups, and a brute force that tries every answer from the top.

#[allow(dead_code)]
mod approaches {
    #[cfg(test)]
    pub mod sort_the_scores;
}

use kit::proptest::prelude::*;
use kit::{Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .largest(largest)
    .malformed(malformed)
    .sizes(&[25, 50, 100], falling_scores);
kit::main!(ORACLE);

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

fn falling_scores(n: usize) -> String {
    format!("{n}\n{}\n", kit::spaced((1001 - n..=1000).rev()))
}

fn largest() -> Vec<Largest> {
    vec![
        ORACLE.oracle.largest("100-people", falling_scores(100)),
        ORACLE.oracle.largest("highest-answer", falling_scores(1)),
    ]
}

fn malformed() -> Vec<Malformed> {
    vec![
        ("".into(), "end of input"),
        ("0\n".into(), "from 1 to 100"),
        ("4000000000\n1\n".into(), "from 1 to 100"),
        ("2\n1\n".into(), "end of input"),
        ("1\n1 2\n".into(), "more than N numbers"),
        ("1\n1001\n".into(), "above 1000"),
        ("1\nten\n".into(), "`ten`"),
    ]
}

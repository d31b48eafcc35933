//! Random groups, and a brute force that tries every answer from the top.

#[allow(dead_code)]
mod approaches {
    #[cfg(test)]
    pub mod sort_the_scores;
}

use kit::proptest::prelude::*;
use kit::{Bounds, Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .bounds(bounds)
    .largest(largest)
    .malformed(malformed)
    .sizes(&[25, 50, 100], falling_scores);
kit::main!(ORACLE);

fn inputs() -> BoxedStrategy<String> {
    // A large group scores 0 unless all its members are bright.
    let group = |least, most| prop::collection::vec(least..=1000_usize, 1..=most);
    prop_oneof![4 => group(0, 8), 1 => group(0, 100), 2 => group(600, 100)]
        .prop_map(|scores| text(&scores))
        .boxed()
}

fn text(scores: &[usize]) -> String {
    format!("{}\n{}\n", scores.len(), kit::spaced(scores))
}

fn brute_force(input: &str) -> String {
    let scores = &kit::numbers(input)[1..];
    let all_reach = |answer: &usize| scores.iter().all(|&iq| iq >= answer * scores.len());
    kit::lines((0..=1000).rfind(all_reach))
}

fn falling_scores(n: usize) -> String {
    text(&Vec::from_iter((1001 - n..=1000).rev()))
}

fn bounds(input: &str, bounds: &mut Bounds) {
    let scores = &kit::numbers(input)[1..];
    bounds.value("N", scores.len(), 1..=100);
    bounds.each("IQ", scores.to_vec(), 0..=1000);
    bounds.shape("100 IQs of 1000", scores == [1000; 100]);
}

fn largest() -> Vec<Largest> {
    let with_one = |name, place: usize, score| {
        let mut scores = [1000; 100];
        scores[place] = score;
        ORACLE.oracle.largest(name, text(&scores))
    };
    vec![
        ORACLE.oracle.largest("100-people", falling_scores(100)),
        ORACLE.oracle.largest("highest-answer", falling_scores(1)),
        // In 32-bit floating point, 41 × (1 / 41) is just below 1.
        Largest::new("41-times-41", text(&[41; 41]), 1),
        with_one("all-at-most", 0, 1000),
        with_one("lowest-first", 0, 0),
        with_one("lowest-last", 99, 999),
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

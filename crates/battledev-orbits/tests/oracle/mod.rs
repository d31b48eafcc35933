//! Random circles, and the plain approach: count both halves of every cut.

use kit::Oracle;
use proptest::prelude::*;

pub const ORACLE: Oracle = Oracle {
    inputs,
    brute_force,
    checker: None,
};

/// A half and a reordering of it, turned at random. One circle in five then has a letter changed.
fn inputs() -> BoxedStrategy<String> {
    let half = prop::collection::vec((0..26_u8, any::<u8>()), 1..30);
    let alphabet = prop_oneof![1..=4_u8, Just(26)];
    let change = prop::option::weighted(0.2, 0..26_u8);
    (half, alphabet, 0..60_usize, change)
        .prop_map(|(mut half, alphabet, turn, change)| {
            let mut circle: Vec<u8> = half.iter().map(|pair| pair.0 % alphabet).collect();
            half.sort_by_key(|&(_, rank)| rank);
            circle.extend(half.iter().map(|pair| pair.0 % alphabet));
            circle[0] = change.unwrap_or(circle[0]);
            circle.rotate_left(turn % (2 * half.len()));
            let letters: String = circle.iter().map(|&c| char::from(b'A' + c)).collect();
            format!("{}\n{letters}\n", letters.len())
        })
        .boxed()
}

fn brute_force(input: &str) -> String {
    let circle = input.split_whitespace().nth(1).unwrap().as_bytes();
    let n = circle.len();
    let count_from = |start: usize| {
        let mut counts = [0; 26];
        for i in start..start + n / 2 {
            counts[usize::from(circle[i % n] - b'A')] += 1;
        }
        counts
    };
    kit::lines([(0..n)
        .filter(|&i| count_from(i) == count_from(i + n / 2))
        .count()])
}

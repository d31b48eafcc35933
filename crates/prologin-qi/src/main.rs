//! QI: the IQ of a mob is the lowest IQ in it, divided by the number of people.
//!
//! Take the minimum. Integer division already rounds down. O(N) time and memory.

use proconio::{input, is_stdin_empty};

fn main() {
    let scores = read_scores();
    println!("{}", mob_iq(&scores));
}

fn mob_iq(scores: &[usize]) -> usize {
    // `min` gives `None` for an empty list. N is at least 1, so `unwrap` finds a number.
    let lowest = scores.iter().min().unwrap();
    lowest / scores.len()
}

fn read_scores() -> Vec<usize> {
    input! { n: usize }
    assert!((1..=100).contains(&n), "N must be from 1 to 100");
    input! { scores: [usize; n] }
    assert!(is_stdin_empty(), "the input has more than N numbers");
    assert!(scores.iter().all(|&iq| iq <= 1000), "an IQ is above 1000");
    scores
}

//! QI: the IQ of a group is that of its weakest member, divided by its size and rounded down.
//!
//! Take the minimum; integer division already rounds down. O(N) time and memory.

use proconio::{input, is_stdin_empty};

fn main() {
    let scores = read_scores();
    println!("{}", group_iq(&scores));
}

fn group_iq(scores: &[usize]) -> usize {
    let mut lowest = scores[0];
    for &score in scores {
        lowest = lowest.min(score);
    }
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

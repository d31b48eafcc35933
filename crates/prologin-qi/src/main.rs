//! QI: the IQ of a group is that of its weakest member, divided by its size and rounded down.
//!
//! Take the minimum; integer division already rounds down. O(N) time and memory.

use proconio::{input, is_stdin_empty};

fn main() {
    input! { n: u32 }
    assert!((1..=100).contains(&n), "N must be from 1 to 100");
    input! { scores: [u32; n] }
    assert!(is_stdin_empty(), "the input has more than N numbers");
    assert!(scores.iter().all(|&iq| iq <= 1000), "an IQ is above 1000");

    let weakest = scores.iter().min().expect("N is at least 1");
    println!("{}", weakest / n);
}

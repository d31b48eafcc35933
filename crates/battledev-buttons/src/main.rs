//! Buttons: find the launch button, whose label is the one word that occurs exactly twice.
//!
//! Count every word before you choose, because a word seen twice may come a third time.
//!
//! Time and memory are linear in the input.

use itertools::Itertools;
use proconio::{input, is_stdin_empty};

fn main() {
    let words = read_words();
    let label = seen_twice(&words).expect("exactly one word must occur exactly twice");
    println!("{label}");
}

/// Returns `None` if no word occurs exactly twice, or if several words do.
fn seen_twice(words: &[String]) -> Option<&String> {
    let counts = words.iter().counts();
    let twice = words.iter().filter(|word| counts[word] == 2);
    // A word that occurs twice is in `twice` two times. `unique` keeps only one of them.
    twice.unique().exactly_one().ok()
}

fn read_words() -> Vec<String> {
    input! { n: usize }
    assert!((2..=100).contains(&n), "N must be from 2 to 100");
    input! { words: [String; n] }
    assert!(is_stdin_empty(), "the input has more than N words");
    let lowercase = words.concat().chars().all(|c| c.is_ascii_lowercase());
    assert!(lowercase, "a word has a character other than a to z");
    words
}

//! Buttons: find the one word that occurs exactly twice.
//!
//! Count every word first. A word seen a second time may still come a third.
//!
//! O(N log N) comparisons of words, O(N) memory.

use proconio::{input, is_stdin_empty};
use std::collections::BTreeMap;

fn main() {
    input! { n: usize }
    assert!((2..=100).contains(&n), "N must be from 2 to 100");
    input! { words: [String; n] }
    assert!(is_stdin_empty(), "the input has more than N words");
    let lowercase = words.concat().bytes().all(|c| c.is_ascii_lowercase());
    assert!(lowercase, "a word has a character other than a to z");

    match seen_twice(&words)[..] {
        [word] => println!("{word}"),
        _ => panic!("exactly one word must occur exactly twice"),
    }
}

fn seen_twice(words: &[String]) -> Vec<&str> {
    let mut counts = BTreeMap::new();
    for word in words {
        *counts.entry(word.as_str()).or_insert(0) += 1;
    }
    counts.retain(|_, count| *count == 2);
    counts.into_keys().collect()
}

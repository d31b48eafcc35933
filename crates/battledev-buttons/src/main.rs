//! Buttons: find the one word that occurs exactly twice.
//!
//! Count every word first. A word seen a second time may still come a third.
//!
//! Time and memory are linear in the input.

use proconio::{input, is_stdin_empty};
use std::collections::HashMap;

fn main() {
    let words = read_words();
    println!("{}", seen_twice(&words)[0]);
}

fn seen_twice(words: &[String]) -> Vec<&String> {
    let mut counts = HashMap::new();
    for word in words {
        // A word that is not in the map yet starts at 0.
        *counts.entry(word).or_insert(0) += 1;
    }
    let mut found = Vec::new();
    for (word, count) in counts {
        if count == 2 {
            found.push(word);
        }
    }
    found
}

fn read_words() -> Vec<String> {
    input! { n: usize }
    assert!((2..=100).contains(&n), "N must be from 2 to 100");
    input! { words: [String; n] }
    assert!(is_stdin_empty(), "the input has more than N words");
    for word in &words {
        let lowercase = word.chars().all(|letter| letter.is_ascii_lowercase());
        assert!(lowercase, "a word has a character other than a to z");
    }
    let pairs = seen_twice(&words).len();
    assert!(pairs == 1, "exactly one word must occur exactly twice");
    words
}

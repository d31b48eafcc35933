//! Buttons: find the launch button, whose label is the one word that occurs exactly twice.
//!
//! Count every word before you choose, because a word seen twice may come a third time.
//!
//! Time and memory are linear in the input.

use itertools::Itertools;
use proconio::{input, is_stdin_empty};

fn main() {
    let words = read_words();
    let labels = seen_twice(&words);
    let only_one = labels.len() == 1;
    assert!(only_one, "exactly one word must occur exactly twice");
    println!("{}", labels[0]);
}

fn seen_twice(words: &[String]) -> Vec<&String> {
    // `counts` makes a map from each word to how often it occurs.
    let counts = words.iter().counts();
    let mut twice = Vec::new();
    for (word, count) in counts {
        if count == 2 {
            twice.push(word);
        }
    }
    twice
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

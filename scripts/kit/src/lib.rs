//! What the oracles and pictures of every problem share. No solution depends on it.

mod bounds;
mod cargo_test;
mod definition;
pub mod ink;
mod oracle;
mod serve;
mod watchdog;
mod wire;

pub use bounds::Bounds;
#[doc(hidden)]
pub use cargo_test::ask_the_runner;
pub use definition::{Definition, Malformed, Reading};
pub use fastrand::Rng;
pub use oracle::{Checker, Largest, Oracle};
pub use proptest;

/// One line of text per item, each with its newline.
pub fn lines<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let line = |item: T| item.to_string() + "\n";
    items.into_iter().map(line).collect()
}

/// The items, separated by spaces.
pub fn spaced<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    words.join(" ")
}

/// Every token of a text that holds only numbers.
pub fn numbers(text: &str) -> Vec<usize> {
    let number = |token: &str| token.parse().expect("a number");
    text.split_whitespace().map(number).collect()
}

/// The lines of a text that are not blank, as rows of bytes, from line `first` on.
pub fn grid(text: &str, first: usize) -> Vec<Vec<u8>> {
    let rows = text.lines().map(str::trim).filter(|row| !row.is_empty());
    rows.skip(first).map(Vec::from).collect()
}

/// Makes malformed inputs from a legal input. Each change is (part, replacement, cause), where the
/// cause is words that the refusal must say.
pub fn spoiled(legal: &str, changes: &[(&str, &str, &'static str)]) -> Vec<Malformed> {
    let spoil = |&(part, replacement, cause)| {
        assert!(legal.contains(part), "the legal input has no {part:?}");
        (legal.replace(part, replacement), cause)
    };
    changes.iter().map(spoil).collect()
}

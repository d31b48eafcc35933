//! Random lists of words, answered by scanning the list for each word.

#[allow(dead_code)]
mod approaches {
    pub mod scan_for_each_word;
}

use kit::proptest::prelude::*;
use kit::{Bounds, Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .bounds(bounds)
    .largest(largest)
    .malformed(malformed)
    .our_readings(&[("a word of more than 20 letters", has_a_long_word)])
    .sizes(&[25, 50, 100], |n| alike(n, LONGEST));
kit::main!(ORACLE);

/// The statement does not limit a word's length. The contest's own words have six letters.
const LONGEST: usize = 20;

fn inputs() -> BoxedStrategy<String> {
    let word = || prop_oneof![3 => "[a-c]{1,4}", 1 => "[a-z]{6}"];
    let others = prop::collection::btree_map(word(), prop_oneof![Just(1), 3..6_usize], 0..19);
    (word(), others)
        .prop_map(|(pair, mut counts)| {
            counts.insert(pair, 2);
            counts
                .into_iter()
                .flat_map(|(word, count)| vec![word; count])
                .collect::<Vec<_>>()
        })
        .prop_shuffle()
        .prop_map(|words| format!("{}\n{}", words.len(), kit::lines(&words)))
        .boxed()
}

fn brute_force(input: &str) -> String {
    let words: Vec<String> = input.split_whitespace().skip(1).map(String::from).collect();
    kit::lines([approaches::scan_for_each_word::seen_twice(&words)])
}

fn has_a_long_word(input: &str) -> bool {
    input.split_whitespace().any(|word| word.len() > LONGEST)
}

fn bounds(input: &str, bounds: &mut Bounds) {
    let words: Vec<&str> = input.split_whitespace().skip(1).collect();
    let answer = brute_force(input);
    let is_at = |place: usize| words.len() == 100 && words[place] == answer.trim();
    bounds.value("N", words.len(), 2..=100);
    bounds.each(
        "word length",
        words.iter().map(|word| word.len()),
        1..=LONGEST,
    );
    bounds.shape("the pair first of 100", is_at(0) && is_at(1));
    bounds.shape("the pair last of 100", is_at(98) && is_at(99));
    bounds.shape("the pair at both ends of 100", is_at(0) && is_at(99));
}

/// The words differ only in their last two letters, and the pair comes last.
fn alike(n: usize, letters: usize) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    let word = |i: usize| {
        format!(
            "{}{}{}",
            "z".repeat(letters - 2),
            letter(i / 26),
            letter(i % 26)
        )
    };
    format!("{n}\n{}", kit::lines((0..n).map(|i| word(i.min(n - 2)))))
}

/// For each of the 20 places, some words differ from the pair in that place alone.
fn one_letter_apart() -> Largest {
    let pair = "z".repeat(LONGEST);
    let changed = |i: usize| {
        let letter = char::from(b'a' + (i / LONGEST) as u8);
        let place = i % LONGEST;
        format!("{}{letter}{}", &pair[..place], &pair[place + 1..])
    };
    let others = kit::lines((0..98).map(changed));
    let input = format!("100\n{pair}\n{others}{pair}\n");
    Largest::new("one-letter-apart", input, pair)
}

fn largest() -> Vec<Largest> {
    let one_common_word = format!("100\nrare\n{}rare\n", "common\n".repeat(98));
    // For a while, each of these words has been seen exactly twice. Later it comes a third time.
    let others = kit::lines(('b'..='y').chain('b'..='y').cycle().take(98));
    vec![
        ORACLE
            .oracle
            .largest("100-alike-words", alike(100, LONGEST)),
        ORACLE.oracle.largest("100-long-words", alike(100, 100)),
        one_letter_apart(),
        ORACLE.oracle.largest("one-word-98-times", one_common_word),
        ORACLE
            .oracle
            .largest("pair-first", format!("100\nz\nz\n{others}")),
    ]
}

fn malformed() -> Vec<Malformed> {
    vec![
        ("".into(), "end of input"),
        ("4000000000\na\na\n".into(), "from 2 to 100"),
        ("3\na\na\n".into(), "end of input"),
        ("2\na\na\nb\n".into(), "more than N words"),
        ("2\nA\nA\n".into(), "other than a to z"),
        ("3\na\na\na\n".into(), "exactly one word"),
        ("4\na\na\nb\nb\n".into(), "exactly one word"),
    ]
}

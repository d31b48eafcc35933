//! Random lists of words, answered by scanning the list for each word.

#[allow(dead_code)]
mod approaches {
    pub mod scan_for_each_word;
}

use kit::proptest::prelude::*;
use kit::{Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .largest(largest)
    .malformed(malformed)
    .sizes(&[25, 50, 100], long_words);
kit::main!(ORACLE);

fn inputs() -> BoxedStrategy<String> {
    let others = prop::collection::btree_map("[a-c]{1,6}", prop_oneof![Just(1), 3..6_usize], 0..19);
    ("[a-c]{1,6}", others)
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

/// The statement does not bound a word. Its examples have six letters, and these have 100.
/// They differ only in their last two, and the pair comes last.
fn long_words(n: usize) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    let word = |i: usize| format!("{}{}{}", "z".repeat(98), letter(i / 26), letter(i % 26));
    format!("{n}\n{}", kit::lines((0..n).map(|i| word(i.min(n - 2)))))
}

fn largest() -> Vec<Largest> {
    let one_common_word = format!("100\nrare\n{}rare\n", "common\n".repeat(98));
    vec![
        ORACLE.oracle.largest("100-long-words", long_words(100)),
        ORACLE.oracle.largest("one-word-98-times", one_common_word),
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

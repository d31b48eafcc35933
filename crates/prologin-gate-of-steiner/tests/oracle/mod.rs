//! Random maps, the plain approach, and a checker that lets ties come in any order.

use kit::Oracle;
use proptest::prelude::*;

pub const ORACLE: Oracle = Oracle {
    inputs,
    brute_force,
    checker: Some(check),
};

fn inputs() -> BoxedStrategy<String> {
    let rows = prop::collection::vec(prop_oneof!["[.a-d]{8}", "[.a-z]{8}"], 1..8);
    (rows, 1..=8_usize, any::<bool>())
        .prop_map(|(rows, width, width_first)| {
            let (n, m) = if width_first {
                (width, rows.len())
            } else {
                (rows.len(), width)
            };
            format!(
                "{n} {m}\n{}",
                kit::lines(rows.iter().map(|row| &row[..width]))
            )
        })
        .boxed()
}

/// Takes out the most frequent letter until none is left. Ties come last letter first.
fn brute_force(input: &str) -> String {
    let mut left: Vec<(usize, char)> = ('a'..='z').map(|c| (input.matches(c).count(), c)).collect();
    let mut answer = String::new();
    while let Some(&(1.., letter)) = left.iter().max() {
        answer.push(letter);
        left.retain(|&(_, other)| other != letter);
    }
    answer + "\n"
}

fn check(input: &str, answer: &str) -> Result<(), String> {
    let answer = answer.trim();
    let mut listed: Vec<char> = answer.chars().collect();
    listed.sort();
    if !listed
        .into_iter()
        .eq(('a'..='z').filter(|&c| input.contains(c)))
    {
        return Err("it must list each letter of the map once, and nothing else".into());
    }
    let counts: Vec<(char, usize)> = answer
        .chars()
        .map(|c| (c, input.matches(c).count()))
        .collect();
    match counts.windows(2).find(|pair| pair[0].1 < pair[1].1) {
        Some(pair) => Err(format!("{} is more frequent than {}", pair[1].0, pair[0].0)),
        None => Ok(()),
    }
}

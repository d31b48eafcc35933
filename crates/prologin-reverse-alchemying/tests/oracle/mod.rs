//! Random recipe books, and the plain approach: keep making whatever can be made.

mod book;

use book::Book;
use kit::Oracle;
use proptest::prelude::*;
use std::collections::BTreeMap;

pub const ORACLE: Oracle = Oracle {
    inputs,
    brute_force,
    checker: Some(check),
};

/// Items are ranked, and a recipe uses only later ranks, so there is no cycle. Rank 0 is item 0.
fn inputs() -> BoxedStrategy<String> {
    let recipes = prop::collection::vec(prop::collection::vec(0..12_usize, 1..4), 2..8);
    let ids = Just((1..14).collect::<Vec<usize>>()).prop_shuffle();
    (recipes, 1..6_usize, ids)
        .prop_map(|(recipes, bases, mut ids)| {
            let (n, m) = (recipes.len() + bases, recipes.len());
            ids.retain(|&id| id < n);
            ids.insert(0, 0);
            let line = |(rank, picks): (usize, &Vec<usize>)| {
                let later = picks
                    .iter()
                    .map(|pick| ids[rank + 1 + pick % (n - rank - 1)]);
                format!("{} {}", ids[rank], kit::spaced(later))
            };
            let mut lines: Vec<String> = recipes.iter().enumerate().map(line).collect();
            lines.sort();
            format!(
                "{n} {m}\n{}{}",
                kit::lines(lines),
                kit::lines(('a'..).take(n))
            )
        })
        .boxed()
}

fn brute_force(input: &str) -> String {
    let book = Book::parse(input);
    let (mut waiting, mut answer) = (book.needed_steps(), String::new());
    while let Some(&step) = waiting.iter().find(|&&step| book.can_make(step, &waiting)) {
        answer += &(book.line(step) + "\n");
        waiting.remove(&step);
    }
    answer + &book.base_names().join(" ") + "\n"
}

/// Steps may come in any order that can be carried out, and base ingredients in any order.
fn check(input: &str, answer: &str) -> Result<(), String> {
    let book = Book::parse(input);
    let mut waiting = book.needed_steps();
    let texts: BTreeMap<usize, String> = waiting
        .iter()
        .map(|&step| (step, book.line(step)))
        .collect();
    let lines: Vec<&str> = answer.trim().lines().collect();
    let (bases, steps) = lines.split_last().ok_or("it is empty")?;
    for (number, line) in (1..).zip(steps) {
        let fits = |&&step: &&usize| texts[&step] == *line && book.can_make(step, &waiting);
        let unfit = format!("line {number} is not a step that is needed and can be made by then");
        let step = *waiting.iter().find(fits).ok_or(unfit)?;
        waiting.remove(&step);
    }
    if let Some(step) = waiting.first() {
        return Err(format!("the step for {} is missing", book.names[*step]));
    }
    let sorted = |line: &str| {
        let mut words: Vec<String> = line.split(' ').map(String::from).collect();
        words.sort();
        words
    };
    if sorted(bases) != sorted(&book.base_names().join(" ")) {
        return Err("the last line must list each base ingredient once".into());
    }
    Ok(())
}

//! Random maps, and a checker that lets ties come in any order.

#[allow(dead_code)]
mod approaches {
    pub mod scan_for_each_letter;
}

use itertools::Itertools;
use kit::proptest::prelude::*;
use kit::{Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .largest(largest)
    .malformed(malformed)
    .checker(check)
    .our_reading(is_turned_or_blank)
    .sizes(&[15_625, 62_500, 250_000], even_square);
kit::main!(ORACLE);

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

fn brute_force(input: &str) -> String {
    let map = kit::grid(input, 1);
    kit::lines([approaches::scan_for_each_letter::by_frequency(&map)])
}

/// The statement gives N rows, and does not say what a map with no letter prints.
fn is_turned_or_blank(input: &str) -> bool {
    let tokens = input.split_whitespace().collect_vec();
    tokens[0].parse() != Ok(tokens.len() - 2) || !input.contains(char::is_lowercase)
}

fn check(input: &str, answer: &str) -> Result<(), String> {
    let letters = || answer.trim().chars();
    if !letters()
        .sorted()
        .eq(('a'..='z').filter(|&c| input.contains(c)))
    {
        return Err("it must list each letter of the map once, and nothing else".into());
    }
    let mut counts = [0; 256];
    input
        .bytes()
        .for_each(|cell| counts[usize::from(cell)] += 1);
    let rises = |&(a, b): &(char, char)| counts[a as usize] < counts[b as usize];
    match letters().tuple_windows().find(rises) {
        Some((a, b)) => Err(format!("{b} is more frequent than {a}")),
        None => Ok(()),
    }
}

fn square(cells: &[char]) -> String {
    let side = cells.len().isqrt();
    format!(
        "{side} {side}\n{}",
        kit::lines(cells.chunks(side).map(String::from_iter))
    )
}

fn even_square(cells: usize) -> String {
    let mut rng = kit::Rng::with_seed(1);
    square(&(0..cells).map(|_| rng.lowercase()).collect_vec())
}

fn largest() -> Vec<Largest> {
    // In 8 or in 16 bits, these counts come out in another order, and the first as 0.
    let counts = [
        ('k', 131_072),
        ('z', 65_541),
        ('a', 40_000),
        ('q', 13_386),
        ('b', 1),
    ];
    let mut skewed = counts.map(|(letter, count)| vec![letter; count]).concat();
    kit::Rng::with_seed(1).shuffle(&mut skewed);
    vec![
        ORACLE.oracle.largest("500-by-500", even_square(250_000)),
        Largest::new("skewed-counts", square(&skewed), "kzaqb\n"),
    ]
}

fn malformed() -> Vec<Malformed> {
    vec![
        ("".into(), "end of input"),
        ("0 1\n".into(), "from 1 to 500"),
        ("1 4000000000\na\n".into(), "from 1 to 500"),
        ("2 2\nab\n".into(), "end of input"),
        ("1 2\nab\nab\n".into(), "too many rows"),
        ("2 3\nabc\nab\n".into(), "not 3 cells wide"),
        ("1 2\naB\n".into(), "neither a lowercase letter nor a dot"),
    ]
}

#[test]
fn the_checker_allows_ties_and_nothing_more() {
    let accepts = |answer| check("2 4\naabb\nccc.\n", answer).is_ok();
    assert!(accepts("cab") && accepts("cba\n"));
    for wrong in ["", "acb", "ca", "cabb", "cabd", "cab.", "c a b", "cab\ncab"] {
        assert!(!accepts(wrong), "{wrong:?}");
    }
}

//! Random maps, and a checker that lets ties come in any order.

#[allow(dead_code)]
mod approaches {
    pub mod scan_for_each_letter;
}

use itertools::Itertools;
use kit::proptest::prelude::*;
use kit::{Bounds, Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .bounds(bounds)
    .largest(largest)
    .malformed(malformed)
    .checker(check)
    .our_readings(&[
        ("M rows of N plots", is_turned),
        ("a map with no letter", |input| {
            !input.contains(char::is_lowercase)
        }),
    ])
    .sizes(&[15_625, 62_500, 250_000], even_square);
kit::main!(ORACLE);

fn inputs() -> BoxedStrategy<String> {
    let rows = prop::collection::vec(prop_oneof!["[.a-d]{8}", "[.a-z]{8}"], 1..8);
    (rows, 1..=8_usize, prop::bool::weighted(0.2))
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

/// The statement gives N rows, though it calls N the width.
fn is_turned(input: &str) -> bool {
    let tokens = input.split_whitespace().collect_vec();
    tokens[0].parse() != Ok(tokens.len() - 2)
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

fn bounds(input: &str, bounds: &mut Bounds) {
    let map = kit::grid(input, 1);
    let size = (map.len(), map[0].len());
    let counts = map
        .concat()
        .into_iter()
        .filter(|&cell| cell != b'.')
        .counts();
    bounds.value("N", size.0, 1..=500);
    bounds.value("M", size.1, 1..=500);
    bounds.value("number of letters", counts.len(), 1..=26);
    bounds.each("count", counts.into_values(), 1..=250_000);
    for corner in [(1, 1), (1, 500), (500, 1)] {
        bounds.shape(&format!("a map of {corner:?}"), size == corner);
    }
}

fn largest() -> Vec<Largest> {
    // In 8 or 16 bits, these counts wrap around. Their order changes, and the first becomes 0.
    let counts = [
        ('k', 131_072),
        ('z', 65_541),
        ('a', 40_000),
        ('q', 13_385),
        ('b', 1),
        ('y', 1),
    ];
    let mut skewed = counts.map(|(letter, count)| vec![letter; count]).concat();
    kit::Rng::with_seed(1).shuffle(&mut skewed);
    // The first and the last cell each hold a letter that is nowhere else.
    for (end, letter) in [(0, 'b'), (249_999, 'y')] {
        let place = skewed.iter().position(|&cell| cell == letter).unwrap();
        skewed.swap(end, place);
    }
    // One cell decides each place in the order.
    let line = "z".repeat(166) + &"m".repeat(167) + &"a".repeat(165) + "..";
    // If a counter stops at some cap, these counts become equal. The most frequent letter is
    // then misplaced, whether ties go in the order of the alphabet or in the reverse order.
    let runs = |runs: [(char, usize); 3]| {
        square(&runs.map(|(letter, count)| vec![letter; count]).concat())
    };
    let three_close = runs([('a', 83_333), ('m', 83_334), ('z', 83_333)]);
    let two_close = runs([('a', 124_999), ('z', 125_000), ('.', 1)]);
    vec![
        Largest::new("three-close-counts", three_close, "maz\n"),
        Largest::new("two-close-counts", two_close, "za\n"),
        Largest::new("one-cell", "1 1\nz\n".into(), "z\n"),
        Largest::new("one-row", format!("1 500\n{line}\n"), "mza\n"),
        Largest::new(
            "one-column",
            format!("500 1\n{}", kit::lines(line.chars().rev())),
            "mza\n",
        ),
        Largest::new("one-letter", square(&vec!['a'; 250_000]), "a\n"),
        ORACLE.oracle.largest("500-by-500", even_square(250_000)),
        Largest::new("skewed-counts", square(&skewed), "kzaqby\n"),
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

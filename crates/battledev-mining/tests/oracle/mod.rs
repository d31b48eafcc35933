//! Random maps with planets stamped on them, and the plain approach to each step.

pub mod space;

use kit::Oracle;
use proptest::prelude::*;
use space::Space;
use std::collections::BTreeSet;

pub const ORACLE: Oracle = Oracle {
    inputs,
    brute_force,
    checker: None,
};

/// `g` and `h` are structural; `a`, `b` and `c` are ores.
fn inputs() -> BoxedStrategy<String> {
    let map = prop::collection::vec("[abcabcgh]{13}", 3..9);
    let pattern = prop::collection::vec("[ghgh**\\-a]{3}", 1..=3);
    let stamps = prop::collection::vec((0..8_usize, 0..13_usize), 1..6);
    let numbers = (
        [0..30_u32, 0..30, 0..30],
        prop::array::uniform5(1..10_u32),
        0..200_u32,
    );
    (
        map,
        3..=13_usize,
        pattern,
        1..=3_usize,
        stamps,
        (0..8_usize, 0..13_usize),
        numbers,
    )
        .prop_map(
            |(map, width, pattern, size, stamps, base, (values, costs, days))| {
                let mut map: Vec<Vec<char>> = map
                    .iter()
                    .map(|row| row[..width].chars().collect())
                    .collect();
                let pattern: Vec<&str> = pattern.iter().map(|row| &row[..size]).collect();
                for (top, left) in stamps {
                    stamp(&mut map, &pattern, top, left);
                }
                let table = |numbers: &[u32]| {
                    kit::lines(
                        "abcgh"
                            .chars()
                            .zip(numbers)
                            .map(|(c, n)| format!("{c} {n}")),
                    )
                };
                [
                    format!("{} {width}\n", map.len()),
                    kit::lines(map.iter().map(String::from_iter)),
                    format!("{} {size}\n{}", pattern.len(), kit::lines(&pattern)),
                    format!("2\ng h\n3\n{}{}", table(&values), table(&costs)),
                    format!("{} {}\n{days}\n", base.0 % map.len(), base.1 % width),
                ]
                .concat()
            },
        )
        .prop_filter("few planets, and disjoint", |input| {
            let space = Space::parse(input);
            let planets = space.planets();
            let cells: Vec<_> = planets.iter().flatten().map(|&(cell, _)| cell).collect();
            planets.len() <= 10 && BTreeSet::from_iter(&cells).len() == cells.len()
        })
        .boxed()
}

fn stamp(map: &mut [Vec<char>], pattern: &[&str], top: usize, left: usize) {
    let top = top % (map.len() - pattern.len() + 1);
    for (row, symbols) in map[top..].iter_mut().zip(pattern) {
        let left = left % (row.len() - symbols.len() + 1);
        for (cell, symbol) in row[left..].iter_mut().zip(symbols.chars()) {
            if symbol.is_alphabetic() {
                *cell = symbol;
            } else if *cell > 'c' {
                *cell = 'c';
            }
        }
    }
}

/// Tries every set of planets.
fn brute_force(input: &str) -> String {
    let space = Space::parse(input);
    let mut sets = vec![(0, 0)];
    for (trip, value) in space.offers() {
        let with_it: Vec<_> = sets
            .iter()
            .map(|(days, haul)| (days + trip, haul + value))
            .collect();
        sets.extend(with_it.into_iter().filter(|&(days, _)| days <= space.days));
    }
    kit::lines(sets.iter().map(|&(_, haul)| haul).max())
}

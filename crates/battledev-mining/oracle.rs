//! Random maps with planets stamped on them, answered by trying every set of planets.

#[allow(dead_code)]
mod approaches {
    pub mod try_every_set;
}

use approaches::try_every_set::{best_haul, read_space};
use itertools::{iproduct, Itertools};
use kit::proptest::prelude::*;
use kit::{Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .largest(largest)
    .malformed(malformed)
    .sizes(&[20, 22, 24, 26, 100], many_planets);
kit::main!(ORACLE);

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
            let space = read_space(input.as_bytes());
            let planets = space.planets();
            planets.len() <= 10 && planets.iter().flatten().map(|(cell, _)| cell).all_unique()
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

fn brute_force(input: &str) -> String {
    let space = read_space(input.as_bytes());
    kit::lines([best_haul(&space.offers(), space.days)])
}

fn largest() -> Vec<Largest> {
    vec![
        hundred_planets(),
        richest(),
        dearest_row(),
        near_matches("near-matches-row", (1, 100_000), (1, 50_000)),
        near_matches("near-matches-square", (316, 316), (158, 158)),
    ]
}

/// 250 × 400 ores, with a `z` at the corner of each of the first blocks of 25 × 40.
fn blocks(count: usize, mut ore: impl FnMut() -> char) -> String {
    let mut map = vec![String::new(); 250];
    for (row, column) in iproduct!(0..250, 0..400) {
        let corner = row % 25 == 0 && column % 40 == 0 && row / 25 * 10 + column / 40 < count;
        map[row].push(if corner { 'z' } else { ore() });
    }
    format!("250 400\n{}", kit::lines(map))
}

/// D = 10^6. Each trip takes a few hundredths of it, so every planet fits, but not all 100.
fn many_planets(count: usize) -> String {
    let mut rng = kit::Rng::with_seed(1);
    let map = blocks(count, || rng.char('a'..='y'));
    let values = kit::lines(('a'..='y').map(|ore| format!("{ore} {}", rng.usize(..=1000))));
    let costs = kit::lines(('a'..='z').map(|letter| format!("{letter} {}", rng.usize(60..=120))));
    format!("{map}1 2\nz*\n1\nz\n25\n{values}{costs}120 210\n1000000\n")
}

fn hundred_planets() -> Largest {
    let input = many_planets(100);
    // Too many sets for the brute force. Instead, find the fewest days for each total value.
    let mut fewest_days = vec![usize::MAX / 2; 100_001];
    fewest_days[0] = 0;
    for (trip, value) in read_space(input.as_bytes()).offers() {
        for total in (value..fewest_days.len()).rev() {
            fewest_days[total] = fewest_days[total].min(fewest_days[total - value] + trip);
        }
    }
    let answer = fewest_days.iter().rposition(|&days| days <= 1_000_000);
    Largest::new("100-planets", input, answer.unwrap())
}

/// Planets cover the map. No trip takes 1,300 days, so all are mined: nearly 10^8, and odd.
fn richest() -> Largest {
    let map = blocks(100, || 'o').replacen('o', "p", 1);
    let pattern = ("*".repeat(40) + "\n").repeat(25).replacen('*', "z", 1);
    let legend = "1\nz\n2\no 1000\np 999\no 1\np 1\nz 1\n";
    let input = format!("{map}25 40\n{pattern}{legend}0 0\n1000000\n");
    Largest::new("richest", input, 100 * 999 * 1000 - 1)
}

/// Each step takes 10^4 days, so the far end is a trip of 2 × 10^9. Few planets are in reach.
fn dearest_row() -> Largest {
    let (near, far) = ("ooooooozoo".repeat(6), ("o".repeat(1998) + "zo").repeat(49));
    let row = near + &"o".repeat(1940) + &far;
    let rest = "1 2\nz*\n1\nz\n1\no 1000\no 10000\nz 10000\n0 0\n1000000\n";
    ORACLE
        .oracle
        .largest("dearest-row", format!("1 100000\n{row}\n{rest}"))
}

/// Map and pattern are all ore but for their last cell, so every placement fails only there.
/// The one planet is less than 2 × 10^5 days away, and worth 7 for each `*`.
fn near_matches(name: &'static str, map: (usize, usize), pattern: (usize, usize)) -> Largest {
    let grid = |(height, width): (usize, usize), fill: &str| {
        let rows = (fill.repeat(width) + "\n").repeat(height - 1);
        format!("{height} {width}\n{rows}{}h\n", fill.repeat(width - 1))
    };
    let input = grid(map, "o") + &grid(pattern, "*") + "1\nh\n1\no 7\no 1\nh 1\n0 0\n1000000\n";
    Largest::new(name, input, 7 * (pattern.0 * pattern.1 - 1))
}

fn malformed() -> Vec<Malformed> {
    let legal = "1 4\nooho\n1 2\nh*\n1\nh\n1\no 5\no 1\nh 2\n0 0\n9\n";
    let crowded = format!("1 202\n{}", "ho".repeat(101));
    let changes = [
        (legal, "", "end of input"),
        ("1 4", "4000000000 4000000000", "from 1 to 10^5 cells"),
        ("ooho", "ooh", "a map row is not 4 cells wide"),
        ("ooho", "oxho", "a map letter is not listed"),
        ("1 4\nooho", &crowded, "more than 100 planets"),
        ("ooho\n1 2\nh*", "oooh\n1 2\n**", "two planets overlap"),
        ("h*", "h?", "a pattern letter is not listed"),
        ("1 2\nh*", "2 1\nh\n*", "larger than the map"),
        ("1\nh\n", "4000000000\nh\n", "above 26"),
        ("1\nh\n", "1\nH\n", "not from a to z"),
        ("1\nh\n", "1\no\n", "listed twice"),
        ("o 5", "o 1001", "value of o is above 1000"),
        ("h 2", "h 10001", "h has no cost"),
        ("h 2", "o 2", "h has no cost"),
        ("0 0", "0 4", "off the map"),
        ("9", "1000001", "D is above"),
        ("9", "9 9", "goes on after D"),
    ];
    kit::spoiled(legal, &changes)
}

#[test]
fn random_maps_often_force_a_choice_of_planets() {
    let forces_a_choice = |input: &&String| {
        let space = read_space(input.as_bytes());
        let trips = space.offers().into_iter().map(|(trip, _)| trip);
        trips.filter(|&trip| trip <= space.days).sum::<usize>() > space.days
    };
    let choices = ORACLE
        .oracle
        .draw(300)
        .iter()
        .filter(forces_a_choice)
        .count();
    assert!(choices >= 45, "{choices} of 300");
}

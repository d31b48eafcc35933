//! Random circles, answered by counting both halves of every cut.

#[allow(dead_code)]
mod approaches {
    pub mod count_both_halves;
    #[cfg(test)]
    pub mod window_in_memory;
}

use kit::proptest::prelude::*;
use kit::{Bounds, Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .bounds(bounds)
    .largest(largest)
    .malformed(malformed)
    .sizes(&[2000, 4000, 8000, 16_000, N], |n| text(&shuffled(n, 26)));
kit::main!(ORACLE);

const N: usize = 500_000;

/// Joins a random half to a shuffled copy of that half, and rotates the circle. In one circle of
/// five, a letter is then changed.
fn inputs() -> BoxedStrategy<String> {
    let half = prop::collection::vec((0..26_u8, any::<u8>()), 1..30);
    let alphabet = prop_oneof![1..=4_u8, Just(26)];
    let change = prop::option::weighted(0.2, 0..26_u8);
    (half, alphabet, 0..60_usize, change)
        .prop_map(|(mut half, alphabet, turn, change)| {
            let mut circle: Vec<u8> = half.iter().map(|pair| pair.0 % alphabet).collect();
            half.sort_by_key(|&(_, rank)| rank);
            circle.extend(half.iter().map(|pair| pair.0 % alphabet));
            circle[0] = change.unwrap_or(circle[0]);
            circle.rotate_left(turn % (2 * half.len()));
            let letters: String = circle.iter().map(|&c| char::from(b'A' + c)).collect();
            format!("{}\n{letters}\n", letters.len())
        })
        .boxed()
}

fn brute_force(input: &str) -> String {
    let circle = input.split_whitespace().nth(1).unwrap().as_bytes();
    kit::lines([approaches::count_both_halves::balanced_cuts(circle)])
}

fn text(circle: &[u8]) -> String {
    format!("{}\n{}\n", circle.len(), String::from_utf8_lossy(circle))
}

/// Joins a half to a shuffled copy of that half, and rotates the circle.
fn shuffled(n: usize, alphabet: u8) -> Vec<u8> {
    let mut rng = kit::Rng::with_seed(1);
    let mut half: Vec<u8> = (0..n / 2).map(|_| b'A' + rng.u8(..alphabet)).collect();
    let mut circle = half.clone();
    rng.shuffle(&mut half);
    circle.extend(half);
    circle.rotate_left(n / 7);
    circle
}

fn bounds(input: &str, bounds: &mut Bounds) {
    let circle = input.split_whitespace().nth(1).unwrap().as_bytes();
    let letters = (b'A'..=b'Z').filter(|letter| circle.contains(letter));
    bounds.value("N", circle.len(), 2..=N);
    bounds.value("number of letters", letters.count(), 1..=26);
    bounds.shape(
        "500,000 times one letter",
        circle.iter().filter(|&&c| c == circle[0]).count() == N,
    );
}

fn largest() -> Vec<Largest> {
    let case = |name, circle: Vec<u8>| Largest::new(name, text(&circle), by_prefix_sums(&circle));
    // A surplus takes every even value up to N/2. So a counter with too few bits wraps to 0.
    let two_runs = [vec![b'A'; N / 2], vec![b'Z'; N / 2]].concat();
    // This circle has one balanced cut, at N/4. Rotating the circle moves that cut.
    let cut_at = |name, cut: usize| {
        let mut circle = two_runs.clone();
        circle.rotate_right((N + cut - N / 4) % N);
        Largest::new(name, text(&circle), 2)
    };
    // Only the cuts between the last letter and the first have a Z on each side.
    let both_ends = [vec![b'Z'], vec![b'M'; N - 2], vec![b'Z']].concat();
    vec![
        case("26-letters", shuffled(N, 26)),
        case("2-letters", shuffled(N, 2)),
        Largest::new("1-letter", text(&[b'Q'; N]), N),
        Largest::new("first-and-last-letter", text(&both_ends), 2),
        cut_at("two-runs", N / 2 - 1),
        case("same-polynomial-hash", with_equal_hashes(&[1; 17])),
        case(
            "same-hash-in-small-bases",
            with_equal_hashes(&[1, 2, 3, 10, 26, 31]),
        ),
        case(
            "same-hash-in-large-bases",
            with_equal_hashes(&[1, 131, 256]),
        ),
        // A program that reads in chunks meets a half that ends at the edge of a chunk, or near it.
        two_runs_of("half-of-16382", 16_382),
        two_runs_of("half-of-16384", 16_384),
        two_runs_of("half-of-16386", 16_386),
        two_runs_of("half-of-32768", 32_768),
        case("half-of-16385", shuffled(2 * 16_385, 3)),
        // Every half holds 125,000 of each letter.
        Largest::new("alternating", text(&b"AB".repeat(N / 2)), N),
    ]
}

/// A half balances one run of A and one of B only if it is centred where the runs meet.
fn two_runs_of(name: &'static str, run: usize) -> Largest {
    Largest::new(name, text(&[vec![b'A'; run], vec![b'B'; run]].concat()), 2)
}

/// Two halves that share no letter, but that a sum of weights cannot tell apart. This holds if
/// letter i weighs bⁱ, for any of these bases b. With the base 1 given k times, it holds for any
/// polynomial in i of a degree below k. The surpluses are the coefficients of the product of all
/// the (x − b), doubled so that each letter's total is even.
fn with_equal_hashes(bases: &[i64]) -> Vec<u8> {
    let mut surpluses = vec![2];
    for base in bases {
        surpluses.insert(0, 0);
        for i in 0..surpluses.len() - 1 {
            surpluses[i] -= base * surpluses[i + 1];
        }
    }
    let mut circle = Vec::new();
    for sign in [1, -1] {
        for (letter, surplus) in (b'A'..).zip(&surpluses) {
            circle.extend(vec![letter; (sign * surplus).max(0) as usize]);
        }
    }
    circle
}

/// The brute force is too slow here. Instead, for each letter, cross out the cuts that split that
/// letter unevenly.
fn by_prefix_sums(circle: &[u8]) -> usize {
    let n = circle.len();
    let mut balanced = vec![true; n];
    for letter in (b'A'..=b'Z').filter(|letter| circle.contains(letter)) {
        let mut before = vec![0; 2 * n];
        for i in 1..2 * n {
            before[i] = before[i - 1] + usize::from(circle[(i - 1) % n] == letter);
        }
        for cut in 0..n {
            balanced[cut] &= 2 * (before[cut + n / 2] - before[cut]) == before[n];
        }
    }
    balanced.iter().filter(|&&cut| cut).count()
}

fn malformed() -> Vec<Malformed> {
    let lengths = [
        "0",
        "-2",
        "four",
        "2 2",
        "10000002",
        "99999999999999999999999",
    ];
    let short = ["", "ABA", "ABA\n", "ABA\r\n", "AB\nAB\n"];
    let long = ["ABABA\n", "ABAB\nAB\n"];
    let foreign = ["ABaB", "AB B", "@BAB", "ABA[", "ABÉ"];
    let mut all = vec![
        ("".into(), "the input is empty"),
        ("3\nAAA\n".into(), "N must be even"),
    ];
    all.extend(lengths.map(|n| (format!("{n}\nAA\n"), "N must be a number from 2")));
    all.extend(short.map(|line| (format!("4\n{line}"), "fewer than N letters")));
    all.extend(long.map(|line| (format!("4\n{line}"), "more than N letters")));
    all.extend(foreign.map(|line| (format!("4\n{line}\n"), "other than A to Z")));
    all
}

#[test]
fn most_random_circles_have_a_balanced_cut() {
    let circles = ORACLE.oracle.draw(500);
    let zeros = circles
        .iter()
        .filter(|input| brute_force(input) == "0\n")
        .count();
    assert!((25..250).contains(&zeros), "{zeros} of 500 have none");
}

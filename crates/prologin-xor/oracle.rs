//! Shuffled pairs, answered by looking for each number's twin.

#[allow(dead_code)]
mod approaches {
    #[cfg(test)]
    pub mod count_every_number;
    pub mod look_for_the_twin;
}

use kit::proptest::prelude::*;
use kit::{Bounds, Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .bounds(bounds)
    .largest(largest)
    .malformed(malformed)
    .sizes(&[249, 499, 999], |n| with_lone(n, 999_999, n - 1));
kit::main!(ORACLE);

fn inputs() -> BoxedStrategy<String> {
    prop::collection::btree_set(prop_oneof![0..20_u32, 0..1_000_000_u32], 1..30)
        .prop_map(Vec::from_iter)
        .prop_shuffle()
        .prop_map(|distinct| [&distinct[..], &distinct[1..]].concat())
        .prop_shuffle()
        .prop_map(|numbers| format!("{}\n{}\n", numbers.len(), kit::spaced(&numbers)))
        .boxed()
}

fn brute_force(input: &str) -> String {
    let numbers = &kit::numbers(input)[1..];
    kit::lines([approaches::look_for_the_twin::lone_number(numbers)])
}

/// The lone number is at `place`. One pair holds the least or the greatest number still free.
fn with_lone(n: usize, lone: usize, place: usize) -> String {
    let pair = |i: usize| {
        if i < 2 {
            999_999 - lone
        } else {
            999_999 - i / 2 * 1777
        }
    };
    let mut numbers: Vec<usize> = (0..n - 1).map(pair).collect();
    kit::Rng::with_seed(1).shuffle(&mut numbers);
    numbers.insert(place, lone);
    format!("{n}\n{}\n", kit::spaced(numbers))
}

fn bounds(input: &str, bounds: &mut Bounds) {
    let numbers = &kit::numbers(input)[1..];
    let lone = approaches::look_for_the_twin::lone_number(numbers);
    // N is odd, so the statement's 1000 cannot occur.
    bounds.value("N", numbers.len(), 1..=999);
    bounds.value("lone number", lone, 0..=999_999);
    let paired = numbers.iter().copied().filter(|&number| number != lone);
    bounds.each("paired number", paired, 0..=999_999);
    bounds.shape(
        "the lone one first of 999",
        numbers.len() == 999 && numbers[0] == lone,
    );
    bounds.shape("the lone one last of 999", numbers.get(998) == Some(&lone));
}

fn largest() -> Vec<Largest> {
    let case = |name, lone, place| ORACLE.oracle.largest(name, with_lone(999, lone, place));
    vec![
        case("999-numbers", 999_999, 998),
        case("lowest-first", 0, 0),
        case("in-the-middle", 524_288, 499),
        equal_remainders(),
    ]
}

/// In a hash table of any usual size, the lone number shares its cell with a pair.
fn equal_remainders() -> Largest {
    let sizes = [
        1 << 19,
        900_000,
        997,
        1009,
        2003,
        10_007,
        65_537,
        100_003,
        500_009,
    ];
    let pairs = kit::spaced(sizes.map(|size| 987_654 - size));
    let input = format!("{}\n{pairs} 987654 {pairs}\n", 2 * sizes.len() + 1);
    Largest::new("equal-remainders", input, 987_654)
}

fn malformed() -> Vec<Malformed> {
    vec![
        ("".into(), "end of input"),
        ("2\n1 1\n".into(), "N must be odd"),
        ("4000000001\n1\n".into(), "below 1000"),
        ("3\n1 1\n".into(), "end of input"),
        ("1\n1 2\n".into(), "more than N numbers"),
        ("1\n1000000\n".into(), "not below 1000000"),
        ("1\n-1\n".into(), "`-1`"),
        ("3\n1 2 3\n".into(), "lacks a twin"),
        ("5\n1 2 3 7 7\n".into(), "lacks a twin"),
    ]
}

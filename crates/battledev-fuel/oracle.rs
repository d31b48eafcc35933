//! Random pairs, and a brute force that adds L five times.

use kit::proptest::prelude::*;
use kit::{Bounds, Definition, Largest, Malformed, Reading};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .bounds(bounds)
    .largest(largest)
    .malformed(malformed)
    .our_readings(READINGS);
kit::main!(ORACLE);

/// The statement gives no bounds, and its own numbers are below 60.
const MOST: usize = 1_000_000;

const READINGS: &[Reading] = &[
    (
        "a number above a million, and an answer that overflows a 32-bit integer",
        |input| total(input) > i32::MAX as u128,
    ),
    ("a number above a million", |input| {
        kit::numbers(input).iter().any(|&number| number > MOST)
    }),
];

fn inputs() -> BoxedStrategy<String> {
    let number = || prop_oneof![4 => 0..100_u64, 2 => 0..20_000_u64, 1 => 0..1_u64 << 40];
    [number(), number()].prop_map(kit::lines).boxed()
}

fn total(input: &str) -> u128 {
    let numbers = kit::numbers(input);
    (0..5).fold(numbers[0] as u128, |total, _| total + numbers[1] as u128)
}

fn brute_force(input: &str) -> String {
    kit::lines([total(input)])
}

fn bounds(input: &str, bounds: &mut Bounds) {
    let numbers = kit::numbers(input);
    bounds.value("D", numbers[0], 0..=MOST);
    bounds.value("L", numbers[1], 0..=MOST);
}

fn largest() -> Vec<Largest> {
    let case = |name, numbers| ORACLE.oracle.largest(name, kit::lines(numbers));
    vec![
        case("greatest-d", [MOST, 0]),
        case("greatest-l", [1, MOST]),
        case("past-64-bits", [usize::MAX; 2]),
    ]
}

fn malformed() -> Vec<Malformed> {
    vec![
        ("".into(), "end of input"),
        ("4\n".into(), "end of input"),
        ("4\n-1\n".into(), "`-1`"),
        ("4\n1\n2\n".into(), "more than D and L"),
    ]
}

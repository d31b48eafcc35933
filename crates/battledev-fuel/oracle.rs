//! Random pairs, and a brute force that adds L five times.

use kit::proptest::prelude::*;
use kit::{Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .largest(largest)
    .malformed(malformed)
    .our_reading(is_beyond_a_double);
kit::main!(ORACLE);

fn inputs() -> BoxedStrategy<String> {
    let number = || prop_oneof![4 => 0..100_u64, 1 => 0..1_u64 << 40];
    [number(), number()].prop_map(kit::lines).boxed()
}

fn brute_force(input: &str) -> String {
    let numbers = kit::numbers(input);
    let total = (0..5).fold(numbers[0] as u128, |total, _| total + numbers[1] as u128);
    kit::lines([total])
}

/// The statement gives no bounds, but its judge runs JavaScript, whose integers end at 2^53.
fn is_beyond_a_double(input: &str) -> bool {
    kit::numbers(input).iter().any(|&number| number >= 1 << 50)
}

fn largest() -> Vec<Largest> {
    vec![
        ORACLE
            .oracle
            .largest("trillions", kit::lines([1_u64 << 40; 2])),
        ORACLE
            .oracle
            .largest("past-64-bits", kit::lines([u64::MAX; 2])),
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

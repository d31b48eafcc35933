//! Fuel: print D + 5 L.
//!
//! No bounds are given, so add in a type wider than the input's. O(1).

use proconio::{input, is_stdin_empty};

fn main() {
    let (d, l) = read_numbers();
    println!("{}", fuel(d, l));
}

fn fuel(d: u64, l: u64) -> u128 {
    u128::from(d) + 5 * u128::from(l)
}

fn read_numbers() -> (u64, u64) {
    input! { d: u64, l: u64 }
    assert!(is_stdin_empty(), "the input has more than D and L");
    (d, l)
}

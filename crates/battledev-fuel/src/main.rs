//! Fuel: a rocket burns D kg to lift off, then 5 kg for each of L astronomical units.
//!
//! The statement gives no bounds, so compute in a type that is wider than the input's type. O(1).

use proconio::{input, is_stdin_empty};

fn main() {
    let (lift_off, distance) = read_flight();
    println!("{}", fuel(lift_off, distance));
}

fn fuel(lift_off: u64, distance: u64) -> u128 {
    u128::from(lift_off) + 5 * u128::from(distance)
}

fn read_flight() -> (u64, u64) {
    input! { lift_off: u64, distance: u64 }
    assert!(is_stdin_empty(), "the input has more than D and L");
    (lift_off, distance)
}

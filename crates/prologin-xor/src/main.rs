//! XOR: in a list, every number occurs twice except one. Find that lone number.
//!
//! `x ^ x` is 0, and the order of a chain of `^` does not matter. So in the exclusive or of
//! all the numbers, the pairs cancel and the lone number is left.
//!
//! O(N) time. The answer needs one variable.

use itertools::Itertools;
use proconio::{input, is_stdin_empty};

fn main() {
    let numbers = read_numbers();
    println!("{}", lone_number(&numbers));
}

pub fn lone_number(numbers: &[u32]) -> u32 {
    let mut xor = 0;
    for number in numbers {
        xor ^= number;
    }
    xor
}

pub fn read_numbers() -> Vec<u32> {
    input! { n: usize }
    assert!(n < 1000 && n % 2 == 1, "N must be odd, and below 1000");
    input! { numbers: [u32; n] }
    assert!(is_stdin_empty(), "the input has more than N numbers");
    let small = numbers.iter().all(|&number| number < 1_000_000);
    assert!(small, "a number is not below 1000000");
    // Exclusive or gives a number for any list, so only a count can tell that a list is wrong.
    let counts = numbers.iter().counts();
    let lone = counts.values().filter(|&count| count % 2 == 1).count();
    assert!(lone == 1, "more than one number lacks a twin");
    numbers
}

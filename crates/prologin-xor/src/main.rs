//! XOR: among numbers that all come in pairs but one, find that one.
//!
//! `x ^ x` is 0, and the order of a chain of `^` does not matter. So in the exclusive or of
//! all the numbers the pairs vanish, and the lone number is left.
//!
//! O(N) for the answer. Checking that the rest do pair up takes a sort, O(N log N).

use proconio::{input, is_stdin_empty};

fn main() {
    input! { n: usize }
    assert!(n <= 1000 && n % 2 == 1, "N must be odd, and below 1000");
    input! { mut numbers: [i32; n] }
    assert!(is_stdin_empty(), "the input has more than N numbers");
    let small = numbers.iter().all(|&number| number < 1_000_000);
    assert!(small, "a number is not below 1000000");

    let lone = numbers.iter().fold(0, |xor, number| xor ^ number);

    numbers.push(lone);
    numbers.sort_unstable();
    let paired = numbers.chunks(2).all(|pair| pair[0] == pair[1]);
    assert!(paired, "more than one number lacks a twin");
    println!("{}", lone);
}

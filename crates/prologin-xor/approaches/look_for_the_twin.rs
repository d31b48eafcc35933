//! XOR, the plain way: for each number, scan the list for its twin. O(N²).
//!
//! Verdict: AC

use proconio::input;

fn main() {
    input! { n: usize, numbers: [usize; n] }
    println!("{}", lone_number(&numbers));
}

pub fn lone_number(numbers: &[usize]) -> usize {
    let count = |number| numbers.iter().filter(|&&other| other == number).count();
    *numbers.iter().find(|&&number| count(number) == 1).unwrap()
}

//! Orbits, as one would write it in a contest: the sliding window, with all the letters in
//! memory and all 26 surpluses looked at after each step. O(26 × N) time, N bytes.
//!
//! Verdict: AC, over the budget

use proconio::{input, marker::Bytes};

fn main() {
    input! { n: usize, circle: Bytes }
    let (first, second) = circle.split_at(n / 2);
    let index = |letter: &u8| usize::from(letter - b'A');
    let mut surplus = [0; 26];
    for (here, opposite) in first.iter().zip(second) {
        surplus[index(here)] += 1;
        surplus[index(opposite)] -= 1;
    }
    let mut cuts = 0;
    for (leaving, entering) in first.iter().zip(second) {
        if surplus == [0; 26] {
            cuts += 2;
        }
        surplus[index(leaving)] -= 2;
        surplus[index(entering)] += 2;
    }
    println!("{cuts}");
}

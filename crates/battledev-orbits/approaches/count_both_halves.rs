//! Orbits, the plain way: count both halves afresh at each cut. O(N²).
//!
//! Verdict: TLE

use proconio::{input, marker::Bytes};

fn main() {
    input! { _n: usize, circle: Bytes }
    println!("{}", balanced_cuts(&circle));
}

pub fn balanced_cuts(circle: &[u8]) -> usize {
    let (n, twice) = (circle.len(), circle.repeat(2));
    let half_from = |start: usize| {
        let mut counts = [0; 26];
        for letter in &twice[start..start + n / 2] {
            counts[usize::from(letter - b'A')] += 1;
        }
        counts
    };
    let balanced = |&cut: &usize| half_from(cut) == half_from(cut + n / 2);
    (0..n).filter(balanced).count()
}

//! Orbits, the plain way: count both halves afresh at each cut. O(N²).
//!
//! Verdict: TLE

use proconio::{input, marker::Bytes};

fn main() {
    input! { _n: usize, circle: Bytes }
    println!("{}", balanced_cuts(&circle));
}

pub fn balanced_cuts(circle: &[u8]) -> usize {
    let n = circle.len();
    // With the letters written twice, a half never has to wrap around.
    let twice = circle.repeat(2);
    let mut cuts = 0;
    for cut in 0..n {
        let first = count_letters(&twice[cut..cut + n / 2]);
        let second = count_letters(&twice[cut + n / 2..cut + n]);
        if first == second {
            cuts += 1;
        }
    }
    cuts
}

fn count_letters(half: &[u8]) -> [u32; 26] {
    let mut counts = [0; 26];
    for &letter in half {
        counts[(letter - b'A') as usize] += 1;
    }
    counts
}

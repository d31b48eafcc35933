//! QI, the plain way: sort the scores to find the lowest. O(N log N).
//!
//! Verdict: AC

use proconio::input;

fn main() {
    input! { n: usize, mut scores: [usize; n] }
    scores.sort();
    println!("{}", scores[0] / n);
}

//! Shield, with the right recurrence but no prefix sums: the A counts that a shield stops
//! are added up afresh at each second. O(N × A).
//!
//! Verdict: TLE

use proconio::input;

fn main() {
    input! { n: usize, active: usize, rest: usize, asteroids: [u64; n] }
    // The most that can be stopped from each second on, if the shield is ready then.
    let mut best = vec![0; n + active + rest];
    for t in (0..n).rev() {
        let stopped: u64 = asteroids[t..n.min(t + active)].iter().sum();
        best[t] = best[t + 1].max(stopped + best[t + active + rest]);
    }
    println!("{}", asteroids.iter().sum::<u64>() - best[0]);
}

//! Shield: time a shield that lasts A seconds and rests C, so that the fewest asteroids hit.
//!
//! When the shield is ready at second t, there are two choices. You can wait a second. Or you can
//! stop the asteroids of the next A seconds, and be ready again at t + A + C. Both choices lead
//! to a later second, so fill a table from the last second back to the first.
//!
//! O(N) time and memory. In the code, A is `active` and C is `rest`.

use proconio::{input, is_stdin_empty};

fn main() {
    let (asteroids, active, rest) = read_asteroids();
    let total: u32 = asteroids.iter().sum();
    let before = prefix_sums(asteroids);
    let best = most_stopped_from(&before, active, rest);
    println!("{}", total - best[0]);
}

/// `before[t]` is the number of asteroids that come before second t.
/// `asteroids` has no `&`, so its memory is freed when this function ends.
pub fn prefix_sums(asteroids: Vec<u32>) -> Vec<u32> {
    let mut before = vec![0; asteroids.len() + 1];
    for t in 0..asteroids.len() {
        before[t + 1] = before[t] + asteroids[t];
    }
    before
}

/// `best[t]` is the most that can be stopped from second t on, if the shield is ready at t.
pub fn most_stopped_from(before: &[u32], active: usize, rest: usize) -> Vec<u32> {
    let n = before.len() - 1;
    let mut best = vec![0; n + 1];
    for t in (0..n).rev() {
        // The last use of the shield may run past the end.
        let end = n.min(t + active);
        let ready = n.min(t + active + rest);
        let stopped = before[end] - before[t];
        let by_waiting = best[t + 1];
        let by_raising = stopped + best[ready];
        best[t] = by_waiting.max(by_raising);
    }
    best
}

/// Returns the asteroids of each second, then A and C.
pub fn read_asteroids() -> (Vec<u32>, usize, usize) {
    input! { n: usize, active: usize, rest: usize }
    assert!((1..=500_000).contains(&n), "N must be from 1 to 500000");
    let within_n = (1..=n).contains(&active) && (1..=n).contains(&rest);
    assert!(within_n, "A and C must be from 1 to N");
    assert!(!is_stdin_empty(), "the counts are missing");
    input! { asteroids: [u32; n] }
    assert!(is_stdin_empty(), "the input has more than N counts");
    let total: u64 = asteroids.iter().map(|&count| u64::from(count)).sum();
    assert!(total <= 1_000_000_000, "the counts total more than 10^9");
    (asteroids, active, rest)
}

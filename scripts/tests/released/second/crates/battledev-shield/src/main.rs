//! Shield: time a shield that lasts A seconds and rests C, so that the fewest asteroids hit.
//!
//! When the shield is ready at second t there are two choices: wait a second, or stop the
//! next A seconds' asteroids and be ready again at t + A + C. Work back from the last second.
//!
//! O(N) time whatever A and C, and one array of N numbers, rewritten in place.

use proconio::{input, is_stdin_empty};

fn main() {
    let (asteroids, active, rest) = read_shower();
    let total: u32 = asteroids.iter().sum();
    println!("{}", total - most_stopped(asteroids, active, rest));
}

fn most_stopped(mut table: Vec<u32>, active: usize, rest: usize) -> u32 {
    let n = table.len();
    // The asteroids from second t to the end.
    let mut to_come = 0;
    for count in table.iter_mut().rev() {
        to_come += *count;
        *count = to_come;
    }
    // Those stopped by a shield raised at t. The last use may run past the end.
    for t in 0..n - active {
        table[t] -= table[t + active];
    }
    // The most that can be stopped from t on, if the shield is ready at t.
    let mut best = 0;
    for t in (0..n).rev() {
        let afterwards = table.get(t + active + rest).copied().unwrap_or(0);
        best = best.max(table[t] + afterwards);
        table[t] = best;
    }
    best
}

/// The asteroids of each second, then A and C.
fn read_shower() -> (Vec<u32>, usize, usize) {
    input! { n: usize, active: usize, rest: usize }
    assert!((1..=500_000).contains(&n), "N must be from 1 to 500000");
    let within_n = (1..=n).contains(&active) && (1..=n).contains(&rest);
    assert!(within_n, "A and C must be from 1 to N");
    // This also has proconio load its long line, and trim that buffer, before the array exists.
    assert!(!is_stdin_empty(), "the counts are missing");
    input! { asteroids: [u32; n] }
    assert!(is_stdin_empty(), "the input has more than N counts");
    let total: u64 = asteroids.iter().map(|&count| u64::from(count)).sum();
    let allowed = total <= 1_000_000_000;
    assert!(allowed, "the counts add up to more than 10^9");
    (asteroids, active, rest)
}

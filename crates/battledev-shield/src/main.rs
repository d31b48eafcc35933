//! Shield: time a shield that lasts A seconds and rests C, so that the fewest asteroids hit.
//!
//! When the shield is ready at second t there are two choices: wait a second, or stop the
//! next A seconds' asteroids and be ready again at t + A + C. Work back from the last second.
//!
//! O(N) time whatever A and C, and one array of N numbers, rewritten in place.

use proconio::{input, is_stdin_empty};

fn main() {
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

    let stopped = most_stopped(asteroids, active, rest);
    println!("{}", total - u64::from(stopped));
}

fn most_stopped(mut table: Vec<u32>, active: usize, rest: usize) -> u32 {
    let n = table.len();
    // Past the end there are no asteroids, so the last use may run over.
    let at = |table: &[u32], second: usize| table.get(second).copied().unwrap_or(0);
    // The asteroids from second t to the end.
    for t in (0..n - 1).rev() {
        table[t] += table[t + 1];
    }
    // Those stopped by a shield raised at t.
    for t in 0..n {
        table[t] -= at(&table, t + active);
    }
    // The most that can be stopped from t on, if the shield is ready at t.
    for t in (0..n).rev() {
        table[t] = at(&table, t + 1).max(table[t] + at(&table, t + active + rest));
    }
    table[0]
}

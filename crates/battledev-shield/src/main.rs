//! Shield: time a shield that lasts A seconds and rests C, so that the fewest asteroids hit.
//!
//! When the shield is ready at second t there are two choices: wait a second, or stop the
//! next A seconds' asteroids and be ready again at t + A + C. Work back from the last second.
//!
//! O(N) time whatever A and C. Each of the two steps takes over the array of the one before,
//! and writes in the direction in which it never needs a number that it has replaced.

use proconio::{input, is_stdin_empty};

fn main() {
    let (asteroids, active, rest) = read_shower();
    let total: u32 = asteroids.iter().sum();
    let stopped = stopped_if_raised(asteroids, active);
    let best = most_stopped_from(stopped, active + rest);
    println!("{}", total - best[0]);
}

/// For each second, the asteroids that the shield stops if it is raised then.
pub fn stopped_if_raised(asteroids: Vec<u32>, active: usize) -> Vec<u32> {
    let mut window: u32 = asteroids[..active].iter().sum();
    // From t on, it still holds the asteroids of each second.
    let mut stopped = asteroids;
    for t in 0..stopped.len() {
        let (leaving, entering) = (stopped[t], at(&stopped, t + active));
        stopped[t] = window;
        window = window - leaving + entering;
    }
    stopped
}

/// For each second, the most that can be stopped from then on, if the shield is ready then.
pub fn most_stopped_from(stopped: Vec<u32>, cycle: usize) -> Vec<u32> {
    // Up to t, it still holds what one use stops.
    let mut best = stopped;
    for t in (0..best.len()).rev() {
        let by_waiting = at(&best, t + 1);
        let by_raising = best[t] + at(&best, t + cycle);
        best[t] = by_waiting.max(by_raising);
    }
    best
}

/// After the last second there is nothing to stop, so the last use may run past the end.
pub fn at(seconds: &[u32], t: usize) -> u32 {
    seconds.get(t).copied().unwrap_or(0)
}

/// The asteroids of each second, then A and C.
pub fn read_shower() -> (Vec<u32>, usize, usize) {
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

//! Shield, as a textbook has it: prefix sums tell what one use stops, and a table tells the most
//! that can be stopped from each second on. O(N) time, and three arrays.
//!
//! Verdict: AC, over the budget

use proconio::input;

fn main() {
    input! { n: usize, active: usize, rest: usize, asteroids: [u64; n] }
    // `before[t]` is the number of asteroids before second t.
    let mut before = vec![0; n + 1];
    for t in 0..n {
        before[t + 1] = before[t] + asteroids[t];
    }
    // `best[t]` is the most that can be stopped from t on, if the shield is ready at t.
    let mut best = vec![0; n + 1];
    for t in (0..n).rev() {
        let down = n.min(t + active);
        let ready = n.min(t + active + rest);
        let by_waiting = best[t + 1];
        let by_raising = before[down] - before[t] + best[ready];
        best[t] = by_waiting.max(by_raising);
    }
    println!("{}", before[n] - best[0]);
}

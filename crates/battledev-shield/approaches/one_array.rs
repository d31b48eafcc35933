//! Shield, tuned for memory: the same recurrence as `main.rs`, in one array. It takes half of
//! the memory, but the meaning of the array changes twice.
//!
//! Verdict: AC

use proconio::input;

fn main() {
    input! { n: usize, active: usize, rest: usize, mut table: [u32; n] }
    let total: u32 = table.iter().sum();

    // From the left, replace each count with what the shield stops if it is raised then.
    // The counts to the right of t are not replaced yet, so the window can slide over them.
    let mut window: u32 = table[..active].iter().sum();
    for t in 0..n {
        let leaving = table[t];
        let entering = at(&table, t + active);
        table[t] = window;
        window = window - leaving + entering;
    }

    // From the right, replace that number with the most that can be stopped from t on.
    // The recurrence looks only to the right of t, where the numbers are already replaced.
    for t in (0..n).rev() {
        let by_waiting = at(&table, t + 1);
        let by_raising = table[t] + at(&table, t + active + rest);
        table[t] = by_waiting.max(by_raising);
    }
    println!("{}", total - table[0]);
}

/// After the last second there is nothing to stop.
fn at(table: &[u32], t: usize) -> u32 {
    table.get(t).copied().unwrap_or(0)
}

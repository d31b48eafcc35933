//! Shield, the plain way: whenever the shield is ready, try both waiting and raising it.
//! That is exponential in N.
//!
//! Verdict: TLE

use proconio::input;

fn main() {
    input! { n: usize, active: usize, rest: usize, asteroids: [usize; n] }
    println!("{}", fewest_hits(&asteroids, active, rest));
}

pub fn fewest_hits(asteroids: &[usize], active: usize, rest: usize) -> usize {
    let mut fewest = usize::MAX;
    // Each unfinished schedule: the second at which the shield is ready, and the hits so far.
    let mut schedules = vec![(0, 0)];
    while let Some((second, hits)) = schedules.pop() {
        if second >= asteroids.len() {
            fewest = fewest.min(hits);
            continue;
        }
        let mut while_resting = 0;
        for t in second + active..second + active + rest {
            if t < asteroids.len() {
                while_resting += asteroids[t];
            }
        }
        schedules.push((second + 1, hits + asteroids[second]));
        schedules.push((second + active + rest, hits + while_resting));
    }
    fewest
}

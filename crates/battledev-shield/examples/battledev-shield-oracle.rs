//! The largest inputs, served to the runner with the rest of the oracle.

#[path = "../tests/oracle/mod.rs"]
mod oracle;

use kit::Largest;
use oracle::ORACLE;

fn main() -> std::process::ExitCode {
    kit::serve(&ORACLE, largest)
}

const N: usize = 500_000;

fn largest() -> Vec<Largest> {
    let mut rng = kit::Rng::with_seed(1);
    let random: Vec<usize> = (0..N).map(|_| rng.usize(..3990)).collect();
    // As many digits as a sum of 10^9 allows: the most for a reader of lines to hold.
    let mut longest = [vec![1000; N - 55_555], vec![10_000; 55_555]].concat();
    rng.shuffle(&mut longest);
    let case = |name, counts: &[usize], active, rest| {
        let input = format!("{N} {active} {rest}\n{}\n", kit::spaced(counts));
        Largest::new(name, input, fewest_hits(counts, active, rest))
    };
    vec![
        case("short-cycle", &random, 1, 1),
        case("long-cycle", &random, N / 4, N / 4),
        case("longest-line", &longest, 120, 40),
    ]
}

/// The brute force is too slow here. This goes forwards and counts hits, unlike the solution.
fn fewest_hits(counts: &[usize], active: usize, rest: usize) -> usize {
    let mut before = vec![0; N + 1];
    for t in 0..N {
        before[t + 1] = before[t] + counts[t];
    }
    let mut hits = vec![usize::MAX; N + 1];
    hits[0] = 0;
    for t in 0..N {
        let (down, ready) = (N.min(t + active), N.min(t + active + rest));
        hits[t + 1] = hits[t + 1].min(hits[t] + counts[t]);
        hits[ready] = hits[ready].min(hits[t] + before[ready] - before[down]);
    }
    hits[N]
}

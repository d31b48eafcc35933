//! Random showers, answered by trying every schedule.

#[allow(dead_code)]
mod approaches {
    #[cfg(test)]
    pub mod add_up_each_window;
    pub mod try_every_schedule;
}

use kit::proptest::prelude::*;
use kit::{Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .largest(largest)
    .malformed(malformed)
    .attempt_checker(either_start)
    .sizes(&[40, 25_000, 50_000, 100_000, N], sized);
kit::main!(ORACLE);

const N: usize = 500_000;

fn inputs() -> BoxedStrategy<String> {
    let span = || prop_oneof![3 => 0..3_usize, 1 => 0..16_usize];
    (prop::collection::vec(0..20_u32, 1..=16), span(), span())
        .prop_map(|(counts, active, rest)| {
            let n = counts.len();
            format!(
                "{n} {} {}\n{}\n",
                active % n + 1,
                rest % n + 1,
                kit::spaced(counts)
            )
        })
        .boxed()
}

fn brute_force(input: &str) -> String {
    let numbers = kit::numbers(input);
    let fewest = approaches::try_every_schedule::fewest_hits(&numbers[3..], numbers[1], numbers[2]);
    kit::lines([fewest])
}

/// Only our reading says that the shield cannot be raised before the first second.
fn either_start(input: &str, answer: &str) -> Result<(), String> {
    let numbers = kit::numbers(input);
    let (active, rest, counts) = (numbers[1], numbers[2], &numbers[3..]);
    let from = |early: usize| forwards(&[&vec![0; early], counts].concat(), active, rest);
    let right = [from(0), from(active - 1)].map(|hits| hits.to_string());
    let accepted = right.iter().any(|hits| hits == answer);
    accepted
        .then_some(())
        .ok_or("that is not the fewest hits".into())
}

fn text(counts: &[usize], active: usize, rest: usize) -> String {
    format!(
        "{} {active} {rest}\n{}\n",
        counts.len(),
        kit::spaced(counts)
    )
}

fn random_counts(n: usize) -> Vec<usize> {
    let mut rng = kit::Rng::with_seed(1);
    (0..n).map(|_| rng.usize(..3990)).collect()
}

fn sized(n: usize) -> String {
    text(&random_counts(n), n / 4, n / 4)
}

fn largest() -> Vec<Largest> {
    // As many digits as a sum of 10^9 allows: the most for a reader of lines to hold.
    let mut longest = [vec![1000; N - 55_555], vec![10_000; 55_555]].concat();
    kit::Rng::with_seed(1).shuffle(&mut longest);
    // The sum is 10^9, and one use of the shield can stop only one of three huge counts.
    let mut huge = vec![0; N];
    (huge[1], huge[N / 2], huge[N - 1]) = (333_333_332, 333_333_335, 333_333_333);
    let case = |name, counts: &[usize], active, rest| {
        Largest::new(
            name,
            text(counts, active, rest),
            forwards(counts, active, rest),
        )
    };
    vec![
        case("long-cycle", &random_counts(N), N / 4, N / 4),
        case("short-cycle", &random_counts(N), 1, 1),
        case("longest-line", &longest, 120, 40),
        case("three-huge-counts", &huge, 2, N),
    ]
}

/// For where the brute force is too slow. It goes forwards and counts hits, unlike the solution.
fn forwards(counts: &[usize], active: usize, rest: usize) -> usize {
    let n = counts.len();
    let mut before = vec![0; n + 1];
    for t in 0..n {
        before[t + 1] = before[t] + counts[t];
    }
    let mut hits = vec![usize::MAX; n + 1];
    hits[0] = 0;
    for t in 0..n {
        let (down, ready) = (n.min(t + active), n.min(t + active + rest));
        hits[t + 1] = hits[t + 1].min(hits[t] + counts[t]);
        hits[ready] = hits[ready].min(hits[t] + before[ready] - before[down]);
    }
    hits[n]
}

fn malformed() -> Vec<Malformed> {
    vec![
        ("".into(), "end of input"),
        ("4000000000 1 1\n1\n".into(), "N must be from 1 to 500000"),
        ("2 0 1\n1 1\n".into(), "A and C must be"),
        ("2 1 3\n1 1\n".into(), "A and C must be"),
        ("2 1 1\n".into(), "counts are missing"),
        ("2 1 1\n1\n".into(), "end of input"),
        ("2 1 1\n1 1 1\n".into(), "more than N counts"),
        ("2 1 1\n1 -1\n".into(), "`-1`"),
        ("2 1 1\n4294967295 1\n".into(), "more than 10^9"),
    ]
}

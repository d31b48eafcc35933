//! Random showers, answered by trying every schedule.

#[allow(dead_code)]
mod approaches {
    #[cfg(test)]
    pub mod add_up_each_window;
    #[cfg(test)]
    pub mod one_array;
    pub mod try_every_schedule;
}

use kit::proptest::prelude::*;
use kit::{Bounds, Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .bounds(bounds)
    .largest(largest)
    .malformed(malformed)
    .checker(|input, answer| check(input, answer, false))
    .attempt_checker(|input, answer| check(input, answer, true))
    .sizes(&[40, 25_000, 50_000, 100_000, N], sized);
kit::main!(ORACLE);

const N: usize = 500_000;

fn inputs() -> BoxedStrategy<String> {
    let span = || prop_oneof![3 => 0..3_usize, 1 => 0..16_usize];
    (
        prop::collection::vec(prop_oneof![1 => Just(0), 5 => 0..20_u32], 1..=16),
        span(),
        span(),
    )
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

/// The statement does not say if the shield may be raised before the first second. We say no.
fn check(input: &str, answer: &str, may_start_early: bool) -> Result<(), String> {
    let numbers = kit::numbers(input);
    let active = numbers[1];
    let rest = numbers[2];
    let counts = &numbers[3..];
    let is_right = |early: usize| {
        answer == forwards(&[&vec![0; early], counts].concat(), active, rest).to_string()
    };
    if is_right(0) {
        Ok(())
    } else if !is_right(active - 1) {
        Err("that is not the fewest hits".into())
    } else if may_start_early {
        Ok(())
    } else {
        Err("the shield cannot be raised before the first second".into())
    }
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

fn bounds(input: &str, bounds: &mut Bounds) {
    let numbers = kit::numbers(input);
    let (sizes, counts) = numbers.split_at(3);
    for (name, &size) in ["N", "A", "C"].into_iter().zip(sizes) {
        bounds.value(name, size, 1..=N);
    }
    bounds.each("count", counts.to_vec(), 0..=1_000_000_000);
    bounds.value("sum", counts.iter().sum(), 0..=1_000_000_000);
    for corner in [[N, N, N], [N, 1, 1], [N, 1, N]] {
        bounds.shape(&format!("N, A and C of {corner:?}"), sizes == corner);
    }
}

fn largest() -> Vec<Largest> {
    // This is the longest line that a sum of 10^9 allows. It tests programs that read a whole line.
    let mut longest = [vec![1000; N - 55_555], vec![10_000; 55_555]].concat();
    kit::Rng::with_seed(1).shuffle(&mut longest);
    let sparse = |counts: &[(usize, usize)]| {
        let mut all = vec![0; N];
        counts.iter().for_each(|&(t, count)| all[t] = count);
        all
    };
    // The rest is just short enough for the first second and the last to be covered.
    let both_ends = sparse(&[(0, 499_999_995), (N / 2, 7), (N - 1, 499_999_998)]);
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
        case("middling-cycle", &random_counts(N / 5), 120, 40),
        // Only one second can be covered, so nearly 10^9 asteroids hit.
        case("longest-line", &longest, 1, N),
        // No input has a greater answer, so an "infinity" that is too small shows here.
        case("most-hits", &[2000].repeat(N), 1, N),
        case("first-and-last-second", &both_ends, 1, N - 2),
        case("all-at-most", &sparse(&[(N - 1, 1_000_000_000)]), N, N),
        // Work that is done A times for each whole window takes longest when A is N / 2.
        case("half-covered", &[3, 0, 1, 2].repeat(N / 4), N / 2, 1),
        // Every result is 0. If 0 also means "not computed yet", a recursion takes exponential time.
        case("no-asteroid", &[0; 200], 1, 1),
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
        let down = n.min(t + active);
        let ready = n.min(t + active + rest);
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

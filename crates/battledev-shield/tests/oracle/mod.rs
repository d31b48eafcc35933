//! Random showers, and the plain approach: try every schedule.

use kit::Oracle;
use proptest::prelude::*;

pub const ORACLE: Oracle = Oracle {
    inputs,
    brute_force,
    checker: None,
};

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
    kit::lines([fewest_hits(&numbers[3..], numbers[1], numbers[2])])
}

fn fewest_hits(counts: &[usize], active: usize, rest: usize) -> usize {
    let Some((now, later)) = counts.split_first() else {
        return 0;
    };
    let while_resting: usize = counts.iter().skip(active).take(rest).sum();
    let ready_again = counts.get(active + rest..).unwrap_or_default();
    let raise = while_resting + fewest_hits(ready_again, active, rest);
    raise.min(now + fewest_hits(later, active, rest))
}

//! Looks for a smaller input that fails too.

use super::{case_runner::CaseRunner, failure::Failure, helper::Helper, random};
use crate::model::outcome::{CaseResult, Outcome};
use crate::run::{oracle::Oracle, parallel::Cancel};
use std::collections::HashMap;
use std::ops::Range;
use std::time::{Duration, Instant};

pub const PATIENCE: Duration = Duration::from_secs(8);

/// Replaces a random input that fails with the smallest such input that is found in time.
/// `left` holds the indices of the seed's inputs, starting with the input that failed.
pub fn shrink(
    runner: &CaseRunner,
    failure: &mut CaseResult,
    seed: u64,
    left: Range<usize>,
    cancel: Cancel,
) -> Result<(), Failure> {
    let start = Instant::now();
    let is_late = || start.elapsed() > PATIENCE;
    let cancel = &|| is_late() || cancel();
    let searched = match (&runner.suite.generator, &runner.suite.oracle) {
        (Some(generator), _) => {
            let seeds = left.skip(1).map(|index| seed.wrapping_add(index as u64));
            try_other_seeds(runner, generator, failure, seeds, cancel)
        }
        (None, Some(oracle)) => {
            failure.case.name += ", shrunk";
            oracle.random(runner.rules.interpretation, seed, left.start)?;
            simplify(runner, oracle, failure, seed, cancel)
        }
        (None, None) => Ok(()),
    };
    match searched {
        // A run that is cut short for lack of time ends with this error.
        Err(Failure::Setup(_)) if is_late() => Ok(()),
        other => other,
    }
}

/// An oracle knows how to make an input simpler and keep it legal.
fn simplify(
    runner: &CaseRunner,
    oracle: &Oracle,
    smallest: &mut CaseResult,
    seed: u64,
    cancel: Cancel,
) -> Result<(), Failure> {
    let mut known = HashMap::from([(smallest.case.input.clone(), true)]);
    let mut failed = true;
    while !cancel()
        && let Some(input) = oracle.simpler(runner.rules.interpretation, failed)?
    {
        // Most steps give a text that was already judged.
        if let Some(&verdict) = known.get(&input) {
            failed = verdict;
            continue;
        }
        let answered = runner.suite.answered(seed, input, cancel)?;
        let mut simpler = smallest.case.clone();
        simpler.input = answered.input;
        simpler.expected = answered.expected;
        let result = runner.judge(simpler, cancel)?;
        failed = result.outcome.fault.is_some();
        known.insert(result.case.input.clone(), failed);
        if failed && result.case.input.len() <= smallest.case.input.len() {
            *smallest = result;
        }
    }
    Ok(())
}

/// A plain generator cannot simplify an input. So the smaller inputs of other seeds are judged.
fn try_other_seeds(
    runner: &CaseRunner,
    generator: &Helper,
    smallest: &mut CaseResult,
    seeds: impl Iterator<Item = u64>,
    cancel: Cancel,
) -> Result<(), Failure> {
    let suite = runner.suite;
    for seed in seeds {
        let input = random::generate(generator, seed, cancel)?;
        if input.len() >= smallest.case.input.len() {
            continue;
        }
        let smaller = suite.answered(seed, input, cancel)?;
        let result = runner.judge(smaller.fed_by(smallest.case.feed), cancel)?;
        if result.outcome.fault.is_some() {
            *smallest = result;
        }
    }
    Ok(())
}

/// Whether a program ends and prints in the same way on every sample and on a random input.
/// Such a program is broken on any input, so a smaller input would teach nothing.
pub fn fails_all_alike(
    runner: &CaseRunner,
    first: &Outcome,
    cancel: Cancel,
) -> Result<bool, Failure> {
    let mut cases = runner.suite.samples_if_any()?;
    cases.retain(|case| runner.rules.can_fail_on(case));
    cases.push(
        runner
            .suite
            .random(runner.rules.interpretation, 0, 0, cancel)?,
    );
    for case in cases {
        let feed = runner.rules.feeds(&case)[0];
        let Outcome { fault, run, .. } = runner.judge(case.fed_by(feed), cancel)?.outcome;
        if fault.is_none() || run.status != first.run.status || run.stdout != first.run.stdout {
            return Ok(false);
        }
    }
    Ok(true)
}

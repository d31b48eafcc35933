//! Times a program on one case, for `bench`. The answer of every timed run is checked.

use super::case_runner::{self, CaseRunner};
use super::failure::Failure;
use crate::compile::{compilers::rustc::Rustc, program::Program};
use crate::model::case::Case;
use crate::model::outcome::{CaseResult, WhichRun};
use crate::run::{parallel::NEVER, process::Job};
use std::time::{Duration, Instant};

const LEAST_RUNS: usize = 11;
const TIME_PER_FEED: Duration = Duration::from_secs(1);

/// Results whose time is the median of many runs.
pub struct Timed {
    /// One result, or two if the program fares differently from a file and from a pipe.
    pub results: Vec<CaseResult>,
    /// The median time of a program that does nothing.
    pub baseline: Duration,
}

pub fn time(runner: &CaseRunner, case: Case) -> Result<Timed, Failure> {
    let workspace = runner.suite.workspace;
    let empty = Program::binary(Rustc::at(workspace, None)?.empty_program(workspace)?);
    let mut baselines = Vec::new();
    let mut results = Vec::new();
    for feed in runner.rules.feeds(&case) {
        let case = case.clone().fed_by(feed);
        let result = time_one_feed(runner, case, &empty, &mut baselines)?;
        results = match results.pop() {
            Some(from_file) => case_runner::merged(from_file, result),
            None => vec![result],
        };
    }
    Ok(Timed {
        results,
        baseline: median(baselines),
    })
}

/// Adds each time of the empty program to `baselines`.
fn time_one_feed(
    runner: &CaseRunner,
    case: Case,
    empty: &Program,
    baselines: &mut Vec<Duration>,
) -> Result<CaseResult, Failure> {
    let mut result = runner.judge(case, NEVER)?;
    if result.outcome.fault.is_some() {
        return Ok(result);
    }
    let start = Instant::now();
    let mut times = Vec::new();
    // The two programs take turns, so that a busy moment of the machine slows both alike.
    while times.len() < LEAST_RUNS || start.elapsed() < TIME_PER_FEED {
        let mut outcome = runner.run_once(&result.case, NEVER)?;
        if outcome.fault.is_some() {
            outcome.which_run = WhichRun::Repeat(times.len() + 2);
            return Ok(CaseResult { outcome, ..result });
        }
        times.push(outcome.run.time);
        let job = Job {
            program: empty,
            ..runner.job(&result.case, NEVER)
        };
        baselines.push(job.run(&runner.suite.launchers)?.time);
    }
    result.outcome.run.time = median(times);
    runner.rules.apply_to_a_median(&mut result.outcome);
    Ok(result)
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times.get(times.len() / 2).copied().unwrap_or_default()
}

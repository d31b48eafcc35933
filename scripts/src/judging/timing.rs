//! Times a solution on its largest inputs, for `bench`. The answer of every timed run is checked.

use super::case_runner::{self, CaseRunner};
use super::{
    failure::Failure,
    rules::{Rules, loose_guard},
    suite::Suite,
};
use crate::compile::{compilers::Builder, compilers::rustc::Rustc, program::Program};
use crate::model::case::{Case, Feed};
use crate::model::judge::Form;
use crate::model::outcome::{CaseFault, CaseResult, Excess, Figure, Limit, Origin, WhichRun};
use crate::run::{memory::Meter, parallel::NEVER, process::Job};
use anyhow::Context;
use std::time::{Duration, Instant};

const LEAST_RUNS: usize = 11;
const TIME_PER_CASE: Duration = Duration::from_secs(1);

pub struct Timer<'a> {
    runner: CaseRunner<'a>,
    /// The program that does nothing.
    empty: Program,
}

/// A result whose time is the median of many runs.
pub struct Timed {
    pub result: CaseResult,
    /// The median time of the program that does nothing.
    pub baseline: Duration,
}

impl<'a> Timer<'a> {
    pub fn new(
        suite: &'a Suite,
        program: &'a Program,
        rules: &'a Rules,
    ) -> Result<Timer<'a>, Failure> {
        let workspace = suite.workspace;
        let builder = Builder::new(workspace, suite.problem, rules.role);
        let meter = Meter::new(&builder, program, loose_guard(rules.stack_kb))?;
        let runner = CaseRunner {
            suite,
            program,
            form: Form::Source,
            rules,
            meter: Some(meter.context("working memory cannot be measured on this system")?),
        };
        let empty = Program::binary(Rustc::at(workspace, None)?.empty_program(workspace)?);
        Ok(Timer { runner, empty })
    }

    /// Gives one result, or two if the solution fares differently from a file and from a pipe.
    pub fn time(&self, case: &Case) -> Result<Vec<Timed>, Failure> {
        let from_file = self.time_one_feed(case.clone().fed_by(Feed::File))?;
        let from_pipe = self.time_one_feed(case.clone().fed_by(Feed::Pipe))?;
        let baseline = from_file.baseline.max(from_pipe.baseline);
        let results = case_runner::merged(from_file.result, from_pipe.result);
        let timed = |result| Timed { result, baseline };
        Ok(results.into_iter().map(timed).collect())
    }

    fn time_one_feed(&self, case: Case) -> Result<Timed, Failure> {
        let runner = &self.runner;
        let mut result = runner.judge(case, NEVER)?;
        if result.outcome.fault.is_some() {
            return Err(Failure::of_case(result));
        }
        let start = Instant::now();
        let mut times = Vec::new();
        let mut baselines = Vec::new();
        // The two programs take turns, so that a busy moment of the machine slows both alike.
        while times.len() < LEAST_RUNS || start.elapsed() < TIME_PER_CASE {
            let mut outcome = runner.run_once(&result.case, NEVER)?;
            if outcome.fault.is_some() {
                outcome.which_run = WhichRun::Repeat(times.len() + 2);
                result.outcome = outcome;
                return Err(Failure::of_case(result));
            }
            times.push(outcome.run.time);
            let job = Job {
                program: &self.empty,
                ..runner.job(&result.case, NEVER)
            };
            baselines.push(job.run(&runner.suite.launchers)?.time);
        }
        result.outcome.run.time = median(times);
        let budget_ms = runner.suite.problem.facts.time_ms;
        if result.outcome.run.time > Duration::from_millis(budget_ms) {
            result.outcome.fault = Some(CaseFault::Over(Excess {
                figure: Figure::Time,
                limit: Limit {
                    most: budget_ms,
                    origin: Origin::Budget,
                },
            }));
        }
        Ok(Timed {
            result,
            baseline: median(baselines),
        })
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

//! `stress`: looks for a failure on new random inputs.

use super::judge;
use crate::compile::workspace::Workspace;
use crate::judging::plan::{AfterFailure, Plan, Stage};
use crate::judging::{request::Request, submission::Submission};
use crate::model::problem::{Example, Problem};
use crate::run::parallel::NEVER;
use crate::show::{terminal, words};
use anyhow::{Result, ensure};
use std::{path::PathBuf, time::UNIX_EPOCH};

#[derive(clap::Args)]
pub struct Stress {
    problem: Option<String>,
    /// A file that `try` takes, in place of the crate's solution
    attempt: Option<PathBuf>,
    /// A program that prints one input. Its first argument is the seed [default: the oracle]
    #[arg(long = "gen", value_name = "FILE")]
    generator: Option<PathBuf>,
    /// A program that answers that input, however slowly [default: the oracle, if there is one]
    #[arg(long, value_name = "FILE")]
    brute: Option<PathBuf>,
    /// How many random inputs to try
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// The same seed gives the same inputs [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
}

pub fn stress(workspace: &Workspace, options: &Stress) -> Result<bool> {
    let name = options.problem.as_deref();
    let (problem, attempt) = &super::one_and_a_word(workspace, name, options.attempt.as_deref())?;
    ensure!(
        options.generator.is_some() || problem.has(Example::Oracle),
        "this problem has no oracle to make inputs: give --gen, or run `just new {} --oracle`",
        problem.name
    );
    let report = judge::aloud(&Request {
        workspace,
        problem,
        submission: &Submission::either(problem, attempt.as_deref())?,
        plan: &plan(workspace, problem, options)?,
        cancel: NEVER,
    });
    terminal::say(&words::total(report.counts));
    Ok(report.has_passed())
}

fn plan(workspace: &Workspace, problem: &Problem, options: &Stress) -> Result<Plan> {
    // This seed fits the `int` of a generator in C.
    let new_seed = UNIX_EPOCH.elapsed()?.subsec_nanos().into();
    let random = Stage::Random {
        count: options.count as usize,
        seed: options.seed.unwrap_or(new_seed),
    };
    let stages = if options.generator.is_some() || options.brute.is_some() {
        vec![random]
    } else if workspace.has_samples(problem)? {
        vec![Stage::Samples, Stage::Largest, random]
    } else {
        vec![Stage::Largest, random]
    };
    Ok(Plan {
        generator: options.generator.clone(),
        brute_force: options.brute.clone(),
        ..Plan::new(stages, AfterFailure::LookForASmallerInput)
    })
}

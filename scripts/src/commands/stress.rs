//! `stress`: judges a crate's solution against a brute force, on new random inputs.

use crate::compile::workspace::Workspace;
use crate::judging::plan::{AfterFailure, Plan, Stage};
use crate::judging::{pipeline::Request, submission::Submission};
use crate::model::problem::Example;
use crate::show::{reporter, terminal, words};
use crate::{model::samples, run::parallel::NEVER};
use anyhow::{Result, ensure};
use std::{path::PathBuf, time::UNIX_EPOCH};

#[derive(clap::Args)]
pub struct Stress {
    problem: Option<String>,
    /// A program that prints one input. Its first argument is the seed
    #[arg(long = "gen", value_name = "FILE", requires = "brute")]
    generator: Option<PathBuf>,
    /// A program that answers that input, however slowly
    #[arg(long, value_name = "FILE", requires = "generator")]
    brute: Option<PathBuf>,
    /// How many random inputs to try
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// The same seed gives the same inputs [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
}

pub fn stress(workspace: &Workspace, options: &Stress) -> Result<bool> {
    let problem = &super::one(workspace, options.problem.as_deref())?;
    // This seed fits the `int` of a generator in C.
    let new_seed = UNIX_EPOCH.elapsed()?.subsec_nanos().into();
    let (count, seed) = (options.count as usize, options.seed.unwrap_or(new_seed));
    let mut plan = Plan::attempt(count, seed, AfterFailure::LookForASmallerInput);
    plan.helpers = options.generator.clone().zip(options.brute.clone());
    if plan.helpers.is_some() {
        plan.stages = vec![Stage::Random { count, seed }];
    } else {
        ensure!(
            problem.has(Example::Oracle),
            "this problem has no oracle: give --gen and --brute, or run `just new {} --oracle`",
            problem.name
        );
    }
    // A problem with no samples yet can still be stressed.
    if samples::whole_pairs(&workspace.samples(&problem.name))?.is_empty() {
        plan.stages.retain(|stage| *stage != Stage::Samples);
    }
    let report = reporter::in_full(&Request {
        workspace,
        problem,
        submission: &Submission::solution(problem),
        plan: &plan,
        cancel: NEVER,
    });
    terminal::say(&words::total(report.counts));
    Ok(report.has_passed())
}

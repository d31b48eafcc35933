//! `stress`: looks for a failure on new random inputs.

use super::judge;
use crate::compile::workspace::Workspace;
use crate::judging::{helper_file, plan::Plan, request::Request, submission::Submission};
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
    /// A program that prints one input. Its first argument is the seed
    /// [default: the crate's gen.<ext>, or else its oracle]
    #[arg(long = "gen", value_name = "FILE")]
    generator: Option<PathBuf>,
    /// A program that answers that input, however slowly
    /// [default: the crate's brute.<ext>, or else its oracle]
    #[arg(long, value_name = "FILE")]
    brute: Option<PathBuf>,
    /// How many random inputs to try
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// The same seed gives the same inputs [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// Judge a debug build, with run-time checks and no limits
    #[arg(long)]
    debug: bool,
}

pub fn stress(workspace: &Workspace, options: &Stress) -> Result<bool> {
    let name = options.problem.as_deref();
    let (problem, attempt) = &super::one_and_a_word(workspace, name, options.attempt.as_deref())?;
    let mut submission = Submission::either(problem, attempt.as_deref())?;
    submission.options.debug = options.debug;
    let report = judge::aloud(&Request {
        workspace,
        problem,
        submission: &submission,
        plan: &plan(problem, options)?,
        cancel: NEVER,
    });
    terminal::say(&words::total(report.counts));
    Ok(report.has_passed())
}

fn plan(problem: &Problem, options: &Stress) -> Result<Plan> {
    let helper = |flag: &Option<PathBuf>, stem: &str| match flag {
        Some(file) => Ok(Some(file.clone())),
        None => helper_file::find(problem, stem),
    };
    let generator = helper(&options.generator, "gen")?;
    let brute_force = helper(&options.brute, "brute")?;
    ensure!(
        generator.is_some() || problem.has(Example::Oracle),
        "this problem has nothing to make inputs: put a generator such as gen.py in crates/{}/, \
         give --gen, or run `{}`",
        problem.name,
        words::command(&format!("new {} --oracle", problem.name))
    );
    // This seed fits the `int` of a generator in C.
    let new_seed = UNIX_EPOCH.elapsed()?.subsec_nanos().into();
    let seed = options.seed.unwrap_or(new_seed);
    let count = options.count as usize;
    Ok(Plan::for_stress(count, seed, generator, brute_force))
}

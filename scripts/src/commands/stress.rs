//! `stress`: looks for a failure on new random inputs.

use super::judge;
use crate::compile::workspace::Workspace;
use crate::judging::plan::{Helpers, Plan};
use crate::judging::{helper_file, request::Request, submission::Submission};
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
    let report = judge::with_each_case(&Request {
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
    let given = Helpers {
        generator: options.generator.clone(),
        brute_force: options.brute.clone(),
    };
    // This seed fits the `int` of a generator in C.
    let new_seed = UNIX_EPOCH.elapsed()?.subsec_nanos().into();
    let seed = options.seed.unwrap_or(new_seed);
    Ok(Plan::for_stress(
        options.count as usize,
        seed,
        helpers(problem, given)?,
    ))
}

/// The given helpers, or else the crate's own. It is an error if nothing can make inputs.
fn helpers(problem: &Problem, given: Helpers) -> Result<Helpers> {
    let helper = |given: Option<PathBuf>, stem: &str| match given {
        Some(file) => Ok(Some(file)),
        None => helper_file::find(problem, stem),
    };
    let helpers = Helpers {
        generator: helper(given.generator, "gen")?,
        brute_force: helper(given.brute_force, "brute")?,
    };
    ensure!(
        helpers.generator.is_some() || problem.has(Example::Oracle),
        "this problem has nothing to make inputs: put a generator such as gen.py in crates/{}/, \
         or run `{}`",
        problem.name,
        words::command(&format!("new {} --oracle", problem.name))
    );
    Ok(helpers)
}

/// A `--count` asks for the random inputs of `stress`. Without it, only an oracle gives any.
pub(super) fn helpers_for(problem: &Problem, count: Option<usize>) -> Result<Helpers> {
    match count {
        Some(1..) => helpers(problem, Helpers::default()),
        _ => Ok(Helpers::default()),
    }
}

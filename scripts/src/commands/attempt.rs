//! `try`: judges an attempt. If the attempt fails, this looks for a small input that shows why.

use super::watch::watch;
use super::{judge, stress};
use crate::compile::workspace::Workspace;
use crate::judging::plan::Plan;
use crate::judging::request::Request;
use crate::judging::submission::{Source, Submission};
use crate::model::role::Role;
use crate::model::{language::Language, problem::Problem};
use crate::run::parallel::{Cancel, NEVER};
use crate::show::{terminal, words};
use anyhow::{Result, bail, ensure};
use std::{ffi::OsString, path::PathBuf, time::Duration};

const RANDOM_INPUTS: usize = 500;

#[derive(clap::Args)]
pub struct Try {
    problem: Option<String>,
    /// A .rs, .py, .c, .cpp, .js or .php file
    #[arg(conflicts_with = "command")]
    attempt: Option<PathBuf>,
    /// Any program and its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Run only this case or file. A file with no .out is timed, but its answer is not checked
    #[arg(long, value_name = "NAME OR FILE")]
    case: Option<PathBuf>,
    /// Also judge the pairs in FOLDER/<crate>/, or else in FOLDER itself
    #[arg(long, value_name = "FOLDER")]
    samples: Vec<PathBuf>,
    /// Try this many random inputs, made as `stress` makes them [default: 500 from an oracle]
    #[arg(long, conflicts_with = "case")]
    count: Option<usize>,
    /// The same seed gives the same inputs
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    timeout: Timeout,
    /// Hold a Rust attempt to our budget, and not only to the judge's limits
    #[arg(long)]
    budget: bool,
    /// Judge a debug build, with run-time checks and no limits
    #[arg(long, conflicts_with_all = ["budget", "command"])]
    debug: bool,
    /// Judge the file again at each save
    #[arg(long, conflicts_with = "command")]
    watch: bool,
}

#[derive(clap::Args)]
pub struct Timeout {
    /// Replace the time limit by this many seconds for each input. It does not apply to Rust
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    timeout: Option<u64>,
}

impl Timeout {
    pub fn duration(&self) -> Option<Duration> {
        // A huge timeout would overflow the clock, so it is cut to one year.
        let seconds = self.timeout?.min(365 * 24 * 60 * 60);
        Some(Duration::from_secs(seconds))
    }
}

pub fn attempt(workspace: &Workspace, options: &Try) -> Result<bool> {
    let name = options.problem.as_deref();
    let file = options.attempt.as_deref();
    let (problem, file) = super::one_and_a_word(workspace, name, file)?;
    let mut submission = match (&file, &options.command[..]) {
        (Some(file), []) => {
            fs_err::metadata(file)?;
            Submission::attempt(file)?
        }
        (None, [_, ..]) => Submission::new(Source::Command(options.command.clone()), Role::Command),
        _ => bail!("give either a file to judge, or a command after `--`"),
    };
    let is_rust = submission.role == Role::Attempt(Language::Rust);
    ensure!(
        is_rust || !options.budget,
        "--budget applies only to a Rust file"
    );
    submission.options.budget = options.budget;
    submission.options.debug = options.debug;
    submission.options.timeout = options.timeout.duration();

    let mut plan = match &options.case {
        Some(case) => Plan::for_one_case(case.clone()),
        None => Plan::for_try(options.count.unwrap_or(RANDOM_INPUTS), options.seed)
            .with_helpers(stress::helpers_for(&problem, options.count)?),
    };
    plan.folders = options.samples.clone();

    let round = |workspace: &Workspace, problem: &Problem, cancel: Cancel| {
        let report = judge::with_each_case(&Request {
            workspace,
            problem,
            submission: &submission,
            plan: &plan,
            cancel,
        });
        if !cancel() {
            terminal::say(&words::total(report.counts));
        }
        Ok(report.has_passed())
    };
    match &file {
        Some(file) if options.watch => watch(workspace, &problem, file, &plan, round),
        _ => round(workspace, &problem, NEVER),
    }
}

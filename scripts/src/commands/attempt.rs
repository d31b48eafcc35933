//! `try` and `stress`: judge a program on fixed inputs, then hunt for a small one that fails it.

use super::watch::watch;
use crate::build::{rustc::Rustc, workspace::Workspace};
use crate::judging::entrant::{self, DEFAULT_TIMEOUT, Entrant};
use crate::judging::hunt::{self, Aim, Hunt};
use crate::judging::{tally::Tally, trial::Trial};
use crate::model::outcome::Standard;
use crate::run::parallel::GiveUp;
use crate::show::{report, terminal};
use anyhow::{Result, ensure};
use clap::value_parser;
use std::time::{Duration, UNIX_EPOCH};
use std::{ffi::OsString, path::PathBuf};

#[derive(clap::Args)]
pub struct Try {
    problem: String,
    /// A .rs, .py, .c, .cpp, .js or .php file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    attempt: Option<PathBuf>,
    /// Any program and its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Run only this sample, largest input, saved input or file
    #[arg(long, value_name = "NAME OR FILE")]
    case: Option<PathBuf>,
    /// Also judge the pairs in FOLDER/<crate>/, or else in FOLDER itself
    #[arg(long, value_name = "FOLDER")]
    samples: Vec<PathBuf>,
    /// How many random inputs to try
    #[arg(long, default_value_t = 500)]
    count: usize,
    /// The same seed gives the same inputs
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Seconds that a program not in Rust may take on one input
    #[arg(long, default_value_t = DEFAULT_TIMEOUT.as_secs(), value_parser = value_parser!(u64).range(1..))]
    timeout: u64,
    /// Hold a Rust attempt to our budget, and not only to the statement's limit
    #[arg(long)]
    budget: bool,
    /// Judge the file again at each save
    #[arg(long, conflicts_with = "command")]
    watch: bool,
}

#[derive(clap::Args)]
pub struct Stress {
    problem: String,
    /// How many random inputs to try
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    count: u32,
    /// The same seed gives the same inputs [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
}

pub fn attempt(workspace: &Workspace, options: &Try) -> Result<bool> {
    let problem = &super::one(workspace, &options.problem)?;
    let timeout = Duration::from_secs(options.timeout);
    let standard = match &options.attempt {
        Some(file) => fs_err::metadata(file)
            .map_err(Into::into)
            .and(entrant::standard_for(file, options.budget, timeout))?,
        None => Standard::Timeout(timeout),
    };
    ensure!(
        !options.budget || standard != Standard::Timeout(timeout),
        "--budget applies only to a Rust file"
    );
    let trial = &Trial::open(workspace, problem)?;
    let round = |give_up: GiveUp| {
        terminal::say(&report::heading(problem, standard));
        let mut tally = Tally::default();
        tally.guard(|tally| {
            let entrant = &match &options.attempt {
                Some(file) => Entrant::file(trial, file, &Rustc::at(None)?, standard)?,
                None => Entrant::command(trial, options.command.clone(), timeout),
            };
            tally.warnings(&entrant.warnings);
            let mut hunt = Hunt {
                replay: Some(replay(options)),
                give_up,
                ..Hunt::new(trial, entrant, tally, Aim::SmallFailure)
            };
            match &options.case {
                Some(name) => hunt.cases(&trial.named(name, &options.samples)?).map(drop),
                None => hunt.all(&options.samples, options.count, options.seed),
            }
        })?;
        Ok(tally.close())
    };
    match &options.attempt {
        Some(file) if options.watch => watch(file, round),
        _ => round(&|| false),
    }
}

fn replay(options: &Try) -> [Vec<String>; 2] {
    let mut flags = Vec::from_iter(options.budget.then(|| "--budget".to_owned()));
    flags.extend(
        (options.timeout != DEFAULT_TIMEOUT.as_secs())
            .then(|| format!("--timeout={}", options.timeout)),
    );
    if let Some(file) = &options.attempt {
        return hunt::replay_of(&options.problem, file, flags);
    }
    flags.push("--".into());
    flags.extend(
        options
            .command
            .iter()
            .map(|word| word.display().to_string()),
    );
    [
        vec!["just".into(), "try".into(), options.problem.clone()],
        flags,
    ]
}

pub fn stress(workspace: &Workspace, options: &Stress) -> Result<bool> {
    let problem = &super::one(workspace, &options.problem)?;
    let seed = options
        .seed
        .unwrap_or(UNIX_EPOCH.elapsed()?.subsec_nanos().into());
    terminal::say(&report::heading(problem, Standard::Budget));
    let mut tally = Tally::default();
    tally.guard(|tally| {
        let trial = &Trial::open(workspace, problem)?;
        ensure!(
            trial.oracle.is_some(),
            "this problem has no oracle: `just new {} --oracle` starts one",
            problem.name
        );
        let entrant = &Entrant::solution(trial, &Rustc::at(None)?)?;
        tally.warnings(&entrant.warnings);
        Hunt::new(trial, entrant, tally, Aim::SmallFailure).all(&[], options.count as usize, seed)
    })?;
    Ok(tally.close())
}

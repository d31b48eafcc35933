//! `run` and `explain`: the answer to one input, as text or as a picture.

use crate::build::{program::Program, rustc::Rustc, workspace::Workspace};
use crate::judging::entrant::{DEFAULT_TIMEOUT, Entrant};
use crate::judging::trial::Trial;
use crate::model::outcome::{Fault, Outcome, Standard};
use crate::model::{case::Feed, problem::Problem, samples, site::ANY_OUTPUT_KB, text};
use crate::run::process::{Clock, Guard, Job};
use crate::run::referee::ANY_RESIDENT_KB;
use crate::show::{report, terminal};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Input {
    problem: String,
    file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    input: Input,
    /// Run this file, in any language that `try` takes, in place of our solution
    #[arg(long, value_name = "ATTEMPT")]
    with: Option<PathBuf>,
}

pub fn run(
    workspace: &Workspace,
    Run {
        input: options,
        with,
    }: &Run,
) -> Result<()> {
    let problem = &Problem::of(workspace.find(&options.problem)?)?;
    let input = match &options.file {
        Some(path) => text::read(path)?,
        None => {
            if io::stdin().is_terminal() {
                terminal::aside("Type the input, then Ctrl-D.");
            }
            text::read_from(io::stdin()).context("cannot read standard input")?
        }
    };
    let program = compile(
        workspace,
        problem,
        with.as_ref().unwrap_or(&problem.solution()),
    )?;
    let mut outcome = execute(workspace, problem, &program, &input)?;
    if with.is_none() {
        outcome = or_refusal(outcome)?;
    }
    // An attempt's author wants all that it printed, however it ended.
    terminal::aside(&outcome.run.stderr);
    terminal::product(&outcome.run.stdout)?;
    outcome
        .fault
        .as_ref()
        .map_or(Ok(()), |fault| bail!(report::cause(fault, &outcome)))
}

pub fn explain(workspace: &Workspace, options: &Input) -> Result<()> {
    let problem = &super::one(workspace, &options.problem)?;
    let progress = terminal::progress("building the picture".into());
    let Some(picture) = workspace.example(problem, "picture")? else {
        let page = problem.folder.join("README.md");
        let advice = format!(" Its page explains it: {}", terminal::path(&page));
        terminal::say(&format!(
            "This problem has no picture.{}",
            if page.exists() { &advice } else { "" }
        ));
        return Ok(());
    };
    drop(progress);
    let input = match &options.file {
        Some(path) => text::read(path)?,
        None => text::read(&samples::pairs_in(&workspace.samples(&problem.name))?[0].files[0])?,
    };
    // The solution refuses malformed input, so that a picture need not.
    or_refusal(execute(
        workspace,
        problem,
        &compile(workspace, problem, &problem.solution())?,
        &input,
    )?)?;
    let drawn = or_refusal(execute(
        workspace,
        problem,
        &Program::Rust(picture),
        &input,
    )?)?;
    terminal::say(&String::from_utf8_lossy(&drawn.run.stdout));
    Ok(())
}

fn compile(workspace: &Workspace, problem: &Problem, file: &Path) -> Result<Program> {
    let trial = Trial {
        workspace,
        problem,
        oracle: None,
    };
    Ok(Entrant::file(
        &trial,
        file,
        &Rustc::at(None)?,
        Standard::Timeout(DEFAULT_TIMEOUT),
    )?
    .referee
    .program)
}

/// No budget or limit applies.
fn execute(
    workspace: &Workspace,
    problem: &Problem,
    program: &Program,
    input: &str,
) -> Result<Outcome> {
    let (time, stack_kb) = (Clock::Wall(DEFAULT_TIMEOUT), problem.site.stack_kb);
    let guard = Guard {
        time,
        resident_kb: ANY_RESIDENT_KB,
        output_kb: ANY_OUTPUT_KB,
        stack_kb,
    };
    let input = text::without_leading_blank_lines(input);
    let run = Job {
        program,
        input,
        feed: Feed::File,
        guard,
        give_up: &|| false,
    }
    .run(workspace.store.scratch()?.path(), &[])?;
    Ok(Outcome::new(Fault::of_run(&run), run))
}

/// A run that succeeded, or the cause of its failure as one line.
fn or_refusal(outcome: Outcome) -> Result<Outcome> {
    match (&outcome.fault, last_message(&outcome.run.stderr)) {
        (None, _) => Ok(outcome),
        (Some(Fault::RuntimeError), Some(message)) => bail!(message),
        (Some(fault), _) => bail!(report::cause(fault, &outcome)),
    }
}

/// The message of a panic, or else the last line.
fn last_message(stderr: &str) -> Option<String> {
    match stderr.rsplit_once(" panicked at ") {
        Some((_, panic)) => {
            let lines = panic
                .lines()
                .skip(1)
                .take_while(|line| !line.starts_with("note: "));
            Some(lines.map(str::trim).join(" "))
        }
        None => stderr.trim().lines().last().map(String::from),
    }
}

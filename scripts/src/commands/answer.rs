//! `run` and `explain`: the answer to one input, as text or as a picture.

use crate::compile::compilers::cargo_programs;
use crate::compile::program::Program;
use crate::compile::workspace::Workspace;
use crate::judging::{causes, plan::Plan};
use crate::judging::{submission::Submission, suite::Suite};
use crate::model::outcome::Outcome;
use crate::model::problem::{Example, Problem};
use crate::model::{case::Feed, samples, text};
use crate::run::process::{Job, Launchers};
use crate::run::{oracle::Interpretation, panic::Panic, parallel::NEVER};
use crate::show::{advice, build_error, failure, limits, terminal, words};
use anyhow::{Context, Result, bail};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct RunFlags {
    problem: Option<String>,
    /// The name of a case, or a file [default: standard input]
    case: Option<PathBuf>,
    /// Run this file, in any language that `try` takes, in place of the crate's solution
    #[arg(long, value_name = "ATTEMPT")]
    with: Option<PathBuf>,
    /// Compile the bundle with this rustc
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    /// Run a debug build, with run-time checks
    #[arg(long)]
    debug: bool,
}

#[derive(clap::Args)]
pub struct Explain {
    problem: Option<String>,
    /// The name of a case, or a file [default: the first sample]
    case: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, options: &RunFlags) -> Result<()> {
    let name = options.problem.as_deref();
    let (problem, case) = &super::one_and_a_word(workspace, name, options.case.as_deref())?;
    let mut submission = Submission::either(problem, options.with.as_deref())?;
    submission.rustc = options.rustc.clone();
    submission.options.debug = options.debug;
    if options.debug {
        terminal::aside("This is a debug build, not the judge's.");
    }
    // The program is built first, so that a compile error does not wait for an input.
    let program = build(workspace, problem, &submission)?;
    for shortfall in &program.shortfalls {
        terminal::warn(&limits::shortfall(shortfall));
    }
    let input = problem.judge.as_its_input(match case {
        Some(case) => input_of(workspace, problem, Some(case))?,
        None => read_standard_input()?,
    });
    let job = job(problem, &submission, &program, &input);
    let outcome = execute(workspace, &job)?;

    // A solution refuses an input by a panic. Its message is shown as one line.
    let stderr = &outcome.run.stderr;
    let is_refusal = options.with.is_none() && !options.debug && outcome.fault.is_some();
    let panic = Panic::first_in(stderr).filter(|_| is_refusal);
    terminal::aside(panic.as_ref().map_or(stderr, |panic| panic.before));
    terminal::print_exactly(&outcome.run.stdout)?;
    if let Some(fault) = &outcome.fault {
        for cause in causes::in_the_surroundings(&job, &outcome.run) {
            terminal::aside(&advice::words(&cause));
        }
        match panic {
            Some(panic) => bail!("{} ({})", panic.message, panic.place),
            None => bail!(words::cause(fault, &outcome)),
        }
    }
    Ok(())
}

fn read_standard_input() -> Result<String> {
    if io::stdin().is_terminal() {
        terminal::aside("Type the input, then Ctrl-D.");
    }
    text::read_from(io::stdin()).context("cannot read standard input")
}

pub fn explain(workspace: &Workspace, options: &Explain) -> Result<()> {
    let name = options.problem.as_deref();
    let (problem, case) = &super::one_and_a_word(workspace, name, options.case.as_deref())?;
    let _progress = terminal::progress("building the picture (up to 1 min, once)".into());
    let picture = cargo_programs::example(workspace, problem, Example::Picture);
    let Some(picture) = picture.map_err(|error| build_error::as_error(error, problem.judge))?
    else {
        let mut text = "This problem has no picture.".to_owned();
        if problem.page().exists() {
            text += &format!(" Its page explains it: {}", terminal::path(&problem.page()));
        }
        terminal::say(&text);
        return Ok(());
    };
    let input = input_of(workspace, problem, case.as_deref())?;
    // The solution runs first and refuses malformed input. So a picture needs no checks.
    let solution = Submission::solution(problem);
    let mut drawing = Vec::new();
    for program in [
        build(workspace, problem, &solution)?,
        Program::binary(picture),
    ] {
        let outcome = execute(workspace, &job(problem, &solution, &program, &input))?;
        match (&outcome.fault, Panic::first_in(&outcome.run.stderr)) {
            (None, _) => drawing = outcome.run.stdout,
            (Some(_), Some(panic)) => bail!(panic.message),
            (Some(fault), None) => {
                bail!("{}\n{}", words::cause(fault, &outcome), outcome.run.stderr)
            }
        }
    }
    terminal::draw(&String::from_utf8_lossy(&drawing));
    Ok(())
}

fn input_of(workspace: &Workspace, problem: &Problem, case: Option<&Path>) -> Result<String> {
    match case {
        None => text::read(&samples::find(&workspace.samples(&problem.name))?.pairs[0].input),
        Some(file) if file.exists() && !file.is_dir() => text::read(file),
        Some(name) => {
            let plan = Plan::default();
            let suite = Suite::open(workspace, problem, &plan);
            let cases = suite.and_then(|suite| suite.named(name, Interpretation::AnyFair));
            let mut cases = cases.map_err(|error| failure::as_error(error, problem.judge))?;
            Ok(cases.swap_remove(0).input)
        }
    }
}

fn build(workspace: &Workspace, problem: &Problem, submission: &Submission) -> Result<Program> {
    let _progress = terminal::progress("compiling (a few seconds)".into());
    let program = submission.build(workspace, problem);
    program.map_err(|error| build_error::as_error(error, problem.judge))
}

/// No budget or limit applies to this job.
fn job<'a>(
    problem: &Problem,
    submission: &Submission,
    program: &'a Program,
    input: &'a str,
) -> Job<'a> {
    let rules = submission.rules(problem);
    Job {
        program,
        input,
        feed: rules.limits.feed.unwrap_or(Feed::File),
        guard: rules.loose_guard(),
        cancel: NEVER,
    }
}

fn execute(workspace: &Workspace, job: &Job) -> Result<Outcome> {
    let _progress = terminal::progress("running (up to 30s)".into());
    Ok(Outcome::of(job.run(&Launchers::new(workspace))?))
}

//! `run` and `explain`: the answer to one input, as text or as a picture.

use crate::compile::{cargo_programs, program::Program, workspace::Workspace};
use crate::judging::{advice::Advice, plan::Plan, submission::Submission, suite::Suite};
use crate::model::outcome::{CaseFault, Outcome};
use crate::model::problem::Example;
use crate::model::{case::Feed, problem::Problem, samples, text};
use crate::run::{
    oracle::Strictness,
    panic::Panic,
    parallel::NEVER,
    process::{Job, Launchers},
};
use crate::show::{advice, terminal, words};
use anyhow::{Context, Result, bail};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Run {
    problem: Option<String>,
    /// [default: standard input]
    file: Option<PathBuf>,
    /// Run this file, in any language that `try` takes, in place of the crate's solution
    #[arg(long, value_name = "ATTEMPT")]
    with: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Explain {
    problem: Option<String>,
    /// The name of a case, or a file [default: the first sample]
    case: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, options: &Run) -> Result<()> {
    let (name, file) = (options.problem.as_deref(), options.file.as_deref());
    let (problem, file) = &super::one_and_a_word(workspace, name, file)?;
    let input = match file {
        Some(path) => text::read(path)?,
        None => {
            if io::stdin().is_terminal() {
                terminal::aside("Type the input, then Ctrl-D.");
            }
            text::read_from(io::stdin()).context("cannot read standard input")?
        }
    };
    let submission = Submission::either(problem, options.with.as_deref())?;
    let progress = terminal::progress("compiling and running (up to 30s)".into());
    let program = submission.build(workspace, problem)?;
    let outcome = execute(workspace, problem, &submission, &program, &input)?;
    drop(progress);

    // A solution refuses an input by a panic. Its message is shown as one line.
    let stderr = &outcome.run.stderr;
    let is_refusal = options.with.is_none() && outcome.fault.is_some();
    let panic = Panic::first_in(stderr).filter(|_| is_refusal);
    terminal::aside(panic.as_ref().map_or(stderr, |panic| panic.before));
    terminal::product(&outcome.run.stdout)?;
    if let Some(panic) = panic {
        bail!("{} ({})", panic.message, panic.place);
    }
    if let Some(fault) = &outcome.fault {
        bail!(words::cause(fault, &outcome));
    }
    let may_lose_output = program.bundle.is_some_and(|it| it.may_exit_under_fastout());
    if may_lose_output && outcome.run.stdout.is_empty() {
        terminal::warn(&advice::words(&Advice::ExitUnderFastout));
    }
    Ok(())
}

pub fn explain(workspace: &Workspace, options: &Explain) -> Result<()> {
    let (name, case) = (options.problem.as_deref(), options.case.as_deref());
    let (problem, case) = &super::one_and_a_word(workspace, name, case)?;
    let _progress = terminal::progress("building the picture (up to 1 min, once)".into());
    let Some(picture) = cargo_programs::example(workspace, problem, Example::Picture)? else {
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
    let checker = solution.build(workspace, problem)?;
    let mut drawing = Vec::new();
    for program in [checker, Program::binary(picture)] {
        let outcome = execute(workspace, problem, &solution, &program, &input)?;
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
            let suite = Suite::open(workspace, problem, &plan)?;
            Ok(suite
                .named(name, Strictness::Statement)?
                .swap_remove(0)
                .input)
        }
    }
}

/// Runs the program once. No budget or limit applies.
fn execute(
    workspace: &Workspace,
    problem: &Problem,
    submission: &Submission,
    program: &Program,
    input: &str,
) -> Result<Outcome> {
    let job = Job {
        program,
        input: text::without_leading_blank_lines(input),
        feed: Feed::File,
        guard: submission.rules(problem).loose_guard(),
        cancel: NEVER,
    };
    let run = job.run(&Launchers::new(workspace))?;
    let fault = CaseFault::of_run(&run);
    Ok(Outcome::new(run, fault))
}

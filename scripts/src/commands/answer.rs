//! `run` and `explain`: the answer to one input, as text or as a picture.

use crate::process::{Feed, Job, Program, Run};
use crate::verdict::Fault;
use crate::{bundle::Bundle, cases, cli::Input, compile::Rustc, problem::Problem};
use crate::{report, text, workspace::Workspace};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::io::{self, IsTerminal, Read};
use std::{path::PathBuf, time::Duration};

pub fn run(workspace: &Workspace, options: &Input) -> Result<()> {
    let problem = &workspace.find(&options.problem)?;
    let input = match &options.file {
        Some(path) => text::read(path)?,
        None => read_stdin().context("cannot read standard input")?,
    };
    let run = execute(workspace, problem, solution(workspace, problem)?, &input)?;
    report::aside(&run.stderr);
    Ok(report::product(&run.stdout)?)
}

pub fn explain(workspace: &Workspace, options: &Input) -> Result<()> {
    let problem = &workspace.find(&options.problem)?;
    let Some(example) = problem.example("picture") else {
        let page = format!("crates/{}/README.md", problem.name);
        report::say(&format!(
            "This problem has no picture. Its page explains it: {page}"
        ));
        return Ok(());
    };
    let input = match &options.file {
        Some(path) => text::read(path)?,
        None => {
            cases::in_folder(&workspace.samples(problem), "")?
                .remove(0)
                .input
        }
    };
    // The solution refuses malformed input, so that a picture need not.
    execute(workspace, problem, solution(workspace, problem)?, &input)?;
    let picture = workspace.build(&problem.name, &["--example", example])?;
    report::say(&String::from_utf8_lossy(
        &execute(workspace, problem, picture, &input)?.stdout,
    ));
    Ok(())
}

fn read_stdin() -> Result<String> {
    if io::stdin().is_terminal() {
        report::aside("Type the input, then Ctrl-D.");
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    text::decode(&bytes)
}

fn solution(workspace: &Workspace, problem: &Problem) -> Result<PathBuf> {
    Ok(Bundle::of_solution(workspace, problem)?
        .compile(&Rustc::at(None)?)?
        .path)
}

/// A run that succeeded, or the cause of its failure as one line. No budget applies.
fn execute(workspace: &Workspace, problem: &Problem, binary: PathBuf, input: &str) -> Result<Run> {
    let job = Job {
        program: &Program::Rust(binary),
        input: text::without_leading_blank_lines(input),
        feed: Feed::File,
        cpu_limit: Duration::from_secs(30),
        memory_kb: problem.facts.memory_kb,
    };
    let run = job.run(workspace.store.scratch()?.path(), &[])?;
    match (Fault::of_run(&run), last_message(&run.stderr)) {
        (None, _) => Ok(run),
        (Some(Fault::RuntimeError), Some(message)) => bail!(message),
        (Some(fault), _) => bail!(report::cause(&fault, run.exit.status)),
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

//! `practice` and `list`: a learner's way through the problems.

use super::judge;
use super::{attempt::Timeout, editor, watch::watch};
use crate::compile::workspace::Workspace;
use crate::judging::plan::Plan;
use crate::judging::{request::Request, submission::Submission};
use crate::model::language::{LANGUAGES, Language};
use crate::model::{files, page, problem::Problem};
use crate::run::parallel::{Cancel, NEVER};
use crate::show::{round::Round, rows, terminal};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::PathBuf;

/// The starter code that reads the input, for a problem whose manifest gives none.
const ANY_RUST: &str =
    "let lines: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();";
const ANY_PYTHON: &str = "import sys\n\nlines = sys.stdin.read().splitlines()";

#[derive(clap::Args)]
pub struct Practice {
    problem: Option<String>,
    /// rs, py, c, cpp, js or php [default: the language of your last attempt, or else rs]
    #[arg(long)]
    lang: Option<String>,
    /// Judge once, and exit with the verdict
    #[arg(long)]
    once: bool,
    #[command(flatten)]
    timeout: Timeout,
}

pub fn list(workspace: &Workspace) -> Result<()> {
    let problems = super::select(workspace, None)?;
    let is_solved = |problem: &Problem| solved_mark(workspace, problem).exists();
    terminal::say(&rows::problems(&problems, is_solved));
    Ok(())
}

pub fn practice(workspace: &Workspace, options: &Practice) -> Result<bool> {
    let problem = &super::one(workspace, options.problem.as_deref())?;
    let extension = match &options.lang {
        Some(extension) => extension,
        None => last_used(workspace, problem).unwrap_or("rs"),
    };
    let unknown = || format!("--lang is rs, py, c, cpp, js or php, not {extension:?}");
    let language = Language::of_extension(extension).with_context(unknown)?;
    let file = &attempt_file(workspace, problem, &extension.to_lowercase());
    if !file.exists() {
        files::create(file, &starter(problem, language))?;
        terminal::say(&format!("Made {}", terminal::path(file)));
    }
    if language == Language::Rust
        && let Err(error) = editor::add_attempt(workspace, problem)
    {
        terminal::warn(&format!("an editor may not see this attempt: {error:#}"));
    }
    let mut submission = Submission::attempt(file)?;
    submission.options.timeout = options.timeout.duration();
    let round = |workspace: &Workspace, problem: &Problem, cancel: Cancel| {
        round(&Request {
            workspace,
            problem,
            submission: &submission,
            plan: &Plan::for_practice(),
            cancel,
        })
    };
    if options.once {
        round(workspace, problem, NEVER)
    } else {
        watch(workspace, problem, file, round)
    }
}

fn round(request: &Request) -> Result<bool> {
    let Request {
        workspace, problem, ..
    } = *request;
    let (report, remarks) = judge::quietly(request);
    let mut round = Round {
        request,
        report: &report,
        remarks: &remarks,
        has_hints: page::hints(problem).is_ok_and(|hints| !hints.is_empty()),
        ours: None,
        next: None,
    };
    if report.has_passed() && !(request.cancel)() {
        if !solved_mark(workspace, problem).exists() {
            files::create(&solved_mark(workspace, problem), "")?;
        }
        // Our solution is judged as an attempt, so that it meets the same cases as the learner's.
        let (ours, _) = judge::quietly(&Request {
            submission: &Submission::attempt(&problem.solution())?,
            plan: &Plan::for_a_verdict(0),
            ..*request
        });
        round.ours = ours.has_passed().then_some(ours);
        round.next = next_to_study(workspace, problem);
    }
    if !(request.cancel)() {
        terminal::say(&round.screen());
    }
    Ok(report.has_passed())
}

fn attempt_file(workspace: &Workspace, problem: &Problem, extension: &str) -> PathBuf {
    let name = format!("{}.{extension}", problem.name);
    workspace.root.join("practice").join(name)
}

fn solved_mark(workspace: &Workspace, problem: &Problem) -> PathBuf {
    workspace.root.join("practice/.solved").join(&problem.name)
}

/// The extension of the attempt that was saved last.
fn last_used(workspace: &Workspace, problem: &Problem) -> Option<&'static str> {
    let saved_at = |extension: &'static str| {
        let file = attempt_file(workspace, problem, extension)
            .metadata()
            .ok()?;
        Some((file.modified().ok()?, extension))
    };
    let extensions = LANGUAGES.iter().flat_map(|facts| facts.extensions);
    Some(extensions.copied().filter_map(saved_at).max()?.1)
}

fn starter(Problem { facts, .. }: &Problem, language: Language) -> String {
    match language {
        Language::Rust => rust_starter(facts.starter.as_deref().unwrap_or(ANY_RUST)),
        Language::Python => {
            let reading = facts.python_starter.as_deref().unwrap_or(ANY_PYTHON);
            format!("{}\n\n# Your turn: print the answer.\n", reading.trim())
        }
        Language::C => include_str!("../../template/starters/starter.c").into(),
        Language::Cpp => include_str!("../../template/starters/starter.cpp").into(),
        Language::JavaScript => include_str!("../../template/starters/starter.js").into(),
        Language::Php => include_str!("../../template/starters/starter.php").into(),
    }
}

fn rust_starter(reading: &str) -> String {
    let mut text = "#![allow(unused)]\n\n".to_owned();
    if reading.contains("input!") {
        text += "use proconio::{input, marker::*};\n\n";
    }
    let mut lines = reading.trim().lines().map(|line| format!("    {line}"));
    let reading = lines.join("\n");
    text + &format!("fn main() {{\n{reading}\n\n    // Your turn: print the answer.\n}}\n")
}

/// The next unsolved problem in the study order. After the last problem, the order starts again.
fn next_to_study(workspace: &Workspace, current: &Problem) -> Option<Problem> {
    let mut open: Vec<Problem> = workspace.packages.iter().flat_map(Problem::of).collect();
    open.retain(|it| it.facts.study.is_some() && !solved_mark(workspace, it).exists());
    let place = |it: &Problem| (it.facts.study < current.facts.study, it.facts.study);
    open.into_iter().min_by_key(place)
}

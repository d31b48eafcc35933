//! `practice`: starts a student's attempt, and judges it at each save.

use super::judge;
use super::{attempt::Timeout, editor, progress, starter, watch::watch};
use crate::compile::workspace::Workspace;
use crate::judging::plan::Plan;
use crate::judging::{request::Request, submission::Submission};
use crate::model::language::{self, Language};
use crate::model::{case::Kind, files, page, problem::Problem, samples, text, verdict::Verdict};
use crate::run::parallel::{Cancel, NEVER};
use crate::show::{round::Round, start::Start, terminal};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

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

pub fn practice(workspace: &Workspace, options: &Practice) -> Result<bool> {
    let problem = &super::one(workspace, options.problem.as_deref())?;
    let extension = match &options.lang {
        Some(extension) => extension.clone(),
        None => last_used(workspace, problem).unwrap_or("rs".into()),
    };
    let unknown = || {
        format!(
            "--lang is one of {}, with no dot, and not {extension:?}",
            language::extensions()
        )
    };
    let language = Language::of_extension(&extension).with_context(unknown)?;
    let file = &attempt_file(workspace, problem, &extension.to_lowercase());
    if !file.exists() {
        files::create(file, &starter::text(problem, language))?;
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
        if text::read(file)?.trim() == starter::text(problem, language).trim() {
            terminal::say(&start(workspace, problem, file)?.screen());
            return Ok(false);
        }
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
        watch(workspace, problem, file, &Plan::for_practice(), round)
    }
}

fn start<'a>(workspace: &'a Workspace, problem: &'a Problem, file: &'a Path) -> Result<Start<'a>> {
    let samples = samples::find(&workspace.samples(&problem.name))?;
    Ok(Start {
        problem,
        short_name: workspace.short_name(problem),
        statement: page::statement(problem)?.unwrap_or_default(),
        example: samples.pairs[0].read(Kind::Sample)?,
        file,
    })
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
        has_hints: page::has_hints(problem),
        ours: None,
        next: None,
    };
    if report.verdict() == Verdict::Accepted && !(request.cancel)() {
        progress::set_solved(workspace, problem)?;
        // Our solution is judged as an attempt, so that it meets the same cases as the learner's.
        let (ours, _) = judge::quietly(&Request {
            submission: &Submission::attempt(&problem.solution())?,
            plan: &Plan::for_an_approach(0),
            ..*request
        });
        round.ours = ours.has_passed().then_some(ours);
        round.next = progress::next_to_study(workspace);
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

/// The extension of the attempt that was saved last. An attempt at this problem comes before any
/// other attempt.
fn last_used(workspace: &Workspace, problem: &Problem) -> Option<String> {
    let mut attempts = samples::files_under(&workspace.root.join("practice"), 0).ok()?;
    attempts.retain(|file| Language::of(file).is_ok());
    let last = attempts.into_iter().max_by_key(|file| {
        let is_at_this_problem = file.file_stem() == Some(problem.name.as_ref());
        (
            is_at_this_problem,
            file.metadata().and_then(|it| it.modified()).ok(),
        )
    })?;
    Some(last.extension()?.to_str()?.into())
}

//! `bundle` and `copy`: hand over the file that goes into a judge.

use super::{clipboard, judge, wasi};
use crate::compile::bundle::{Bundle, rust_version::VersionCheck};
use crate::compile::{compilers::Builder, error::BuildError, workspace::Workspace};
use crate::judging::{failure::SkippedCheck, plan::Plan, report::Report};
use crate::judging::{request::Request, submission::Submission};
use crate::model::judge::Form;
use crate::model::{files, language::Language, problem::Problem};
use crate::run::parallel::NEVER;
use crate::show::{build_error, failure, notes, rustc_error, terminal, words};
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Paste {
    problem: Option<String>,
    /// Your own Rust file, in place of the crate's solution
    attempt: Option<PathBuf>,
}

pub fn bundle(workspace: &Workspace, options: &Paste, as_node: bool) -> Result<()> {
    let (problem, attempt) = &options.resolve(workspace)?;
    let form = if as_node { Form::Node } else { Form::Source };
    if as_node {
        wasi::add_the_target_if_missing(workspace)?;
    }
    let submission = Submission::either(problem, attempt.as_deref())?;
    let builder = Builder {
        form,
        ..submission.builder(workspace, problem)
    };
    let file = attempt.clone().unwrap_or(problem.solution());
    let text = untested_text(&builder, &file);
    let text = text.map_err(|error| build_error::as_error(error, problem.judge))?;
    if !as_node && problem.judge.form == Form::Node {
        let copy = words::command(&format!("copy {}", workspace.short_name(problem)));
        terminal::warn(&format!(
            "{} takes no Rust, so you cannot paste this text there. \
             For the JavaScript to paste, add --node, or run `{copy}`.",
            problem.judge.name
        ));
    }
    Ok(terminal::print_exactly(text.as_bytes())?)
}

fn untested_text(builder: &Builder, file: &Path) -> Result<String, BuildError> {
    let _progress = terminal::progress("compiling (a few seconds)".into());
    let program = builder.build(builder.read(file)?)?;
    let bundle = program.bundle.as_ref().context("only Rust is bundled")?;
    terminal::aside(&rustc_error::all_of(&bundle.warnings));
    if builder.check_for_the_judge(&program)? == VersionCheck::Skipped {
        let check = failure::skipped(&SkippedCheck::RustVersion);
        terminal::warn(&format!("skipped {check}"));
    }
    text_to_paste(builder, bundle)
}

pub fn copy(workspace: &Workspace, options: &Paste, force: bool, thorough: bool) -> Result<()> {
    let (problem, attempt) = &options.resolve(workspace)?;
    if problem.judge.form == Form::Node {
        wasi::add_the_target_if_missing(workspace)?;
    }
    let submission = &Submission::either(problem, attempt.as_deref())?;
    let report = judge::with_each_case(&Request {
        workspace,
        problem,
        submission,
        plan: &if thorough {
            Plan::thorough()
        } else {
            Plan::for_copy()
        },
        cancel: NEVER,
    });
    terminal::say(&words::total(report.counts));
    if let (VersionCheck::ByClippy | VersionCheck::Skipped, Some(version)) =
        (report.version_check, problem.judge.rust_version)
    {
        let note = notes::another_rust(problem.judge.name, version);
        terminal::say(&words::remark_line("note", &note));
    }
    // No file is read again, so the user gets exactly the text that was judged.
    let bundle = report.program.as_ref().and_then(|it| it.bundle.as_ref());
    let bundle = bundle.context("nothing was copied, because the program was not built")?;
    if let Some(objection) = objection(&report, problem) {
        if !force {
            bail!("nothing was copied, because {objection}. To copy it anyway, add --force");
        }
        terminal::warn(&format!("copying it although {objection}"));
    }
    let text = match report.node_script.clone() {
        Some(script) => script,
        None => text_to_paste(&submission.builder(workspace, problem), bundle)
            .map_err(|error| build_error::as_error(error, problem.judge))?,
    };
    hand_over(workspace, problem, bundle, &text)
}

/// Why the program should not be pasted, if there is a reason.
fn objection(report: &Report, problem: &Problem) -> Option<String> {
    if let Some(first) = &report.first_failure {
        let cause = failure::in_brief(first, problem.judge);
        return Some(format!(
            "a test failed ({}, {cause})",
            first.verdict().code()
        ));
    }
    report.skipped.iter().find_map(|check| match check {
        SkippedCheck::NodeForm(missing) => {
            Some(format!("the form to paste was not tested ({missing})"))
        }
        _ => None,
    })
}

impl Paste {
    fn resolve(&self, workspace: &Workspace) -> Result<(Problem, Option<PathBuf>)> {
        let name = self.problem.as_deref();
        let file = self.attempt.as_deref();
        let (problem, attempt) = super::one_and_a_word(workspace, name, file)?;
        if let Some(file) = &attempt {
            let is_rust = matches!(Language::of(file), Ok(Language::Rust));
            let file = file.display();
            ensure!(is_rust, "only a .rs file is bundled: paste {file} as it is");
        }
        Ok((problem, attempt))
    }
}

fn text_to_paste(builder: &Builder, bundle: &Bundle) -> Result<String, BuildError> {
    match builder.form {
        Form::Node => Ok(builder.node_form(bundle)?.text),
        Form::Source => Ok(bundle.text.clone()),
    }
}

fn hand_over(workspace: &Workspace, problem: &Problem, bundle: &Bundle, text: &str) -> Result<()> {
    let (language, extension) = match problem.judge.form {
        Form::Source if problem.judge.user_picks_edition => {
            (format!("Rust {}", bundle.edition), "rs")
        }
        Form::Source => ("Rust".into(), "rs"),
        Form::Node => ("JavaScript (Node.js)".into(), "js"),
    };
    if clipboard::put(text) {
        terminal::say("Copied to the clipboard.");
    } else {
        let folder = workspace.root.join(".saved");
        let saved = terminal::path(&files::save(&folder, &problem.name, &[(extension, text)])?);
        terminal::say(&format!("No clipboard was found. The file is {saved}"));
    }
    let judge = problem.judge.name;
    let step = format!("On {judge}, pick {language} and replace all the code in the editor");
    match problem.facts.link.as_str() {
        "" => terminal::say(&format!("{step}.")),
        link => terminal::say(&format!("{step}: {link}")),
    }
    Ok(())
}

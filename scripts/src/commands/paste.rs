//! `bundle` and `copy`: hand over the file that goes into a judge.

use crate::build::bundle::{Bundle, Purpose};
use crate::build::{error::BuildError, node::Wasi, rustc::Rustc, workspace::Workspace};
use crate::judging::submission::{self, Submission};
use crate::judging::{pipeline::Judging, plan::Plan};
use crate::model::{files, language::Language, problem::Problem};
use crate::run::parallel::NEVER;
use crate::show::{failure, refusal, reporter, terminal, words};
use anyhow::{Result, bail, ensure};
use common::judge::Form;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const CLIPBOARDS: &[&[&str]] = &[
    &["pbcopy"],
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

#[derive(clap::Args)]
pub struct Paste {
    problem: Option<String>,
    /// Your own Rust file, in place of the crate's solution
    attempt: Option<PathBuf>,
}

/// A text that is known to compile.
struct Pasteable {
    text: String,
    warnings: String,
    unchecked_crates: Vec<String>,
    other_files: Vec<PathBuf>,
}

pub fn bundle(workspace: &Workspace, options: &Paste, as_node: bool) -> Result<()> {
    let (problem, attempt) = &options.resolve(workspace)?;
    let form = if as_node { Form::Node } else { Form::Rust };
    let made = pasteable(workspace, problem, attempt.as_deref(), form);
    let made = made.map_err(refusal::error)?;
    terminal::aside(&made.warnings);
    if !made.unchecked_crates.is_empty() {
        terminal::warn(&reporter::unchecked_crates(&made.unchecked_crates));
    }
    if !made.other_files.is_empty() {
        terminal::warn(&reporter::other_files(&made.other_files));
    }
    Ok(terminal::product(made.text.as_bytes())?)
}

pub fn copy(workspace: &Workspace, options: &Paste, force: bool) -> Result<()> {
    let (problem, attempt) = &options.resolve(workspace)?;
    let made = pasteable(workspace, problem, attempt.as_deref(), problem.judge.form);
    let made = made.map_err(refusal::error)?;
    let report = reporter::in_full(&Judging {
        workspace,
        problem,
        submission: &Submission::either(problem, attempt.as_deref())?,
        plan: &Plan::proof(),
        cancel: NEVER,
    });
    terminal::say(&words::total(report.counts));

    let mut objections = Vec::new();
    if let Some(first) = &report.first_failure {
        let (verdict, failure) = (first.verdict(), failure::in_brief(first));
        objections.push(format!("a test failed ({verdict}, {failure})"));
    }
    if !made.other_files.is_empty() {
        objections.push(reporter::other_files(&made.other_files));
    }
    if problem.judge.form == Form::Node
        && let Err(missing) = submission::node_tools(None)
    {
        objections.push(format!("the form to paste was not tested ({missing})"));
    }
    if !objections.is_empty() {
        let objections = objections.join(", and ");
        if !force {
            bail!("nothing was copied, because {objections}. To copy it all the same, add --force");
        }
        terminal::warn(&format!("copying it although {objections}"));
    }
    hand_over(workspace, problem, &made.text)
}

impl Paste {
    fn resolve(&self, workspace: &Workspace) -> Result<(Problem, Option<PathBuf>)> {
        let (name, file) = (self.problem.as_deref(), self.attempt.as_deref());
        let (problem, attempt) = super::one_and_a_word(workspace, name, file)?;
        if let Some(file) = &attempt {
            let is_rust = matches!(Language::of(file), Ok(Language::Rust));
            let file = file.display();
            ensure!(is_rust, "only a .rs file is bundled: paste {file} as it is");
        }
        Ok((problem, attempt))
    }
}

fn pasteable(
    workspace: &Workspace,
    problem: &Problem,
    attempt: Option<&Path>,
    form: Form,
) -> Result<Pasteable, BuildError> {
    let _progress = terminal::progress("compiling the bundle".into());
    let file = attempt.map_or(problem.solution(), Path::to_owned);
    let (purpose, rustc) = (Purpose::Paste(form), Rustc::at(None)?);
    let (bundle, compiled) = Bundle::make(workspace, problem, purpose, &file, &rustc)?;
    let text = match form {
        Form::Rust => bundle.source.text,
        Form::Node => Wasi::find(None)?.javascript(&bundle)?,
    };
    Ok(Pasteable {
        text,
        warnings: compiled.warnings,
        unchecked_crates: bundle.unchecked_crates,
        other_files: compiled.other_files,
    })
}

fn hand_over(workspace: &Workspace, problem: &Problem, text: &str) -> Result<()> {
    let (language, extension) = match problem.judge.form {
        Form::Rust => ("Rust", "rs"),
        Form::Node => ("JavaScript (Node.js)", "js"),
    };
    let takes_it = |words: &&[&str]| pipe_into(words, text).unwrap_or(false);
    if CLIPBOARDS.iter().any(takes_it) {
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

fn pipe_into(words: &[&str], text: &str) -> io::Result<bool> {
    let mut bytes = text.as_bytes().to_vec();
    // It takes other bytes to be in the console's code page.
    if words[0] == "clip.exe" {
        let marked = format!("\u{feff}{text}");
        bytes = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    }
    // Some of these stay behind to serve the clipboard, and must not hold our output open.
    let mut child = Command::new(words[0])
        .args(&words[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let written = child.stdin.take().map(|mut pipe| pipe.write_all(&bytes));
    Ok(child.wait()?.success() && matches!(written, Some(Ok(()))))
}

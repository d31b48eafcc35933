//! `bundle` and `copy`: hand over the file that goes into a judge.

use crate::compile::bundle::{Bundle, Purpose};
use crate::compile::{program::Builder, workspace::Workspace};
use crate::judging::{event::SkippedCheck, pipeline::Request, plan::Plan, submission::Submission};
use crate::model::{files, language::Language, problem::Problem, source::SourceFile};
use crate::run::parallel::NEVER;
use crate::show::{failure, reporter, terminal, words};
use anyhow::{Context, Result, bail, ensure};
use common::judge::Form;
use std::io::{self, Write};
use std::path::PathBuf;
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

pub fn bundle(workspace: &Workspace, options: &Paste, as_node: bool) -> Result<()> {
    let (problem, attempt) = &options.resolve(workspace)?;
    let form = if as_node { Form::Node } else { Form::Source };
    let mut builder = Builder::new(workspace, problem);
    builder.purpose = Purpose::Paste(form);
    let progress = terminal::progress("compiling (a few seconds)".into());
    let source = SourceFile::read(attempt.as_ref().unwrap_or(&problem.solution()))?;
    let bundle = &Bundle::make(&builder, &source)?;
    terminal::aside(&bundle.compiled.warnings);
    for note in reporter::notes_on(bundle) {
        terminal::warn(&note);
    }
    match bundle.too_new(&builder) {
        Ok(None) => {}
        Ok(Some(refusal)) => terminal::warn(&refusal.to_string()),
        Err(_) => terminal::warn(&format!("skipped {}", failure::gap(&SkippedCheck::Clippy))),
    }
    let text = text_to_paste(&builder, bundle)?;
    drop(progress);
    Ok(terminal::product(text.as_bytes())?)
}

pub fn copy(workspace: &Workspace, options: &Paste, force: bool, thorough: bool) -> Result<()> {
    let (problem, attempt) = &options.resolve(workspace)?;
    let report = reporter::in_full(&Request {
        workspace,
        problem,
        submission: &Submission::either(problem, attempt.as_deref())?,
        plan: &Plan::proof(thorough),
        cancel: NEVER,
    });
    terminal::say(&words::total(report.counts));
    // The file is not read again, so the user gets exactly the bundle that was judged.
    let bundle = report.program.and_then(|program| program.bundle);
    let bundle = bundle.context("nothing was copied, because the program was not built")?;
    let builder = Builder::new(workspace, problem);
    let text = text_to_paste(&builder, &bundle)?;

    let mut objections = Vec::new();
    if let Some(first) = &report.first_failure {
        let (verdict, failure) = (first.verdict().code(), failure::in_brief(first));
        objections.push(format!("a test failed ({verdict}, {failure})"));
    }
    if !bundle.compiled.other_files.is_empty() {
        objections.push(reporter::notes_on(&bundle).remove(0));
    }
    if problem.judge.form == Form::Node
        && let Err(missing) = builder.find_node_tools()
    {
        objections.push(format!("the form to paste was not tested ({missing})"));
    }
    if !objections.is_empty() {
        let objections = objections.join(", and ");
        if !force {
            bail!("nothing was copied, because {objections}. To copy it anyway, add --force");
        }
        terminal::warn(&format!("copying it although {objections}"));
    }
    hand_over(workspace, problem, &text)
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

fn text_to_paste(builder: &Builder, bundle: &Bundle) -> Result<String> {
    match builder.purpose {
        Purpose::Paste(Form::Node) => Ok(builder.node_form(bundle)?.text),
        _ => Ok(bundle.text.clone()),
    }
}

fn hand_over(workspace: &Workspace, problem: &Problem, text: &str) -> Result<()> {
    let (language, extension) = match problem.judge.form {
        Form::Source => ("Rust", "rs"),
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
    // clip.exe needs UTF-16 with a byte-order mark. It would garble the accents of UTF-8.
    if words[0] == "clip.exe" {
        let marked = format!("\u{feff}{text}");
        bytes = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    }
    // Some clipboard programs keep running in the background. They must not keep our output open.
    let mut child = Command::new(words[0])
        .args(&words[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let written = child.stdin.take().map(|mut pipe| pipe.write_all(&bytes));
    Ok(child.wait()?.success() && matches!(written, Some(Ok(()))))
}

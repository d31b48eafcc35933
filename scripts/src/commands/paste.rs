//! `bundle` and `copy`: hand over the file that goes into a judge.

use super::test::prove_for_pasting;
use crate::build::{bundle::Bundle, node::Wasi, rustc::Rustc, store, workspace::Workspace};
use crate::judging::{entrant, tally::Tally, trial::Trial};
use crate::model::{language::Language, outcome::Standard, problem::Problem, site::Form};
use crate::show::{report, terminal};
use anyhow::{Result, ensure};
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
    problem: String,
    /// Your own Rust file, in place of our solution
    attempt: Option<PathBuf>,
}

pub fn bundle(workspace: &Workspace, options: &Paste, as_node: bool) -> Result<()> {
    let form = if as_node { Form::Node } else { Form::Rust };
    let (text, warnings) = submission(
        workspace,
        &super::one(workspace, &options.problem)?,
        options,
        form,
    )?;
    terminal::aside(&warnings);
    Ok(terminal::product(text.as_bytes())?)
}

pub fn copy(workspace: &Workspace, options: &Paste) -> Result<()> {
    let problem @ Problem { site, facts, .. } = &super::one(workspace, &options.problem)?;
    if site.form == Form::Node {
        // Without them the test below would skip the very form that is copied.
        entrant::node_tools(None)?;
    }
    let (text, _) = submission(workspace, problem, options, site.form)?;
    let standard = options
        .attempt
        .as_ref()
        .map_or(Standard::Budget, |_| Standard::Limit { budget: false });
    terminal::say(&report::heading(problem, standard));
    let mut tally = Tally::default();
    tally.guard(|tally| {
        prove_for_pasting(
            &Trial::open(workspace, problem)?,
            options.attempt.as_deref(),
            tally,
        )
    })?;
    ensure!(tally.close(), "nothing was copied, because a test failed");

    let (language, extension) = match site.form {
        Form::Rust => ("Rust", "rs"),
        Form::Node => ("JavaScript (Node.js)", "js"),
    };
    if CLIPBOARDS
        .iter()
        .any(|words| pipe_into(words, &text).unwrap_or(false))
    {
        terminal::say("Copied to the clipboard.");
    } else {
        let saved = store::save(
            &workspace.root.join(".saved"),
            &problem.name,
            &[(extension, &text)],
        )?;
        terminal::say(&format!(
            "No clipboard was found. The file is {}",
            terminal::path(&saved)
        ));
    }
    let link = if facts.link.is_empty() {
        ".".into()
    } else {
        format!(": {}", facts.link)
    };
    terminal::say(&format!(
        "On {}, pick {language} and replace all the code in the editor{link}",
        site.name
    ));
    Ok(())
}

/// The text to paste, which is known to compile, and the compiler's warnings.
fn submission(
    workspace: &Workspace,
    problem: &Problem,
    options: &Paste,
    form: Form,
) -> Result<(String, String)> {
    let file = options.attempt.clone().unwrap_or(problem.solution());
    ensure!(
        matches!(Language::of(&file), Ok(None)),
        "only a .rs file is bundled: paste {} as it is",
        file.display()
    );
    let _progress = terminal::progress("compiling the bundle".into());
    let (bundle, compiled) = Bundle::make(workspace, problem.site, form, &file, &Rustc::at(None)?)?;
    let text = match form {
        Form::Rust => bundle.text,
        Form::Node => Wasi::find(None)?.javascript(&workspace.store, &bundle)?,
    };
    Ok((text, compiled.warnings))
}

fn pipe_into(words: &[&str], text: &str) -> io::Result<bool> {
    // clip.exe takes other bytes to be in the console's code page.
    let bytes = match words[0] {
        "clip.exe" => format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        _ => text.as_bytes().to_vec(),
    };
    // Some of these stay behind to serve the clipboard, and must not hold our output open.
    let mut command = Command::new(words[0]);
    let mut child = command
        .args(&words[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let written = child.stdin.take().map(|mut pipe| pipe.write_all(&bytes));
    Ok(child.wait()?.success() && matches!(written, Some(Ok(()))))
}

//! `bundle` and `copy`: hand over the file that goes into a judge.

use super::test::test_problem;
use crate::node::{self, Wasi};
use crate::report::{self, Tally};
use crate::{
    bundle::Bundle, cli::Test, compile::Rustc, problem::Problem, store, workspace::Workspace,
};
use anyhow::{Result, ensure};
use std::io::{self, Write};
use std::process::{Command, Stdio};

const CLIPBOARDS: &[&[&str]] = &[
    &["pbcopy"],
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

pub fn bundle(workspace: &Workspace, name: &str, as_node: bool) -> Result<()> {
    let text = submission(workspace, &workspace.find(name)?, as_node)?;
    Ok(report::product(text.as_bytes())?)
}

pub fn copy(workspace: &Workspace, name: &str) -> Result<()> {
    let problem = &workspace.find(name)?;
    let site = problem.facts.judge;
    if !site.has_rust() {
        // Without it the test below would skip the very form that is copied.
        node::require_node()?;
    }
    let text = submission(workspace, problem, !site.has_rust())?;
    let mut tally = Tally::default();
    let options = Test {
        thorough: true,
        ..Test::default()
    };
    test_problem(workspace, problem, &options, &mut tally);
    ensure!(tally.close(), "nothing was copied, because a test failed");

    let (language, extension) = if site.has_rust() {
        ("Rust", "rs")
    } else {
        ("JavaScript (Node.js)", "js")
    };
    if CLIPBOARDS
        .iter()
        .any(|words| pipe_into(words, &text).unwrap_or(false))
    {
        report::say("Copied to the clipboard.");
    } else {
        let saved = store::save(
            &workspace.root.join(".saved"),
            &problem.name,
            &[(extension, &text)],
        )?;
        report::say(&format!(
            "No clipboard was found. The file is {}",
            saved.display()
        ));
    }
    let (judge, link) = (site.name(), &problem.facts.link);
    report::say(&format!(
        "On {judge}, pick {language} and replace all the code in the editor: {link}"
    ));
    Ok(())
}

/// The text to paste, which is known to compile.
fn submission(workspace: &Workspace, problem: &Problem, as_node: bool) -> Result<String> {
    let (bundle, site) = (
        Bundle::of_solution(workspace, problem)?,
        problem.facts.judge,
    );
    if as_node {
        let name = site.name();
        ensure!(
            !site.has_itertools(),
            "--node links no crates, and {name} takes Rust: leave it out"
        );
        return Wasi::find(None)?.javascript(&bundle, site);
    }
    report::aside(&bundle.compile(&Rustc::at(None)?)?.warnings);
    Ok(bundle.text)
}

fn pipe_into(words: &[&str], text: &str) -> io::Result<bool> {
    // Some of these stay behind to serve the clipboard, and must not hold our output open.
    let mut child = Command::new(words[0])
        .args(&words[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let written = child
        .stdin
        .take()
        .map(|mut pipe| pipe.write_all(text.as_bytes()));
    Ok(child.wait()?.success() && matches!(written, Some(Ok(()))))
}

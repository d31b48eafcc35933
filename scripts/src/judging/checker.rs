//! A problem's `checker.<ext>`, which judges answers where several are right.
//! It is called as testlib and online-judge-tools call a checker.

use super::helper::Helper;
use crate::model::{case::Case, language::Language, problem::Problem, samples, text};
use crate::run::parallel::NEVER;
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;

pub fn file_of(problem: &Problem) -> Result<Option<PathBuf>> {
    let mut files = samples::files_under(&problem.folder, 0)?;
    files.retain(|file| file.file_stem() == Some("checker".as_ref()));
    files.retain(|file| match Language::of(file) {
        // A `checker.rs` with no `main` is a module of the oracle.
        Ok(Language::Rust) => text::read(file).is_ok_and(|text| text.contains("fn main")),
        language => language.is_ok(),
    });
    ensure!(files.len() < 2, "there are several checkers: {files:?}");
    Ok(files.pop())
}

/// Returns the checker's reason if it rejects the answer. A checker that crashes is an error.
pub fn check(checker: &Helper, case: &Case, answer: &str) -> Result<Option<String>> {
    let files = [
        ("input", &*case.input),
        ("output", answer),
        ("expected", &case.expected),
    ];
    let run = checker.run(&files.map(|(name, _)| name), &files, "", NEVER)?;
    let said = String::from_utf8_lossy(&run.stdout) + &*run.stderr;
    // Python and Node.js also exit with 1 when they crash, but then they print a trace.
    // Many checkers reject an answer with `assert`, so that is not a crash.
    let has_trace = said.contains("Traceback (most recent") || said.contains("\n    at ");
    let assertion = said.find("AssertionError");
    if matches!(run.status.code(), Some(1 | 2)) && (!has_trace || assertion.is_some()) {
        return Ok(Some(said[assertion.unwrap_or(0)..].trim().into()));
    }
    let failed = format!("the checker failed on {}", case.name);
    run.succeeded().context(failed)?;
    Ok(None)
}

//! Checks that a bundle would compile on Windows, with no compiler for Windows.
//!
//! Each word that names Unix is renamed. Then `std::os::unix` does not exist, and `cfg(unix)` does
//! not hold. So rustc itself finds each use, however it is spelt.

use super::rust_file::Bundle;
use crate::compile::messages::Diagnostic;
use crate::compile::{compilers::Builder, error::BuildError};

/// The modules of `std::os` that Windows lacks.
const UNIX_WORDS: [&str; 3] = ["unix", "fd", "linux"];
const RENAMED: &str = "_is_absent";
const AS_ON_WINDOWS: [&str; 4] = [
    "--cap-lints=allow",
    "--cfg=windows",
    r#"--cfg=target_os="windows""#,
    r#"--cfg=target_family="windows""#,
];
/// Rustc's codes for an import and for a path that lead nowhere.
const UNKNOWN_PATH: [&str; 2] = ["E0432", "E0433"];

pub fn check(builder: &Builder, bundle: &Bundle) -> Result<(), BuildError> {
    let text = &bundle.text;
    let has = |word| ends_of(word, text).next().is_some();
    // Many programs have a variable named `fd`, and the check takes time.
    if !(has("unix") || has("linux") || has("os") && has("fd")) {
        return Ok(());
    }
    let mut renamed = bundle.clone();
    for word in UNIX_WORDS {
        for end in Vec::from_iter(ends_of(word, &renamed.text))
            .into_iter()
            .rev()
        {
            renamed.text.insert_str(end, RENAMED);
        }
    }
    let errors = match renamed.check(builder, &AS_ON_WINDOWS) {
        Err(BuildError::Compiler { errors }) => errors,
        other => return other.map(drop),
    };
    // Code for Windows alone may fail only because this machine is not Windows.
    let has_code_for_windows = has("windows");
    let counts = |error: &&Diagnostic| {
        !has_code_for_windows
            || UNKNOWN_PATH.contains(&error.code()) && error.message.contains(RENAMED)
    };
    let counted = errors.diagnostics().iter().filter(counts);
    match counted.flat_map(Diagnostic::primary_spans).next() {
        Some(span) => Err(BuildError::NeedsUnix {
            place: format!("{}:{}", span.file_name, span.line_start),
        }),
        None => Ok(()),
    }
}

/// The position after each occurrence of this whole word.
fn ends_of(word: &str, text: &str) -> impl Iterator<Item = usize> {
    let is_in_a_word = |c: char| c.is_alphanumeric() || c == '_';
    text.match_indices(word).filter_map(move |(start, _)| {
        let end = start + word.len();
        let is_whole =
            !text[..start].ends_with(is_in_a_word) && !text[end..].starts_with(is_in_a_word);
        is_whole.then_some(end)
    })
}

//! Checks that the judge's version of Rust would compile a bundle.

use super::rust_file::Bundle;
use crate::compile::{compilers::Builder, error::BuildError, messages};
use itertools::Itertools;
use std::process::Command;

/// What has checked a program against the judge's version of Rust.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum VersionCheck {
    /// The program is not in Rust, or the judge's version is unknown.
    #[default]
    NotNeeded,
    /// The program was compiled by that very version.
    ByThatVersion,
    /// Clippy knows the age of each item of the standard library. It does not know new syntax.
    ByClippy,
    /// Clippy is not installed.
    Skipped,
}

const CLIPPY: &str = "clippy-driver";

pub fn check(builder: &Builder, bundle: &Bundle) -> Result<VersionCheck, BuildError> {
    let Some(version) = builder.problem.judge.rust_version else {
        return Ok(VersionCheck::NotNeeded);
    };
    let rustc = builder.rustc()?;
    if rustc.has_version(version) {
        return Ok(VersionCheck::ByThatVersion);
    }
    let mut clippy = rustc;
    clippy.path = CLIPPY.into();
    let flags = [
        "--emit=metadata",
        "--cap-lints=allow",
        "--force-warn=clippy::incompatible_msrv",
    ];
    let has_clippy = || {
        let tools = &builder.workspace.tools;
        tools.stdout_of(Command::new(CLIPPY).arg("-V")).is_some()
    };
    let warnings = match bundle.compile(builder, &clippy, &flags) {
        Ok(checked) => checked.warnings,
        Err(_) if !has_clippy() => return Ok(VersionCheck::Skipped),
        Err(error) => return Err(error.into_setup("the program with clippy").into()),
    };
    let mut items = Vec::new();
    for warning in messages::diagnostics(&warnings) {
        items.extend(warning.primary_spans().map(|span| name_at(span.parts()[1])));
    }
    if items.is_empty() {
        return Ok(VersionCheck::ByClippy);
    }
    Err(BuildError::TooNew(items.into_iter().unique().collect()))
}

/// The name or the path that this text starts with.
fn name_at(text: &str) -> String {
    let mut words = text.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
    words
        .next()
        .unwrap_or_default()
        .trim_end_matches(':')
        .into()
}

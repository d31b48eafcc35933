//! Checks that the judge's version of Rust would compile a bundle.

use super::rust_file::Bundle;
use crate::compile::{compilers::Builder, error::BuildError};
use anyhow::Context;
use itertools::Itertools;
use serde_json::Value;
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
        "--error-format=json",
        "--cap-lints=allow",
        "--force-warn=clippy::incompatible_msrv",
    ];
    let has_clippy = || {
        let tools = &builder.workspace.tools;
        tools.said_by(Command::new(CLIPPY).arg("-V")).is_some()
    };
    let warnings = match bundle.compile(builder, &clippy, &flags) {
        Ok(checked) => checked.warnings,
        Err(_) if !has_clippy() => return Ok(VersionCheck::Skipped),
        Err(error) => return Err(error.into_setup("the program with clippy").into()),
    };
    let mut items = Vec::new();
    for warning in warnings.lines() {
        let warning: Value =
            serde_json::from_str(warning).context("clippy's message is not JSON")?;
        if let Some(start) = warning["spans"][0]["byte_start"].as_u64() {
            items.push(name_at(&bundle.text, start as usize));
        }
    }
    if items.is_empty() {
        return Ok(VersionCheck::ByClippy);
    }
    Err(BuildError::TooNew(items.into_iter().unique().collect()))
}

/// The name or the path that starts at this byte.
fn name_at(text: &str, start: usize) -> String {
    let rest = text.get(start..).unwrap_or_default();
    let mut words = rest.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
    words
        .next()
        .unwrap_or_default()
        .trim_end_matches(':')
        .into()
}

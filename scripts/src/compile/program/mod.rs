//! Something that can be run, and how a source file in any language becomes one.

mod build;
mod other_languages;

use super::bundle::Bundle;
use crate::model::{role::Role, source::SourceFile, toolchain::Shortfall};
use std::{ffi::OsString, path::PathBuf};

#[derive(Clone, Default)]
pub struct Program {
    pub words: Vec<OsString>,
    pub role: Role,
    /// The variables that it gets, besides those of the runner.
    pub environment: Vec<(&'static str, &'static str)>,
    /// The text that it was built from, and the folder that holds our copy of that text.
    pub source: Option<(SourceFile, PathBuf)>,
    /// The files that the source brought in, as with `include_str!` or `#include`.
    pub other_files: Vec<PathBuf>,
    /// The file that a judge gets for a Rust program.
    pub bundle: Option<Bundle>,
    /// What this machine's tools lack of the set-up.
    pub shortfalls: Vec<Shortfall>,
}

impl Program {
    pub fn binary(path: PathBuf) -> Program {
        Program {
            words: vec![path.into()],
            ..Program::default()
        }
    }
}

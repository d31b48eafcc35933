//! Why a program could not be built. The words are in `show/build_error.rs`.

use super::messages::Errors;
use crate::model::judge::SourceLimit;
use crate::model::{source::MissingModule, verdict::Verdict};
use anyhow::anyhow;
use std::{io, path::PathBuf};

#[derive(Debug)]
pub enum BuildError {
    /// The compiler refused the program, and we know no more than it says.
    Compiler {
        errors: Errors,
    },
    /// The same, where the compiler has the judge's own version of Rust.
    JudgesCompiler {
        errors: Errors,
    },
    /// The program compiles in another edition than the judge's.
    Edition {
        refused_by: &'static str,
        accepted_by: &'static str,
        errors: Errors,
    },
    /// Rustc reads no other encoding.
    NotUtf8 {
        file: String,
    },
    MissingModule(MissingModule),
    /// A module has both `name.rs` and `name/mod.rs`.
    ModuleInTwoFiles(Vec<PathBuf>),
    /// This file is a module of itself.
    ModuleCycle {
        file: String,
    },
    /// The file of a module has a bracket or a quote that is not closed, at this place.
    BrokenModule {
        place: String,
    },
    /// The modules come to more files than this.
    TooManyModules(usize),
    /// The program needs these parts of its libraries. Each has its package, or its file and line.
    CannotPaste(Vec<(Obstacle, String)>),
    /// The program compiles with its libraries as cargo builds them, but its paste does not.
    PasteFault {
        /// The code at the first error.
        item: String,
        errors: Errors,
    },
    /// The judge has no such crates, and we have no stand-ins for them.
    MissingCrates(Vec<String>),
    /// The real crate has these items, and our stand-in does not.
    StandInLacks {
        stand_in: &'static str,
        items: Vec<&'static str>,
    },
    /// The program compiles with the real itertools. `method` is what it calls on an adaptor.
    AdaptorLacks {
        method: Option<String>,
        errors: Errors,
    },
    TooLong {
        length: usize,
        limit: SourceLimit,
        /// The files that take most of the length, each with its share.
        largest: Vec<(String, usize)>,
    },
    /// These items of the standard library are newer than the judge's Rust.
    TooNew(Vec<String>),
    /// The program brings in these files, and the judge will not have them.
    OtherFiles(Vec<PathBuf>),
    /// The program includes a header of AtCoder's library, which was not found.
    NoAcLibrary {
        judge_has_it: bool,
    },
    /// The compiler has no `<bits/stdc++.h>`. The judges have it, because it comes with GCC.
    NoGccHeader {
        compiler: PathBuf,
    },
    /// The program is not to blame. A tool is missing, say, or a file cannot be read.
    Setup(anyhow::Error),
}

/// Something in a library that no paste can hold.
#[derive(Debug)]
pub enum Obstacle {
    BuildScript,
    ProceduralMacro(String),
    /// The judge does not have this crate.
    Crate(String),
    /// This macro reads a variable or a file that we cannot put in its place.
    Macro(String),
    /// A macro tests a feature that an argument names, or on which its callers do not agree.
    FeatureInAMacro,
}

impl BuildError {
    /// For a build that holds none of the user's code, and so cannot be the user's fault.
    pub fn into_setup(self, what: &str) -> anyhow::Error {
        match self {
            BuildError::Setup(error) => error,
            BuildError::Compiler { errors } => anyhow!("cannot build {what}\n{}", errors.text()),
            other => anyhow!("cannot build {what}\n{other:?}"),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            BuildError::Setup(_)
            | BuildError::PasteFault { .. }
            | BuildError::NoGccHeader { .. }
            | BuildError::NoAcLibrary { judge_has_it: true } => Verdict::Failed,
            _ => Verdict::CompileError,
        }
    }
}

impl From<anyhow::Error> for BuildError {
    fn from(error: anyhow::Error) -> BuildError {
        BuildError::Setup(error)
    }
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> BuildError {
        BuildError::Setup(error.into())
    }
}

//! Why a program could not be built. The words are in `show/build_error.rs`.

use super::messages::Errors;
use crate::model::{judge::SourceLimit, toolchain::Shortfall, verdict::Verdict};
use anyhow::anyhow;
use bundler::MissingModule;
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
    /// A compiler of C or C++ refused the program. That may be due to the flags that it lacks.
    CCompiler {
        errors: Errors,
        shortfalls: Vec<Shortfall>,
    },
    /// The program compiles in another edition than the judge's.
    Edition {
        refused_by: &'static str,
        accepted_by: &'static str,
        errors: Errors,
    },
    /// The bundler cannot read the program, or cannot paste what it needs.
    CannotPaste(bundler::Error),
    MissingModule(MissingModule),
    /// The paste needs these dependencies, and cannot have them.
    AbsentCrates(Vec<AbsentCrate>),
    /// The judge runs Windows, and the code at this place compiles only on Unix.
    NeedsUnix {
        place: String,
    },
    /// The program compiles as cargo builds it, but its paste does not.
    PasteFault {
        /// The code at the first error.
        item: Option<String>,
        errors: Errors,
    },
    /// The program names these crates, and the manifest does not.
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

#[derive(Debug)]
pub struct AbsentCrate {
    pub name: String,
    /// The library that uses it. There is none if the program itself does.
    pub user: Option<String>,
    pub reason: Absence,
}

#[derive(Debug)]
pub enum Absence {
    NotOnTheJudge,
    OtherVersion {
        wanted: String,
        on_the_judge: &'static str,
    },
    FromGit,
    ProceduralMacro,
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
            | BuildError::CannotPaste(bundler::Error::TooDeep { .. })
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

impl From<bundler::Error> for BuildError {
    fn from(error: bundler::Error) -> BuildError {
        match error {
            bundler::Error::Unreadable { path, cause } => {
                BuildError::Setup(anyhow!(cause).context(format!("cannot read {}", path.display())))
            }
            other => BuildError::CannotPaste(other),
        }
    }
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> BuildError {
        BuildError::Setup(error.into())
    }
}

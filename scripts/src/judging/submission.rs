//! A program that is handed in to be judged.

use super::rules::{Options, Rules};
use crate::compile::compilers::Builder;
use crate::compile::compilers::cargo_programs::{self, Profile};
use crate::compile::{bundle::modules, error::BuildError, program::Program, workspace::Workspace};
use crate::model::{language::Language, problem::Problem, role::Role, toolchain::Mode};
use anyhow::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub struct Submission {
    pub source: Source,
    pub role: Role,
    pub options: Options,
    /// Replaces the rustc on the `PATH`.
    pub rustc: Option<PathBuf>,
}

pub enum Source {
    File(PathBuf),
    /// The crate as cargo builds it, with the real crates.
    Cargo(Profile),
    Command(Vec<OsString>),
}

impl Submission {
    pub fn new(source: Source, role: Role) -> Submission {
        Submission {
            source,
            role,
            options: Options::default(),
            rustc: None,
        }
    }

    pub fn solution(problem: &Problem) -> Submission {
        Submission::new(Source::File(problem.solution()), Role::Solution)
    }

    pub fn attempt(file: &Path) -> Result<Submission> {
        let role = Role::Attempt(Language::of(file)?);
        Ok(Submission::new(Source::File(file.into()), role))
    }

    /// The attempt in this file, or the solution if there is no file.
    pub fn either(problem: &Problem, attempt: Option<&Path>) -> Result<Submission> {
        attempt.map_or(Ok(Submission::solution(problem)), Submission::attempt)
    }

    pub fn rules(&self, problem: &Problem) -> Rules {
        Rules::of(self.role, problem, self.options)
    }

    pub fn builder<'a>(&'a self, workspace: &'a Workspace, problem: &'a Problem) -> Builder<'a> {
        Builder {
            rustc: self.rustc.as_deref(),
            mode: if self.options.debug {
                Mode::Debug
            } else {
                Mode::AsTheJudge
            },
            ..Builder::new(workspace, problem, self.role)
        }
    }

    pub fn build(&self, workspace: &Workspace, problem: &Problem) -> Result<Program, BuildError> {
        let builder = self.builder(workspace, problem);
        match &self.source {
            Source::File(file) => builder.build(builder.read(file)?),
            Source::Cargo(profile) => Ok(Program {
                source: Some((modules::read(&problem.solution())?, problem.folder.clone())),
                ..Program::binary(cargo_programs::solution(workspace, problem, *profile)?)
            }),
            Source::Command(words) => Ok(Program {
                words: words.clone(),
                role: self.role,
                ..Program::default()
            }),
        }
    }
}

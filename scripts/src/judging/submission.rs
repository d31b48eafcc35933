//! A program that is handed in, and the same once it is built.

use super::rules::{Options, Role, Rules};
use crate::build::bundle::{Bundle, Purpose};
use crate::build::program::{self, Program};
use crate::build::{error::BuildError, node::Wasi, rustc::Rustc, workspace::Workspace};
use crate::model::{language::Language, problem::Problem, toolchain::Toolchain};
use crate::run::memory::Meter;
use anyhow::Result;
use common::judge::Form;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Submission {
    pub source: Source,
    pub role: Role,
    pub options: Options,
    /// In place of the one on the `PATH`.
    pub rustc: Option<PathBuf>,
}

#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    /// The crate as cargo builds it, with the real crates.
    Cargo,
    Command(Vec<OsString>),
}

/// Ready to run.
pub struct Built<'a> {
    pub program: Program,
    /// In the Node.js form, this is still that of the Rust program.
    pub bundle: Option<Bundle<'a>>,
    pub form: Form,
    pub meter: Option<Meter>,
    pub warnings: String,
    /// The files that a Rust program brings in, and that a judge will not have.
    pub other_files: Vec<PathBuf>,
}

impl Submission {
    fn new(source: Source, role: Role) -> Submission {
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

    /// The attempt in this file, or else the solution.
    pub fn either(problem: &Problem, attempt: Option<&Path>) -> Result<Submission> {
        attempt.map_or(Ok(Submission::solution(problem)), Submission::attempt)
    }

    pub fn command(words: Vec<OsString>) -> Submission {
        Submission::new(Source::Command(words), Role::Command)
    }

    /// Its source file.
    pub fn file(&self, problem: &Problem) -> Option<PathBuf> {
        match &self.source {
            Source::File(file) => Some(file.clone()),
            Source::Cargo => Some(problem.solution()),
            Source::Command(_) => None,
        }
    }

    pub fn rules(&self, problem: &Problem) -> Rules {
        Rules::of(self.role, problem, self.options)
    }

    /// What runs is JavaScript, and it still follows its author's reading.
    pub fn rules_for_node(&self, problem: &Problem) -> Rules {
        Rules {
            reading: self.rules(problem).reading,
            ..Rules::of(Role::Attempt(Language::JavaScript), problem, self.options)
        }
    }

    pub fn build<'a>(
        &self,
        workspace: &'a Workspace,
        problem: &Problem,
    ) -> Result<Built<'a>, BuildError> {
        let (store, rustc) = (&workspace.store, || Rustc::at(self.rustc.as_deref()));
        match (&self.source, self.role) {
            (Source::Command(words), _) => Ok(Built::plain(Program::command(words.clone()))),
            (Source::Cargo, _) => {
                let binary = workspace.release_build(problem)?;
                Ok(Built {
                    meter: Meter::new(store, &binary, &rustc()?)?,
                    ..Built::plain(Program::binary(binary))
                })
            }
            (Source::File(file), Role::Attempt(language)) if language != Language::Rust => {
                let toolchain = Toolchain::of(problem.judge, language);
                let program = Program::of_file(store, &toolchain, &[], file)?;
                Ok(Built::plain(program))
            }
            (Source::File(file), _) => {
                let (purpose, rustc) = (Purpose::Paste(problem.judge.form), rustc()?);
                let (bundle, compiled) = Bundle::make(workspace, problem, purpose, file, &rustc)?;
                Ok(Built {
                    meter: Meter::new(store, &compiled.path, &rustc)?,
                    program: Program::binary(compiled.path),
                    bundle: Some(bundle),
                    form: Form::Rust,
                    warnings: compiled.warnings,
                    other_files: compiled.other_files,
                })
            }
        }
    }
}

impl<'a> Built<'a> {
    fn plain(program: Program) -> Built<'a> {
        Built {
            program,
            bundle: None,
            form: Form::Rust,
            meter: None,
            warnings: String::new(),
            other_files: Vec::new(),
        }
    }

    pub fn for_node(bundle: Bundle<'a>, wasi: &Wasi) -> Result<Built<'a>, BuildError> {
        let toolchain = Toolchain::of(bundle.judge, Language::JavaScript);
        let (store, script) = (&bundle.workspace.store, wasi.javascript(&bundle)?);
        let program = Program::build(store, &toolchain, &toolchain.flags(), "main.js", &script)?;
        Ok(Built {
            bundle: Some(bundle),
            form: Form::Node,
            ..Built::plain(program)
        })
    }
}

/// All that the Node.js form needs to be built and run.
pub fn node_tools(rustc: Option<&Path>) -> Result<Wasi> {
    program::find_tool(Language::JavaScript)?;
    Wasi::find(rustc)
}

//! Something that can be run, and how a source file in any language becomes one.

use super::bundle::{Bundle, Purpose};
use super::rust_version::{self, VersionCheck};
use super::{error::BuildError, modules, node, other_languages, rustc::Rustc};
use super::{tool::Tool, workspace::Workspace};
use crate::model::judge::Form;
use crate::model::language::Language;
use crate::model::{problem::Problem, source::SourceFile, toolchain::Toolchain};
use anyhow::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct Program {
    pub words: Vec<OsString>,
    pub trust: Trust,
    /// The text that it was built from, and the folder that holds our copy of that text.
    pub source: Option<(SourceFile, PathBuf)>,
    /// The files that the source brought in, as with `include_str!` or `#include`.
    pub other_files: Vec<PathBuf>,
    /// The file that a judge gets for a Rust program.
    pub bundle: Option<Bundle>,
}

/// What a program may do to the machine.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Trust {
    /// It may write only in its scratch folder.
    #[default]
    Confined,
    /// A generator, a brute force or a checker starts in a scratch folder, and may write anywhere.
    Helper,
    /// The words after `--` run where the user stands, and one case at a time.
    UsersCommand,
}

impl Program {
    pub fn binary(path: PathBuf) -> Program {
        Program {
            words: vec![path.into()],
            ..Program::default()
        }
    }
}

/// How source files are built for one problem.
#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub purpose: Purpose,
    /// Replaces the rustc on the `PATH`.
    pub rustc: Option<&'a Path>,
    /// These follow the toolchain's own flags.
    pub more_flags: &'a [&'a str],
}

impl<'a> Builder<'a> {
    /// Builds as the problem's judge would.
    pub fn new(workspace: &'a Workspace, problem: &'a Problem) -> Builder<'a> {
        Builder {
            workspace,
            problem,
            purpose: Purpose::Paste(problem.judge.form),
            rustc: None,
            more_flags: &[],
        }
    }

    /// The compiler that `--rustc` names. Otherwise, for a program that the judge will compile, the
    /// judge's own version if rustup has it. Otherwise the rustc on the `PATH`.
    pub fn rustc(&self) -> Result<Rustc> {
        if let (None, Purpose::Paste(Form::Source)) = (self.rustc, self.purpose)
            && let Some(version) = self.problem.judge.rust_version
            && let Some(rustc) = Rustc::from_rustup(self.workspace, version)?
        {
            return Ok(rustc);
        }
        Rustc::at(self.workspace, self.rustc)
    }

    pub fn toolchain(&self, language: Language) -> Toolchain {
        match self.purpose {
            Purpose::Paste(_) => Toolchain::of(self.problem.judge, language),
            Purpose::Helper => Toolchain::for_helpers(language),
        }
    }

    /// Reads a program. The text of a Rust program gets its modules.
    pub fn read(&self, file: &Path) -> Result<SourceFile, BuildError> {
        let judge = self.problem.judge;
        let limit = match (self.purpose, judge.form) {
            (Purpose::Paste(Form::Source), Form::Source) => judge.source_limit,
            _ => modules::ANY_LENGTH,
        };
        modules::read(file, limit)
    }

    pub fn build(&self, source: SourceFile) -> Result<Program, BuildError> {
        if source.language != Language::Rust {
            return other_languages::build(self, source);
        }
        let bundle = Bundle::make(self, &source)?;
        let binary = bundle.compiled.path.clone();
        Ok(Program {
            source: Some((source, binary.with_file_name(""))),
            other_files: bundle.compiled.other_files.clone(),
            bundle: Some(bundle),
            ..Program::binary(binary)
        })
    }

    /// Fails if the judge would not compile this program, although it compiles here.
    pub fn check_for_the_judge(&self, program: &Program) -> Result<VersionCheck, BuildError> {
        // We compile the Node.js form ourselves, so the judge needs none of its sources.
        if program.bundle.is_some() && self.purpose == Purpose::Paste(Form::Node) {
            return Ok(VersionCheck::NotNeeded);
        }
        if !program.other_files.is_empty() {
            return Err(BuildError::OtherFiles(program.other_files.clone()));
        }
        match &program.bundle {
            Some(bundle) => rust_version::check(self, bundle),
            None => Ok(VersionCheck::NotNeeded),
        }
    }

    /// A bundle as a script for Node.js.
    pub fn node_form(&self, bundle: &Bundle) -> Result<SourceFile, BuildError> {
        let script = node::script(self, bundle)?;
        Ok(SourceFile {
            // A panic in the script names a line of the Rust program.
            lines: bundle.own.lines.clone(),
            ..SourceFile::new("main.js", &script, Language::JavaScript)
        })
    }

    /// Fails if something that the Node.js form needs is not installed.
    pub fn find_node_tools(&self) -> Result<()> {
        Tool::find(&self.workspace.tools, Language::JavaScript)?;
        node::wasi_compiler(self).map(drop)
    }
}

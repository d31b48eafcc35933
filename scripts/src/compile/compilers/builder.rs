//! The settings with which source files are built for one problem.

use super::rustc::Rustc;
use crate::compile::workspace::Workspace;
use crate::model::judge::Form;
use crate::model::toolchain::{Mode, Toolchain};
use crate::model::{language::Language, problem::Problem, role::Role};
use anyhow::Result;
use std::path::Path;

#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub role: Role,
    /// The form in which a Rust program is pasted.
    pub form: Form,
    pub mode: Mode,
    /// Replaces the rustc on the `PATH`.
    pub rustc: Option<&'a Path>,
}

impl<'a> Builder<'a> {
    /// Builds as the problem's judge would.
    pub fn new(workspace: &'a Workspace, problem: &'a Problem, role: Role) -> Builder<'a> {
        Builder {
            workspace,
            problem,
            role,
            form: problem.judge.form,
            mode: Mode::AsTheJudge,
            rustc: None,
        }
    }

    /// The form in which the program goes to a judge. A helper goes to no judge.
    pub fn pasted_form(&self) -> Option<Form> {
        self.role.is_submitted().then_some(self.form)
    }

    /// The compiler that `--rustc` names. Otherwise, for a program that the judge will compile, the
    /// judge's own version if rustup has it. Otherwise the rustc on the `PATH`.
    pub fn rustc(&self) -> Result<Rustc> {
        if let (None, Some(Form::Source)) = (self.rustc, self.pasted_form())
            && let Some(version) = self.problem.judge.rust_version
            && let Some(rustc) = Rustc::from_rustup(self.workspace, version)?
        {
            return Ok(rustc);
        }
        Rustc::at(self.workspace, self.rustc)
    }

    pub fn toolchain(&self, language: Language) -> Toolchain {
        self.role.toolchain(self.problem, language)
    }

    /// The flags of the compiler or the interpreter.
    pub fn flags(&self, language: Language) -> Vec<&'static str> {
        self.toolchain(language).flags_in(self.mode)
    }
}

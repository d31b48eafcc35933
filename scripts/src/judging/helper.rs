//! A contestant's own program that helps to judge: a generator, a brute force or a checker.

use super::failure::{Failure, HelperCause, HelperRole, Task};
use super::guards;
use crate::compile::{cache, compilers::Builder, program::Program, workspace::Workspace};
use crate::model::{case::Feed, language::Language, outcome::Run};
use crate::model::{problem::Problem, role::Role, samples, text};
use crate::run::parallel::Cancel;
use crate::run::process::{Guard, Job, Launchers};
use anyhow::{Context, Result};
use std::path::Path;

pub struct Helper<'a> {
    role: HelperRole,
    program: Program,
    pub(super) guard: Guard,
    launchers: Launchers<'a>,
}

/// What a helper gets for one run.
#[derive(Default)]
pub struct Call<'a> {
    pub arguments: &'a [&'a str],
    /// The name and the text of each file to put in its folder.
    pub files: &'a [(&'a str, &'a str)],
    pub input: &'a str,
}

pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

impl<'a> Helper<'a> {
    pub fn build(
        workspace: &'a Workspace,
        problem: &Problem,
        role: HelperRole,
        file: &Path,
    ) -> Result<Helper<'a>, Failure> {
        let language = Language::of(file)?;
        let builder = Builder::new(workspace, problem, Role::Helper);
        let built = builder.read(file).and_then(|source| builder.build(source));
        let program = built.map_err(|error| {
            Failure::of_helper(role, HelperCause::DoesNotBuild(error), Task::None)
        })?;
        Ok(Helper {
            role,
            program,
            guard: guards::loose(Role::Helper.stack_kb(problem, language)),
            launchers: Launchers::new(workspace),
        })
    }

    /// It changes when the helper's code does. A script may import the files beside it.
    pub fn fingerprint(&self) -> Result<String> {
        let mut texts = Vec::new();
        if let Some((source, folder)) = &self.program.source
            && source.language.is_a_script()
        {
            for file in samples::files_under(folder, 0)? {
                if Language::of(&file).is_ok_and(|it| it == source.language) {
                    texts.push(fs_err::read(file).unwrap_or_default());
                }
            }
        }
        // The path of a compiled program depends on all that it was built from.
        Ok(cache::hash((&self.program.words, texts)))
    }

    pub fn run(&self, call: Call, cancel: Cancel) -> Result<Run> {
        self.run_until(self.guard, call, cancel)
    }

    pub fn run_until(&self, guard: Guard, call: Call, cancel: Cancel) -> Result<Run> {
        let mut program = self.program.clone();
        program.words.extend(call.arguments.iter().map(Into::into));
        let job = Job {
            program: &program,
            input: call.input,
            feed: Feed::File,
            guard,
            cancel,
        };
        job.with_slot(&self.launchers, |slot| {
            for (name, text) in call.files {
                fs_err::write(slot.folder().join(name), text)?;
            }
            job.run_in(slot, &[])
        })
    }

    /// What the helper prints. It is a failure if the helper does not succeed.
    pub fn output(&self, call: Call, task: Task, cancel: Cancel) -> Result<Printed, Failure> {
        let run = self.run(call, cancel)?;
        if !run.has_succeeded() {
            return Err(Failure::of_helper(
                self.role,
                HelperCause::BadRun(run),
                task,
            ));
        }
        let stdout = text::read_from(&run.stdout[..]);
        Ok(Printed {
            stdout: stdout.context("cannot read what a helper printed")?,
            stderr: run.stderr,
        })
    }
}

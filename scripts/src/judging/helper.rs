//! A contestant's own program that helps to judge: a generator, a brute force or a checker.

use super::rules::{Options, Role, Rules};
use crate::compile::program::{Builder, Program, Trust};
use crate::compile::{bundle::Purpose, workspace::Workspace};
use crate::model::{case::Feed, language::Language, outcome::Run};
use crate::model::{problem::Problem, source::SourceFile};
use crate::run::parallel::Cancel;
use crate::run::process::{Guard, Job, Launchers};
use anyhow::{Result, anyhow};
use std::path::Path;

pub struct Helper<'a> {
    launchers: Launchers<'a>,
    program: Program,
    guard: Guard,
}

impl<'a> Helper<'a> {
    pub fn build(workspace: &'a Workspace, problem: &Problem, file: &Path) -> Result<Helper<'a>> {
        let source = SourceFile::read(file)?;
        // A helper is never submitted, so it may include a header beside it, such as testlib.h.
        let headers = format!(
            "-I{}",
            std::path::absolute(file)?.with_file_name("").display()
        );
        let mut builder = Builder::new(workspace, problem);
        builder.purpose = Purpose::Helper;
        let flags = [headers.as_str()];
        if matches!(source.language, Language::C | Language::Cpp) {
            builder.more_flags = &flags;
        }
        // This makes a new error, so that the verdict is not `CE`. The submission is not to blame.
        let unbuilt = |error| anyhow!("cannot build {}\n{error:#}", file.display());
        Ok(Helper {
            launchers: Launchers::new(workspace),
            program: Program {
                trust: Trust::Helper,
                ..builder.build(source).map_err(unbuilt)?
            },
            guard: Rules::of(Role::Command, problem, Options::default()).loose_guard(),
        })
    }

    /// Runs the helper with these arguments. `files` holds the names and texts of its input files.
    pub fn run(
        &self,
        arguments: &[&str],
        files: &[(&str, &str)],
        input: &str,
        cancel: Cancel,
    ) -> Result<Run> {
        let mut program = self.program.clone();
        program.words.extend(arguments.iter().map(Into::into));
        let job = Job {
            program: &program,
            input,
            feed: Feed::File,
            guard: self.guard,
            cancel,
        };
        job.with_slot(&self.launchers, |slot| {
            for (name, text) in files {
                fs_err::write(slot.folder().join(name), text)?;
            }
            job.run_in(slot, &[])
        })
    }
}

//! Random cases from a contestant's own two programs, where a problem has no oracle.

use super::plan::Helpers;
use super::rules::{Options, Role, Rules};
use crate::build::bundle::{Bundle, Purpose};
use crate::build::{error::BuildError, program::Program, rustc::Rustc, workspace::Workspace};
use crate::model::case::{Case, Feed, Kind};
use crate::model::{language::Language, problem::Problem, text, toolchain::Toolchain};
use crate::run::parallel::Cancel;
use crate::run::process::{Guard, Job};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::path::Path;

pub struct Generator<'a> {
    workspace: &'a Workspace,
    generator: Program,
    brute_force: Program,
    guard: Guard,
}

impl<'a> Generator<'a> {
    pub fn build(
        workspace: &'a Workspace,
        problem: &Problem,
        helpers: &Helpers,
    ) -> Result<Generator<'a>, BuildError> {
        Ok(Generator {
            workspace,
            generator: build_helper(workspace, problem, &helpers.generator)?,
            brute_force: build_helper(workspace, problem, &helpers.brute_force)?,
            guard: Rules::of(Role::Command, problem, Options::default()).loose_guard(),
        })
    }

    pub fn input(&self, seed: u64, cancel: Cancel) -> Result<String> {
        let mut generator = self.generator.clone();
        generator.words.push(seed.to_string().into());
        let input = self.output_of(&generator, "", cancel);
        let input = input.with_context(|| format!("the generator failed on seed {seed}"))?;
        Ok(text::without_leading_blank_lines(&input).into())
    }

    pub fn case(&self, seed: u64, input: String, cancel: Cancel) -> Result<Case> {
        let expected = self.output_of(&self.brute_force, &input, cancel);
        let expected =
            expected.with_context(|| format!("the brute force failed on seed {seed}"))?;
        let name = format!("random, seed {seed}");
        Ok(Case::new(name, Kind::Random, input, expected))
    }

    fn output_of(&self, program: &Program, input: &str, cancel: Cancel) -> Result<String> {
        let job = Job {
            program,
            input,
            feed: Feed::File,
            guard: self.guard,
            cancel,
        };
        let run = job.run(&self.workspace.store)?;
        if run.stop.is_some() {
            bail!("it ran away, and was stopped");
        }
        if !run.status.success() {
            let last_words = run.stderr.trim().lines().tail(10).join("\n");
            bail!("it ended with {}\n{last_words}", run.status);
        }
        text::read_from(&run.stdout[..])
    }
}

fn build_helper(
    workspace: &Workspace,
    problem: &Problem,
    file: &Path,
) -> Result<Program, BuildError> {
    let language = Language::of(file)?;
    if language != Language::Rust {
        let toolchain = Toolchain::of(problem.judge, language).for_a_helper();
        return Program::of_file(&workspace.store, &toolchain, &[], file);
    }
    let rustc = Rustc::at(None)?;
    let (_, compiled) = Bundle::make(workspace, problem, Purpose::Helper, file, &rustc)?;
    Ok(Program::binary(compiled.path))
}

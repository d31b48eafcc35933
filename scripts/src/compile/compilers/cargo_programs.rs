//! The programs that cargo builds for the runner: oracles, pictures and a crate's own binary.
//!
//! Cargo goes by the times of files, so it misses a file that is restored with an old time. Each
//! program therefore goes into our cache, which goes by the contents of the program's sources.

use super::lone_file::PROGRAM;
use crate::compile::workspace::cargo::{self, Artifact, Build};
use crate::compile::{cache::inputs::Inputs, error::BuildError, workspace::Workspace};
use crate::model::problem::{Example, Problem};
use anyhow::{Context, Result};
use fs_err as fs;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::{process::Command, time::UNIX_EPOCH};

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// It checks for integer overflow.
    Dev,
    Release,
}

impl Profile {
    pub fn name(self) -> &'static str {
        match self {
            Profile::Dev => "dev",
            Profile::Release => "release",
        }
    }
}

/// One program of a problem's crate.
struct CrateProgram<'a> {
    problem: &'a Problem,
    /// The name of an example. With no name, the program is the crate's binary.
    example: Option<&'a str>,
    profile: Profile,
}

/// The problem's oracle or picture, if it has one.
pub fn example(
    workspace: &Workspace,
    problem: &Problem,
    role: Example,
) -> Result<Option<PathBuf>, BuildError> {
    let Some(target) = CrateProgram::example(problem, role) else {
        return Ok(None);
    };
    let key = (problem.name.clone(), role);
    if let Some(program) = workspace.examples.lock().unwrap().get(&key) {
        return Ok(Some(program.clone()));
    }
    let program = target.build(workspace)?;
    workspace
        .examples
        .lock()
        .unwrap()
        .insert(key, program.clone());
    Ok(Some(program))
}

/// The solution as cargo builds it, with the real crates.
pub fn solution(
    workspace: &Workspace,
    problem: &Problem,
    profile: Profile,
) -> Result<PathBuf, BuildError> {
    let target = CrateProgram {
        problem,
        example: None,
        profile,
    };
    target.build(workspace)
}

/// Builds the oracles in one go, which is quicker. An oracle that does not compile is left out.
/// `example` builds it again, and reports the errors. Returns the oracles that cargo has compiled.
pub fn build_oracles(workspace: &Workspace, problems: &[Problem]) -> Result<Vec<PathBuf>> {
    let mut compiled = Vec::new();
    let mut targets = Vec::from_iter(
        problems
            .iter()
            .flat_map(|it| CrateProgram::example(it, Example::Oracle)),
    );
    // Cargo would write two examples of one name to the same path.
    let names = targets.iter().map(|target| target.example).counts();
    targets.retain(|target| names[&target.example] == 1);
    if targets.is_empty() {
        return Ok(compiled);
    }
    let mut command = cargo::command(&workspace.root);
    command.args(["build", "--keep-going"]);
    command.args(targets.iter().flat_map(|target| target.flags()));
    let artifacts = Build::run(&mut command)?.artifacts;
    for target in targets {
        if let Ok(program) = target.cached(workspace, &artifacts) {
            let (_, is_fresh) = target.among(&artifacts)?;
            compiled.extend((!is_fresh).then(|| program.clone()));
            let key = (target.problem.name.clone(), Example::Oracle);
            workspace.examples.lock().unwrap().insert(key, program);
        }
    }
    Ok(compiled)
}

impl<'a> CrateProgram<'a> {
    fn example(problem: &'a Problem, role: Example) -> Option<CrateProgram<'a>> {
        Some(CrateProgram {
            problem,
            example: Some(problem.package.example(role)?),
            profile: Profile::Dev,
        })
    }

    fn flags(&self) -> Vec<&str> {
        let mut flags = vec!["--package", &self.problem.name];
        if let Some(name) = self.example {
            flags.extend(["--example", name]);
        }
        flags
    }

    fn command(&self, workspace: &Workspace) -> Command {
        let mut command = cargo::command(&workspace.root);
        command.args(["build", "--profile", self.profile.name()]);
        command.args(self.flags());
        command
    }

    fn build(&self, workspace: &Workspace) -> Result<PathBuf, BuildError> {
        let build = Build::run(&mut self.command(workspace))?;
        self.cached(workspace, &build.succeeded()?)
    }

    /// The program's path in cargo's folders, and whether cargo thought it up to date.
    fn among<'b>(&self, artifacts: &'b [Artifact]) -> Result<(&'b Path, bool)> {
        let found = artifacts.iter().rev().find_map(|artifact| {
            let is_it = artifact.package_id == self.problem.package.id
                && self.example.is_none_or(|name| name == artifact.target.name);
            Some((artifact.executable.as_deref()?, artifact.fresh)).filter(|_| is_it)
        });
        found.context("cargo built no program")
    }

    fn cached(&self, workspace: &Workspace, artifacts: &[Artifact]) -> Result<PathBuf, BuildError> {
        let (program, is_fresh) = self.among(artifacts)?;
        // The time changes when cargo builds again for a reason of its own, such as a new flag.
        let built = fs::metadata(program)?.modified()?;
        let key = (&self.problem.package.id, program, built);
        let folder = workspace.cache.entry(key, |folder| {
            // Cargo calls the program up to date, but the cache does not know it for these sources.
            if is_fresh {
                self.build_again(workspace, artifacts)?;
            }
            let copy = folder.join(PROGRAM);
            if fs::hard_link(program, &copy).is_err() {
                fs::copy(program, &copy)?;
            }
            let list = fs::read_to_string(program.with_extension("d"))?;
            Ok::<_, BuildError>(Inputs::from_rule(&list))
        })?;
        Ok(folder.join(PROGRAM))
    }

    /// Makes cargo compile the program again, with every local crate that it uses. Cargo has no
    /// flag for that. So each of those crates gets a harmless setting that no earlier build has
    /// had.
    fn build_again(&self, workspace: &Workspace, artifacts: &[Artifact]) -> Result<(), BuildError> {
        let units = 256 + UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
        let profile = self.profile.name();
        let mut command = self.command(workspace);
        for name in artifacts
            .iter()
            .filter_map(Artifact::local_package)
            .unique()
        {
            let setting = format!("profile.{profile}.package.{name}.codegen-units");
            command.arg(format!("--config={setting}={units}"));
        }
        Build::run(&mut command)?.succeeded()?;
        Ok(())
    }
}

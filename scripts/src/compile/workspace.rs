//! The checkout: which problems it has, where their files are, and the programs that cargo builds.

use super::{cargo, store::Store};
use crate::model::problem::{Package, Problem};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::{collections::HashMap, env, sync::Mutex};

pub struct Workspace {
    pub root: PathBuf,
    pub store: Store,
    pub packages: Vec<Package>,
    pub(super) target: PathBuf,
    /// What cargo has built since the workspace was opened, by name.
    examples: Mutex<HashMap<String, PathBuf>>,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    workspace_root: PathBuf,
    target_directory: PathBuf,
}

/// The runner's folder. `cargo run` sets the variable at each run, so the checkout may be moved.
pub fn own_folder() -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR")
        .unwrap_or(env!("CARGO_MANIFEST_DIR").into())
        .into()
}

impl Workspace {
    pub fn open(folder: &Path) -> Result<Workspace> {
        let metadata: Metadata = cargo::metadata(folder, &["--no-deps"])?;
        let crates = metadata.workspace_root.join("crates");
        let mut packages = metadata.packages;
        packages.retain(|package| package.manifest_path.starts_with(&crates));
        packages.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Workspace {
            root: metadata.workspace_root,
            store: Store::at(metadata.target_directory.join("judge")),
            packages,
            target: metadata.target_directory,
            examples: Mutex::default(),
        })
    }

    /// The crates whose name holds this part.
    pub fn matching(&self, part: &str) -> Vec<&Package> {
        if part == "." {
            return Vec::from_iter(self.current());
        }
        // A shell completes a name to `crates/<name>/`.
        let part = part.trim_start_matches("crates/").trim_end_matches('/');
        let part = part.to_lowercase();
        let all = self.packages.iter();
        match all.clone().find(|package| package.name == part) {
            Some(exact) => vec![exact],
            None => all.filter(|package| package.name.contains(&part)).collect(),
        }
    }

    pub fn find(&self, part: &str) -> Result<&Package> {
        match self.matching(part)[..] {
            [package] => Ok(package),
            [] => {
                let mut names = self.packages.iter().map(|package| &package.name);
                let names = names.join("\n  ");
                bail!("no problem matches `{part}`. There are:\n  {names}")
            }
            ref several => {
                let names = several.iter().map(|package| &package.name).join("\n  ");
                bail!("`{part}` could be any of:\n  {names}")
            }
        }
    }

    /// The problem's name in a suggested command. The judge is left out if the rest is unambiguous.
    pub fn short_name<'a>(&self, problem: &'a Problem) -> &'a str {
        let (_, short) = problem.name.split_once('-').unwrap_or_default();
        let is_a_word = short.starts_with(char::is_alphabetic);
        if is_a_word && self.matching(short).len() == 1 {
            short
        } else {
            &problem.name
        }
    }

    /// The crate in whose folder the user stands.
    pub fn current(&self) -> Option<&Package> {
        let here = env::current_dir().ok()?.canonicalize().ok()?;
        self.packages.iter().find(|package| {
            let folder = package.folder().canonicalize();
            folder.is_ok_and(|folder| here.starts_with(folder))
        })
    }

    pub fn samples(&self, name: &str) -> PathBuf {
        self.root.join("samples").join(name)
    }

    pub fn saved(&self, problem: &Problem) -> PathBuf {
        self.root.join(".saved").join(&problem.name)
    }

    /// Builds the oracles in one go, which is quicker. A failure shows when that oracle is needed.
    pub fn build_oracles(&self, problems: &[Problem]) {
        let mut flags = Vec::new();
        for problem in problems {
            if let Some(oracle) = problem.package.example("oracle") {
                flags.extend(["--package", &problem.name, "--example", oracle]);
            }
        }
        if !flags.is_empty() {
            self.build_examples(&flags).ok();
        }
    }

    /// The problem's `oracle` or `picture`, if it has one.
    pub fn example(&self, problem: &Problem, role: &str) -> Result<Option<PathBuf>> {
        let Some(name) = problem.package.example(role) else {
            return Ok(None);
        };
        if !self.examples.lock().unwrap().contains_key(name) {
            self.build_examples(&["--package", &problem.name, "--example", name])?;
        }
        let program = self.examples.lock().unwrap().get(name).cloned();
        Ok(Some(program.context("cargo built no program")?))
    }

    fn build_examples(&self, flags: &[&str]) -> Result<()> {
        let mut command = cargo::command(&self.root);
        command.args(["build", "--keep-going"]).args(flags);
        for artifact in cargo::build(&self.store, &mut command)? {
            if let Some(program) = artifact.executable {
                let mut examples = self.examples.lock().unwrap();
                examples.insert(artifact.target.name, program);
            }
        }
        Ok(())
    }

    /// The solution as cargo builds it, with the real crates.
    pub fn release_build(&self, problem: &Problem) -> Result<PathBuf> {
        let mut command = cargo::command(&self.root);
        command.args(["build", "--release", "--package", &problem.name]);
        let artifacts = cargo::build(&self.store, &mut command)?;
        let program = artifacts.into_iter().rev().find_map(|made| made.executable);
        program.context("cargo built no program")
    }
}

//! The checkout: which problems it has, where their files are, and where its builds go.

pub mod cargo;
pub mod interruption;
pub mod resolved;
pub mod tool_outputs;

use super::cache::{Cache, scratch::Scratch};
use crate::model::problem::{Example, Package, Problem};
use crate::model::{names, samples};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use resolved::Resolved;
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::{collections::HashMap, env};
use tool_outputs::ToolOutputs;

pub struct Workspace {
    pub root: PathBuf,
    pub cache: Cache,
    pub scratch: Scratch,
    pub tools: ToolOutputs,
    pub packages: Vec<Package>,
    pub(super) target: PathBuf,
    /// What cargo has built since the workspace was opened, by the name of its problem.
    pub(super) examples: Mutex<HashMap<(String, Example), PathBuf>>,
    pub(super) resolved: OnceLock<Result<Resolved>>,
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

/// The checkout that holds the runner.
pub fn own_checkout() -> PathBuf {
    own_folder().with_file_name("")
}

impl Workspace {
    pub fn open(folder: &Path) -> Result<Workspace> {
        ensure!(folder.is_dir(), "{} is not a folder", folder.display());
        let metadata: Metadata = cargo::metadata(folder, &["--no-deps"])?;
        let crates = metadata.workspace_root.join("crates");
        let mut packages = metadata.packages;
        packages.retain(|package| package.manifest_path.starts_with(&crates));
        packages.sort_by(|a, b| a.name.cmp(&b.name));
        let (root, target) = (metadata.workspace_root, metadata.target_directory);
        Ok(Workspace::with(root, target, packages))
    }

    /// As `open`, if no manifest has changed. What any other tool has printed is forgotten.
    pub fn reopen(&self) -> Workspace {
        Workspace::with(
            self.root.clone(),
            self.target.clone(),
            self.packages.clone(),
        )
    }

    fn with(root: PathBuf, target: PathBuf, packages: Vec<Package>) -> Workspace {
        let builds = target.join("judge");
        let scratch = Scratch::under(&builds);
        Workspace {
            root,
            cache: Cache::open(builds, scratch.clone()),
            scratch,
            tools: ToolOutputs::default(),
            packages,
            target,
            examples: Mutex::default(),
            resolved: OnceLock::new(),
        }
    }

    /// The crates that a word names. A dot names the crate in whose folder the user stands.
    pub fn matching(&self, word: &str) -> Vec<&Package> {
        match word {
            "." => Vec::from_iter(self.current()),
            _ => names::matching(&self.packages, word),
        }
    }

    /// It is an error if the word names no crate.
    pub fn find_all(&self, word: &str) -> Result<Vec<&Package>> {
        let found = self.matching(word);
        if found.is_empty() {
            let names = self.packages.iter().map(|it| &it.name).join("\n  ");
            bail!("no problem matches `{word}`. There are:\n  {names}");
        }
        Ok(found)
    }

    pub fn find(&self, word: &str) -> Result<&Package> {
        match self.find_all(word)?[..] {
            [package] => Ok(package),
            ref several => {
                let names = several.iter().map(|package| &package.name).join("\n  ");
                bail!("`{word}` could be any of:\n  {names}")
            }
        }
    }

    /// The problem's name in a suggested command. The judge is left out if the rest is unambiguous.
    pub fn short_name<'a>(&self, problem: &'a Problem) -> &'a str {
        let (_, short) = problem.name.split_once('-').unwrap_or_default();
        let is_a_word = short.starts_with(char::is_alphabetic);
        if is_a_word && matches!(self.matching(short)[..], [only] if only.name == problem.name) {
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

    pub fn has_samples(&self, problem: &Problem) -> Result<bool> {
        Ok(!samples::whole_pairs(&self.samples(&problem.name))?.is_empty())
    }

    pub fn saved(&self, problem: &Problem) -> PathBuf {
        self.root.join(".saved").join(&problem.name)
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        self.cache.tidy();
        self.scratch.remove_all();
    }
}

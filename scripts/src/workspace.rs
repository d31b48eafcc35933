//! What cargo knows and does for us: where things are, which problems exist, and builds.

use crate::compile::CompileError;
use crate::{problem::Problem, report, store::Store};
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Message, MetadataCommand, Package};
use itertools::Itertools;
use std::{env, path::PathBuf, process::Command};

pub struct Workspace {
    pub root: PathBuf,
    pub store: Store,
    packages: Vec<Package>,
}

impl Workspace {
    pub fn open(root: Option<PathBuf>) -> Result<Workspace> {
        // `cargo run` sets the variable again, which keeps it right in a checkout that has moved.
        let own = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
        let manifest = root.unwrap_or(own.into()).join("Cargo.toml");
        let metadata = MetadataCommand::new()
            .manifest_path(manifest)
            .no_deps()
            .exec()?;
        let crates = metadata.workspace_root.join("crates");
        let packages = (metadata.packages.into_iter())
            .filter(|package| package.manifest_path.starts_with(&crates))
            .sorted_by(|a, b| a.name.cmp(&b.name));
        Ok(Workspace {
            root: metadata.workspace_root.into(),
            store: Store::open(metadata.target_directory.join("judge").into())?,
            packages: packages.collect(),
        })
    }

    /// The problem with this name, or the only one whose name holds it.
    pub fn find(&self, part: &str) -> Result<Problem> {
        // A shell completes a name to `crates/<name>/`.
        let wanted = part
            .trim_start_matches("crates/")
            .trim_end_matches('/')
            .to_lowercase();
        let all = self.packages.iter().collect_vec();
        let matching = all
            .iter()
            .copied()
            .filter(|p| p.name.contains(&wanted))
            .collect_vec();
        let names = |packages: &[&Package]| packages.iter().map(|p| &p.name).join("\n  ");
        let exact = matching.iter().find(|package| *package.name == wanted);
        match (exact, &matching[..]) {
            (Some(package), _) | (None, [package]) => Problem::from_package(package),
            (None, []) => bail!("no problem matches `{part}`. There are:\n  {}", names(&all)),
            (None, several) => bail!("`{part}` could be any of:\n  {}", names(several)),
        }
    }

    /// One problem, or all of them in the order of their contests.
    pub fn select(&self, part: Option<&str>) -> Result<Vec<Problem>> {
        if let Some(part) = part {
            return Ok(vec![self.find(part)?]);
        }
        ensure!(!self.packages.is_empty(), "crates/ holds no problem");
        let mut all: Vec<Problem> = self
            .packages
            .iter()
            .map(Problem::from_package)
            .try_collect()?;
        all.sort_by_key(|problem| (problem.facts.contest.clone(), problem.facts.number));
        Ok(all)
    }

    pub fn samples(&self, problem: &Problem) -> PathBuf {
        self.root.join("samples").join(&problem.name)
    }

    pub fn cargo(&self) -> Command {
        let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        command.current_dir(&self.root);
        command
    }

    /// Runs `cargo build` on one package, and returns the file that it made last.
    pub fn build(&self, package: &str, flags: &[&str]) -> Result<PathBuf> {
        let _progress = report::spinner(format!("building {package}"));
        let output = (self.cargo())
            .args([
                "build",
                "--quiet",
                "--message-format=json-render-diagnostics",
            ])
            .args(["--package", package])
            .args(flags)
            .output()
            .context("cannot run cargo")?;
        if !output.status.success() {
            bail!(CompileError(String::from_utf8_lossy(&output.stderr).into()));
        }
        let files = Message::parse_stream(&output.stdout[..]).filter_map(|message| match message {
            Ok(Message::CompilerArtifact(made)) => {
                made.executable.or(made.filenames.first().cloned())
            }
            _ => None,
        });
        Ok(files.last().context("cargo built nothing")?.into())
    }
}

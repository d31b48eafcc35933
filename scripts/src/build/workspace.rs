//! What cargo knows and does for us: where things are, which problems exist, and builds.

use super::store::Store;
use crate::model::outcome::CompileError;
use crate::model::problem::{Package, Problem, Target};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::{collections::HashMap, env, process::Command, sync::Mutex};

pub struct Workspace {
    pub root: PathBuf,
    pub store: Store,
    pub packages: Vec<Package>,
    target: PathBuf,
    /// The examples and libraries that cargo has built during this run, by name.
    built: Mutex<HashMap<String, PathBuf>>,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    workspace_root: PathBuf,
    target_directory: PathBuf,
}

#[derive(Deserialize)]
struct Artifact {
    target: Target,
    executable: Option<PathBuf>,
    filenames: Vec<PathBuf>,
}

/// `cargo run` sets the variable again, which keeps it right in a checkout that has moved.
fn own_folder() -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR")
        .unwrap_or(env!("CARGO_MANIFEST_DIR").into())
        .into()
}

pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command
        .current_dir(folder)
        .env_remove("CARGO_TERM_PROGRESS_WHEN");
    command
}

impl Workspace {
    pub fn open(root: Option<PathBuf>) -> Result<Workspace> {
        let output = cargo(".".as_ref())
            .args([
                "metadata",
                "--format-version=1",
                "--no-deps",
                "--manifest-path",
            ])
            .arg(root.unwrap_or_else(own_folder).join("Cargo.toml"))
            .output()
            .context("cannot run cargo")?;
        ensure!(
            output.status.success(),
            CompileError(String::from_utf8_lossy(&output.stderr).into())
        );
        let Metadata {
            mut packages,
            workspace_root: root,
            target_directory: target,
        } = serde_json::from_slice(&output.stdout)?;
        packages.retain(|package| package.manifest_path.starts_with(root.join("crates")));
        packages.sort_by(|a, b| a.name.cmp(&b.name));
        let store = Store::at(target.join("judge"));
        Ok(Workspace {
            root,
            store,
            packages,
            target,
            built: Mutex::default(),
        })
    }

    /// The crate with this name, or the only one whose name holds it.
    pub fn find(&self, part: &str) -> Result<&Package> {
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
        match (
            matching.iter().find(|package| package.name == wanted),
            &matching[..],
        ) {
            (Some(package), _) | (None, [package]) => Ok(package),
            (None, []) => bail!("no problem matches `{part}`. There are:\n  {}", names(&all)),
            (None, several) => bail!("`{part}` could be any of:\n  {}", names(several)),
        }
    }

    pub fn samples(&self, name: &str) -> PathBuf {
        self.root.join("samples").join(name)
    }

    pub fn saved(&self, problem: &Problem) -> PathBuf {
        self.root.join(".saved").join(&problem.name)
    }

    /// Builds the oracles in one go, which is quicker. A failure shows when that oracle is needed.
    pub fn build_oracles(&self, problems: &[Problem]) {
        let flags = |Problem { name, package, .. }: &Problem| {
            Some([
                format!("--package={name}"),
                format!("--example={}", package.example("oracle")?),
            ])
        };
        let flags = problems.iter().filter_map(flags).flatten().collect_vec();
        if !flags.is_empty() {
            self.build(
                cargo(&self.root)
                    .args(["build", "--keep-going"])
                    .args(flags),
            )
            .ok();
        }
    }

    /// The problem's `oracle` or `picture`, if it has one.
    pub fn example(&self, problem: &Problem, role: &str) -> Result<Option<PathBuf>> {
        let build = |name| {
            let flags = ["build", "--package", &problem.name, "--example", name];
            self.built_once(name, cargo(&self.root).args(flags))
        };
        problem.package.example(role).map(build).transpose()
    }

    /// The solution as cargo builds it, with the real crates.
    pub fn release_build(&self, problem: &Problem) -> Result<PathBuf> {
        let flags = ["build", "--release", "--package", &problem.name];
        self.build(cargo(&self.root).args(flags))?
            .context("cargo built nothing")
    }

    /// The flags that link a crate that a judge has, as `name@version`. `paste/Cargo.toml` locks it.
    pub fn library(&self, name: &str, spec: &str) -> Result<Vec<String>> {
        let output = cargo(&own_folder().join("paste"))
            .args(["build", "--release", "--quiet", "--package", spec])
            .args(["--message-format=json-render-diagnostics", "--target-dir"])
            .arg(&self.target)
            .output()
            .context("cannot run cargo")?;
        ensure!(
            output.status.success(),
            CompileError(String::from_utf8_lossy(&output.stderr).into())
        );
        let mut flags = Vec::new();
        for line in String::from_utf8_lossy(&output.stdout).lines() {
            let Ok(artifact) = serde_json::from_str::<Artifact>(line) else {
                continue;
            };
            for file in artifact.filenames {
                flags.push(format!(
                    "-Ldependency={}",
                    file.with_file_name("").display()
                ));
                if artifact.target.name == name {
                    flags.push(format!("--extern={name}={}", file.display()));
                }
            }
        }
        flags.sort();
        Ok(flags)
    }

    fn built_once(&self, name: &str, command: &mut Command) -> Result<PathBuf> {
        if let Some(path) = self.built.lock().unwrap().get(name) {
            return Ok(path.clone());
        }
        let path = self.build(command)?.context("cargo built nothing")?;
        self.built.lock().unwrap().insert(name.into(), path.clone());
        Ok(path)
    }

    /// Returns the file that cargo made last.
    fn build(&self, command: &mut Command) -> Result<Option<PathBuf>> {
        command.args(["--quiet", "--message-format=json-render-diagnostics"]);
        let output = command.output().context("cannot run cargo")?;
        let mut last = None;
        for line in String::from_utf8_lossy(&output.stdout).lines() {
            let Ok(Artifact {
                target,
                executable,
                filenames,
            }) = serde_json::from_str(line)
            else {
                continue;
            };
            last = executable.or(filenames.into_iter().next());
            if target.kind == ["example"] {
                self.built
                    .lock()
                    .unwrap()
                    .extend(last.clone().map(|path| (target.name, path)));
            }
        }
        ensure!(
            output.status.success(),
            CompileError(String::from_utf8_lossy(&output.stderr).into())
        );
        Ok(last)
    }
}

//! Has cargo build things. Every path comes from cargo's own messages, since its folders change.

use super::dep_info;
use super::error::BuildError;
use super::store::{self, Stamp, Store};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::{Deserialize, de::DeserializeOwned};
use std::path::{Path, PathBuf};
use std::{env, process::Command};

/// What cargo says of one target that it has built, or found fresh.
#[derive(Deserialize)]
pub struct Artifact {
    pub package_id: String,
    pub target: Target,
    pub executable: Option<PathBuf>,
    pub filenames: Vec<PathBuf>,
    fresh: bool,
}

#[derive(Deserialize)]
pub struct Target {
    pub name: String,
    src_path: PathBuf,
}

pub fn command(folder: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command
        .current_dir(folder)
        .env_remove("CARGO_TERM_PROGRESS_WHEN");
    command
}

pub fn metadata<T: DeserializeOwned>(folder: &Path, flags: &[&str]) -> Result<T> {
    let output = command(".".as_ref())
        .args(["metadata", "--format-version=1", "--manifest-path"])
        .arg(folder.join("Cargo.toml"))
        .args(flags)
        .output()
        .context("cannot run cargo")?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", errors.trim_end());
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// Runs a `cargo build`, and returns its artifacts in the order in which they were finished.
pub fn build(store: &Store, command: &mut Command) -> Result<Vec<Artifact>, BuildError> {
    command.args(["--quiet", "--message-format=json-render-diagnostics"]);
    let mut artifacts = run(command)?;
    // Cargo goes by the times of files, so it misses an older file that was moved into place.
    let mut doubtful = false;
    for artifact in &artifacts {
        if artifact.fresh && !is_known(store, artifact) {
            store::touch(&artifact.target.src_path);
            doubtful = true;
        }
    }
    if doubtful {
        artifacts = run(command)?;
    }
    for fingerprint in artifacts.iter().filter_map(fingerprint) {
        store.cached(fingerprint, |_| anyhow::Ok(Vec::new()))?;
    }
    Ok(artifacts)
}

fn run(command: &mut Command) -> Result<Vec<Artifact>, BuildError> {
    let output = command.output().context("cannot run cargo")?;
    if !output.status.success() {
        return Err(BuildError::refused(&output.stderr));
    }
    let messages = String::from_utf8_lossy(&output.stdout);
    Ok(messages.lines().flat_map(serde_json::from_str).collect())
}

/// Whether we have seen this program built from its sources as they are now.
fn is_known(store: &Store, artifact: &Artifact) -> bool {
    fingerprint(artifact).is_none_or(|fingerprint| store.has(fingerprint))
}

/// A program and its sources. A library has none: we build only those of a registry.
fn fingerprint(artifact: &Artifact) -> Option<impl std::hash::Hash + use<>> {
    let program = artifact.executable.as_ref()?;
    let mut sources = dep_info::read(&program.with_extension("d"));
    sources.push(artifact.target.src_path.clone());
    let stamps = sources.iter().map(|file| Stamp::of(file)).collect_vec();
    Some((program.metadata().ok()?.modified().ok()?, stamps))
}

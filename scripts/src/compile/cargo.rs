//! Runs cargo. Paths are read from cargo's messages, because users can move cargo's folders.

use super::refusal::Refusal;
use super::store::{self, Store};
use anyhow::{Result, ensure};
use serde::{Deserialize, de::DeserializeOwned};
use std::path::{Path, PathBuf};
use std::{env, process::Command};

/// Cargo's message about one target, which it has built or found to be up to date.
#[derive(Deserialize)]
pub struct Artifact {
    pub package_id: String,
    pub target: Target,
    pub executable: Option<PathBuf>,
    pub filenames: Vec<PathBuf>,
}

#[derive(Deserialize)]
pub struct Target {
    pub name: String,
}

pub fn command(folder: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command
        .current_dir(folder)
        .env_remove("CARGO_TERM_PROGRESS_WHEN");
    command
}

pub fn metadata<T: DeserializeOwned>(folder: &Path, flags: &[&str]) -> Result<T> {
    let mut command = command(".".as_ref());
    command.args(["metadata", "--format-version=1", "--manifest-path"]);
    let output = store::output_of(command.arg(folder.join("Cargo.toml")).args(flags))?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", errors.trim_end());
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// Runs a `cargo build`, and returns its artifacts in the order in which they were finished.
pub fn build(store: &Store, command: &mut Command) -> Result<Vec<Artifact>> {
    let output =
        store.ask(command.args(["--quiet", "--message-format=json-render-diagnostics"]))?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), Refusal::new("", &errors));
    let messages = String::from_utf8_lossy(&output.stdout);
    Ok(messages.lines().flat_map(serde_json::from_str).collect())
}

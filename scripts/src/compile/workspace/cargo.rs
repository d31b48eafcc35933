//! Runs cargo. Paths are read from cargo's messages, because users can move cargo's folders.

use super::tool_outputs::{self, ToolOutputs};
use crate::compile::error::BuildError;
use crate::compile::messages::{Diagnostic, Errors};
use anyhow::{Result, ensure};
use serde::{Deserialize, de::DeserializeOwned};
use std::path::{Path, PathBuf};
use std::{env, process::Command, process::Output};

/// Cargo's message about one target, which it has built or found to be up to date.
#[derive(Clone, Deserialize)]
pub struct Artifact {
    pub package_id: String,
    pub target: BuiltTarget,
    pub executable: Option<PathBuf>,
    pub filenames: Vec<PathBuf>,
    /// Cargo did not build the target again, because no file has a newer time.
    pub fresh: bool,
}

#[derive(Clone, Deserialize)]
pub struct BuiltTarget {
    pub name: String,
}

impl Artifact {
    /// The name of the package, if it is in a folder and not from a registry. Its id is then
    /// `path+<url>#<name>@<version>`, or `path+<url>#<version>` if the url ends with the name.
    pub fn local_package(&self) -> Option<&str> {
        let (url, end) = self.package_id.strip_prefix("path+")?.rsplit_once('#')?;
        match end.split_once('@') {
            Some((name, _)) => Some(name),
            None => url.rsplit('/').next(),
        }
    }
}

/// What a `cargo build` has done.
pub struct Build {
    /// In the order in which they were finished.
    pub artifacts: Vec<Artifact>,
    /// Set if a target did not compile.
    errors: Option<Errors>,
}

/// Cargo's message that passes on one of rustc's.
#[derive(Deserialize)]
struct FromRustc {
    message: Diagnostic,
}

/// With these flags, `cargo build` prints the messages that `Build` reads.
const FLAGS: [&str; 2] = ["--quiet", "--message-format=json"];

impl Build {
    pub fn run(command: &mut Command) -> Result<Build> {
        Ok(Build::read(tool_outputs::output_of(command.args(FLAGS))?))
    }

    /// Does not start cargo again for a command that it has already run.
    pub fn run_once(tools: &ToolOutputs, command: &mut Command) -> Result<Build> {
        Ok(Build::read(tools.ask(command.args(FLAGS))?))
    }

    fn read(output: Output) -> Build {
        let messages = String::from_utf8_lossy(&output.stdout);
        let errors = || {
            let from_rustc = messages.lines().flat_map(serde_json::from_str::<FromRustc>);
            let diagnostics = from_rustc.map(|it| it.message).collect();
            Errors::among(diagnostics, &String::from_utf8_lossy(&output.stderr))
        };
        Build {
            // Cargo's other kinds of message are left out.
            artifacts: messages.lines().flat_map(serde_json::from_str).collect(),
            errors: (!output.status.success()).then(errors),
        }
    }

    pub fn succeeded(self) -> Result<Vec<Artifact>, BuildError> {
        match self.errors {
            None => Ok(self.artifacts),
            Some(errors) => Err(BuildError::Compiler { errors }),
        }
    }
}

pub fn command(folder: &Path) -> Command {
    command_of(
        env::var_os("CARGO").unwrap_or("cargo".into()).as_ref(),
        folder,
    )
}

/// Runs the cargo at this path, and not the one that started the runner.
pub fn command_of(cargo: &Path, folder: &Path) -> Command {
    let mut command = Command::new(cargo);
    command
        .current_dir(folder)
        .env_remove("CARGO_TERM_PROGRESS_WHEN");
    command
}

/// Cargo names a package by its path. So it runs in the folder here, as it does for a build. A path
/// that leads through a symbolic link then gives the same names both times.
pub fn metadata<T: DeserializeOwned>(folder: &Path, flags: &[&str]) -> Result<T> {
    let mut command = command(folder);
    command.args([
        "metadata",
        "--format-version=1",
        "--manifest-path=Cargo.toml",
    ]);
    let output = tool_outputs::output_of(command.args(flags))?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", errors.trim_end());
    Ok(serde_json::from_slice(&output.stdout)?)
}

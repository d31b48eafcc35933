//! The Rust compiler, and the flags that every lone file needs.

use super::lone_file::{self, Compiled, PROGRAM};
use crate::compile::{error::BuildError, workspace::Workspace};
use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::{process::Command, time::SystemTime};

pub type Library = LinkedCrate;

/// A crate that cargo has built, so that a lone file can be linked to it.
#[derive(Clone, Hash, Serialize, Deserialize)]
pub struct LinkedCrate {
    /// The name by which a program uses the crate.
    pub name: String,
    /// What rustc needs to find it and its own dependencies.
    pub flags: Vec<String>,
    pub built: SystemTime,
}

#[derive(Clone)]
pub struct Rustc {
    pub path: PathBuf,
    pub version: String,
    /// The target of this machine.
    pub host: String,
    /// Rustup's name for this compiler, if it was chosen in place of the one on the `PATH`.
    pub toolchain: Option<String>,
}

impl Rustc {
    /// The rustc at this path, or the one on the `PATH`.
    pub fn at(workspace: &Workspace, path: Option<&Path>) -> Result<Rustc> {
        let mut path = path.unwrap_or("rustc".as_ref()).to_owned();
        if path.components().count() > 1 {
            path = std::path::absolute(path)?;
        }
        let answer = workspace.tools.ask(Command::new(&path).arg("-vV"))?;
        let said = String::from_utf8_lossy(&answer.stdout);
        let host = said.lines().find_map(|line| line.strip_prefix("host: "));
        Ok(Rustc {
            path,
            version: said.lines().next().unwrap_or_default().into(),
            host: host.unwrap_or_default().into(),
            toolchain: None,
        })
    }

    /// The rustc of this version, such as `1.89`, if rustup has it. Nothing is installed.
    pub fn from_rustup(workspace: &Workspace, version: &str) -> Result<Option<Rustc>> {
        let rustup = |arguments: &[&str]| {
            let said = workspace
                .tools
                .said_by(Command::new("rustup").args(arguments));
            said.unwrap_or_default()
        };
        let has_the_version = |name: &&str| {
            let rest = name.strip_prefix(version);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['-', '.']))
        };
        let list = rustup(&["toolchain", "list"]);
        let Some(name) = list.split_whitespace().rfind(has_the_version) else {
            return Ok(None);
        };
        let path = rustup(&["which", "--toolchain", name, "rustc"]);
        ensure!(
            !path.is_empty(),
            "rustup's toolchain {name} has no rustc: install it again"
        );
        Ok(Some(Rustc {
            toolchain: Some(name.into()),
            ..Rustc::at(workspace, Some(path.trim().as_ref()))?
        }))
    }

    pub fn has_version(&self, version: &str) -> bool {
        self.version.starts_with(&format!("rustc {version}."))
    }

    /// `files` holds names and texts. The first is the program, and the others go beside it.
    pub fn compile(
        &self,
        workspace: &Workspace,
        files: &[(&str, &str)],
        flags: &[&str],
        libraries: &[LinkedCrate],
    ) -> Result<Compiled, BuildError> {
        let mut command = Command::new(&self.path);
        command.args(libraries.iter().flat_map(|library| &library.flags));
        command.args(flags).env("CLIPPY_CONF_DIR", ".");
        command.arg("--error-format=json");
        command.args(["--crate-name=program", "--emit=dep-info=program.d"]);
        // To emit only the metadata is to check the program, which is quicker than to link it.
        if !flags.contains(&"--emit=metadata") {
            command.arg(format!("--emit=link={PROGRAM}"));
        }
        // With `./` a name cannot be taken for a flag. The remap keeps `./` out of messages.
        command.args([&format!("./{}", files[0].0), "--remap-path-prefix=.="]);
        let files = Vec::from_iter(files.iter().map(|(name, text)| (*name, text.as_bytes())));
        lone_file::compile(
            &workspace.cache,
            &mut command,
            (&self.version, libraries),
            &files,
        )
    }

    /// Compiles a file of the runner's own.
    pub fn compile_ours(
        &self,
        workspace: &Workspace,
        text: &str,
        flags: &[&str],
    ) -> Result<PathBuf> {
        let flags = [&["-O", "-Cstrip=debuginfo"], flags].concat();
        let compiled = self.compile(workspace, &[("ours.rs", text)], &flags, &[]);
        Ok(compiled
            .map_err(|error| error.into_setup("a part of the runner"))?
            .path)
    }

    /// The program that does nothing, which is the baseline for time and for statics.
    pub fn empty_program(&self, workspace: &Workspace) -> Result<PathBuf> {
        self.compile_ours(workspace, "fn main() {}", &[])
    }
}

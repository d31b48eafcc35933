//! The Rust compiler, and the flags that every lone file needs.

use super::lone_file::{self, Compiled, PROGRAM};
use super::rustup;
use crate::compile::{cache::inputs::Inputs, error::BuildError, workspace::Workspace};
use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::{process::Command, time::SystemTime};

/// A crate that cargo has built, so that a lone file can be linked to it.
#[derive(Clone, Hash, Serialize, Deserialize)]
pub struct LinkedCrate {
    /// The name by which a program uses the crate.
    pub name: String,
    /// What rustc needs to find it and its own dependencies.
    pub flags: Vec<String>,
    pub built: SystemTime,
}

#[derive(Clone, Serialize, Deserialize)]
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
        let path = match path {
            Some(path) if path.components().count() > 1 => &std::path::absolute(path)?,
            Some(name) => name,
            None => match rustup::active_rustc() {
                Some(path) => return Rustc::in_a_toolchain(workspace, &path),
                None => Path::new("rustc"),
            },
        };
        Rustc::ask(workspace, path)
    }

    /// The rustc of this version, such as `1.89`, if rustup has it.
    pub fn from_rustup(workspace: &Workspace, version: &str) -> Result<Option<Rustc>> {
        let Some((name, path)) = rustup::toolchain(workspace, version)? else {
            return Ok(None);
        };
        Ok(Some(Rustc {
            toolchain: Some(name),
            ..Rustc::in_a_toolchain(workspace, &path)?
        }))
    }

    /// Such a compiler changes only with its own file, so its answer is kept until then. Any other
    /// `rustc` may be a script that chooses among several compilers.
    fn in_a_toolchain(workspace: &Workspace, path: &Path) -> Result<Rustc> {
        workspace.cache.value(("rustc", path), || {
            let inputs = Inputs::of_stamped(vec![path.into()]);
            Ok((Rustc::ask(workspace, path)?, inputs))
        })
    }

    fn ask(workspace: &Workspace, path: &Path) -> Result<Rustc> {
        let answer = workspace.tools.ask(Command::new(path).arg("-vV"))?;
        let errors = String::from_utf8_lossy(&answer.stderr);
        ensure!(
            answer.status.success(),
            "`{} -vV` failed: {}",
            path.display(),
            errors.trim()
        );
        let answer = String::from_utf8_lossy(&answer.stdout);
        let host = answer.lines().find_map(|line| line.strip_prefix("host: "));
        Ok(Rustc {
            path: path.into(),
            version: answer.lines().next().unwrap_or_default().into(),
            host: host.unwrap_or_default().into(),
            toolchain: None,
        })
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
        let mut command = self.command(workspace, flags, libraries)?;
        // With `./` a name cannot be taken for a flag. The remap keeps `./` out of messages.
        command.args([&format!("./{}", files[0].0), "--remap-path-prefix=.="]);
        let files = Vec::from_iter(files.iter().map(|(name, text)| (*name, text.as_bytes())));
        let version = (&self.version, libraries);
        lone_file::compile(&workspace.cache, &mut command, version, &files)
    }

    /// Compiles a file where it is, so that rustc finds the files of its modules.
    pub fn compile_in_place(
        &self,
        workspace: &Workspace,
        file: &Path,
        flags: &[&str],
        libraries: &[LinkedCrate],
    ) -> Result<Compiled, BuildError> {
        let mut command = self.command(workspace, flags, libraries)?;
        command.arg(std::path::absolute(file)?);
        let version = (&self.version, libraries);
        lone_file::compile(&workspace.cache, &mut command, version, &[])
    }

    fn command(
        &self,
        workspace: &Workspace,
        flags: &[&str],
        libraries: &[LinkedCrate],
    ) -> Result<Command> {
        let mut command = Command::new(&self.path);
        command.args(libraries.iter().flat_map(|library| &library.flags));
        command.args(flags).env("CLIPPY_CONF_DIR", ".");
        command.arg("--error-format=json");
        command.args(["--crate-name=program", "--emit=dep-info=program.d"]);
        // To emit only the metadata is to check the program, which is quicker than to link it.
        if !flags.contains(&"--emit=metadata") {
            command.arg(format!("--emit=link={PROGRAM}"));
            command.args(self.flag_for_lld(workspace)?);
        }
        Ok(command)
    }

    /// On this target, Rust 1.90 links with its own lld, which is quicker than GNU ld. Rust 1.89
    /// has that lld too. `cc` finds it as `ld` in a folder, since GCC 8 has no `-fuse-ld=lld`.
    fn flag_for_lld(&self, workspace: &Workspace) -> Result<Option<String>> {
        const TARGET: &str = "x86_64-unknown-linux-gnu";
        let lld = format!("../lib/rustlib/{TARGET}/bin/rust-lld");
        let lld = self.path.with_file_name(lld);
        if self.toolchain.is_none() || self.host != TARGET || !lld.is_file() {
            return Ok(None);
        }
        let folder = workspace.cache.entry(("ld", &lld), |_folder| {
            #[cfg(unix)]
            fs_err::os::unix::fs::symlink(&lld, _folder.join("ld"))?;
            anyhow::Ok(Inputs::default())
        })?;
        Ok(Some(format!("-Clink-arg=-B{}", folder.display())))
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

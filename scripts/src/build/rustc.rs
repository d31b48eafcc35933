//! Compiles one lone file with rustc.

use super::store::Store;
use crate::model::outcome::CompileError;
use anyhow::{Context, Result, ensure};
use fs_err as fs;
use std::path::{Path, PathBuf};
use std::{env::consts::EXE_SUFFIX, process::Command, sync::OnceLock};

pub struct Compiled {
    pub path: PathBuf,
    pub warnings: String,
}

#[derive(Clone)]
pub struct Rustc {
    path: PathBuf,
    pub version: String,
}

impl Rustc {
    /// The rustc at this path, or the one on the `PATH`.
    pub fn at(path: Option<&Path>) -> Result<Rustc> {
        static ON_THE_PATH: OnceLock<Rustc> = OnceLock::new();
        let Some(mut path) = path.map(Path::to_owned) else {
            if let Some(known) = ON_THE_PATH.get() {
                return Ok(known.clone());
            }
            let found = Rustc::at(Some("rustc".as_ref()))?;
            return Ok(ON_THE_PATH.get_or_init(|| found).clone());
        };
        if path.components().count() > 1 {
            path = std::path::absolute(path)?;
        }
        let output = Command::new(&path).arg("--version").output();
        let output = output.with_context(|| format!("cannot run {}", path.display()))?;
        Ok(Rustc {
            path,
            version: String::from_utf8_lossy(&output.stdout).trim().to_owned(),
        })
    }

    pub fn has_target(&self, target: &str) -> bool {
        let flags = ["--print", "target-libdir", "--target", target];
        let output = Command::new(&self.path).args(flags).output();
        output.is_ok_and(|o| Path::new(String::from_utf8_lossy(&o.stdout).trim()).is_dir())
    }

    /// Messages call the source `file_name`.
    pub fn compile(
        &self,
        store: &Store,
        file_name: &str,
        source: &str,
        flags: &[&str],
    ) -> Result<Compiled> {
        let program = format!("program{EXE_SUFFIX}");
        let folder = store.cached(
            (&self.path, &self.version, file_name, source, flags),
            |folder| {
                fs::write(folder.join(file_name), source)?;
                let output = Command::new(&self.path)
                    .current_dir(folder)
                    .args(flags)
                    .args(["--crate-name", "program", "-o", &program, "--", file_name])
                    .output()
                    .with_context(|| format!("cannot run {}", self.path.display()))?;
                ensure!(
                    output.status.success(),
                    CompileError(String::from_utf8_lossy(&output.stderr).into())
                );
                Ok(fs::write(folder.join("warnings"), output.stderr)?)
            },
        )?;
        Ok(Compiled {
            path: folder.join(program),
            warnings: fs::read_to_string(folder.join("warnings"))?,
        })
    }

    /// The program that does nothing, which is the baseline for time and for statics.
    pub fn empty_program(&self, store: &Store) -> Result<PathBuf> {
        let flags = ["-Copt-level=3", "-Cstrip=debuginfo"];
        Ok(self
            .compile(store, "empty.rs", "fn main() {}", &flags)?
            .path)
    }
}

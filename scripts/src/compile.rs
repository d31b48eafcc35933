//! Compiles one lone file with rustc.

use crate::{report, store::Store};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::{env::consts::EXE_SUFFIX, fmt, fs, process::Command};

/// What a compiler said when it refused a program.
#[derive(Debug)]
pub struct CompileError(pub String);

impl fmt::Display for CompileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.0.trim_end().trim_start_matches("error: "))
    }
}

impl std::error::Error for CompileError {}

pub struct Compiled {
    pub path: PathBuf,
    pub warnings: String,
}

pub struct Rustc {
    path: PathBuf,
    pub version: String,
}

impl Rustc {
    /// The rustc at this path, or the one on the `PATH`.
    pub fn at(path: Option<&Path>) -> Result<Rustc> {
        let mut path = path.unwrap_or(Path::new("rustc")).to_owned();
        if path.components().count() > 1 {
            path = std::path::absolute(path)?;
        }
        let output = Command::new(&path).arg("--version").output();
        let output = output.with_context(|| format!("cannot run {}", path.display()))?;
        let version = String::from_utf8_lossy(&output.stdout).trim().to_owned();
        Ok(Rustc { path, version })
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
        let key = (&self.path, &self.version, file_name, source, flags);
        let folder = store.cached(key, |folder| {
            let _progress = report::spinner(format!("compiling {file_name}"));
            fs::write(folder.join(file_name), source)?;
            let output = Command::new(&self.path)
                .current_dir(folder)
                .args(flags)
                .args(["--crate-name", "program", "-o", &program, "--", file_name])
                .output()?;
            if !output.status.success() {
                bail!(CompileError(String::from_utf8_lossy(&output.stderr).into()));
            }
            Ok(fs::write(folder.join("warnings"), output.stderr)?)
        })?;
        Ok(Compiled {
            path: folder.join(program),
            warnings: fs::read_to_string(folder.join("warnings"))?,
        })
    }

    /// The program that does nothing, which is the baseline for time and for statics.
    pub fn empty_program(&self, store: &Store) -> Result<PathBuf> {
        Ok(self
            .compile(store, "empty.rs", "fn main() {}", &["-Copt-level=3"])?
            .path)
    }
}

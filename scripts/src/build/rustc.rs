//! Compiles one lone file with rustc.

use super::{dep_info, error::BuildError, libraries::Library, store::Store};
use anyhow::{Context, Result};
use fs_err as fs;
use std::path::{Path, PathBuf};
use std::{env::consts::EXE_SUFFIX, process::Command, sync::OnceLock};

#[derive(Clone, Hash)]
pub struct Source {
    /// What messages call it.
    pub file_name: String,
    pub text: String,
    pub libraries: Vec<Library>,
}

impl Source {
    pub fn lone(file_name: &str, text: &str) -> Source {
        Source {
            file_name: file_name.into(),
            text: text.into(),
            libraries: Vec::new(),
        }
    }
}

pub struct Compiled {
    pub path: PathBuf,
    pub warnings: String,
    /// The files that the source brought in, as with `#[path]` or `include!`.
    pub other_files: Vec<PathBuf>,
}

#[derive(Clone, Hash)]
pub struct Rustc {
    path: PathBuf,
    pub version: String,
    /// The target of this machine.
    pub host: String,
}

impl Rustc {
    /// The rustc at this path, or the one on the `PATH`.
    pub fn at(path: Option<&Path>) -> Result<Rustc> {
        static ON_THE_PATH: OnceLock<Rustc> = OnceLock::new();
        match (path, ON_THE_PATH.get()) {
            (Some(path), _) if path.components().count() > 1 => {
                Rustc::identify(std::path::absolute(path)?)
            }
            (Some(name), _) => Rustc::identify(name.into()),
            (None, Some(known)) => Ok(known.clone()),
            (None, None) => {
                let found = Rustc::identify("rustc".into())?;
                Ok(ON_THE_PATH.get_or_init(|| found).clone())
            }
        }
    }

    fn identify(path: PathBuf) -> Result<Rustc> {
        let output = Command::new(&path).arg("-vV").output();
        let output = output.with_context(|| format!("cannot run {}", path.display()))?;
        let said = String::from_utf8_lossy(&output.stdout);
        let host = said.lines().find_map(|line| line.strip_prefix("host: "));
        Ok(Rustc {
            path,
            version: said.lines().next().unwrap_or_default().into(),
            host: host.unwrap_or_default().into(),
        })
    }

    pub fn has_target(&self, target: &str) -> bool {
        let flags = ["--print", "target-libdir", "--target", target];
        let Ok(output) = Command::new(&self.path).args(flags).output() else {
            return false;
        };
        Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir()
    }

    pub fn compile(
        &self,
        store: &Store,
        source: &Source,
        flags: &[&str],
    ) -> Result<Compiled, BuildError> {
        self.emit("link", store, source, flags)
    }

    /// Quicker than `compile`, and returns only the warnings.
    pub fn check(
        &self,
        store: &Store,
        source: &Source,
        flags: &[&str],
    ) -> Result<String, BuildError> {
        Ok(self.emit("metadata", store, source, flags)?.warnings)
    }

    fn emit(
        &self,
        kind: &str,
        store: &Store,
        source: &Source,
        flags: &[&str],
    ) -> Result<Compiled, BuildError> {
        let program = format!("program{EXE_SUFFIX}");
        let emit = format!("--emit={kind}={program},dep-info=program.d");
        let entry = store.cached((self, kind, source, flags), |folder| {
            fs::write(folder.join(&source.file_name), &source.text)?;
            let output = Command::new(&self.path)
                .current_dir(folder)
                .args(flags)
                .args(source.libraries.iter().flat_map(|library| &library.flags))
                .args(["--crate-name=program", &emit])
                .args(["--", &source.file_name])
                .output()
                .with_context(|| format!("cannot run {}", self.path.display()))?;
            if !output.status.success() {
                return Err(BuildError::refused(&output.stderr));
            }
            fs::write(folder.join("warnings"), output.stderr)?;
            Ok(dep_info::outside(folder, "program.d"))
        })?;
        Ok(Compiled {
            path: entry.folder.join(program),
            warnings: fs::read_to_string(entry.folder.join("warnings"))?,
            other_files: entry.outside_files,
        })
    }

    /// The program that does nothing, which is the baseline for time and for statics.
    pub fn empty_program(&self, store: &Store) -> Result<PathBuf, BuildError> {
        let source = Source::lone("empty.rs", "fn main() {}");
        let flags = ["-Copt-level=3", "-Cstrip=debuginfo"];
        Ok(self.compile(store, &source, &flags)?.path)
    }
}

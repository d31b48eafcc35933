//! Runs a compiler on a lone file, as a judge does: in a folder that holds nothing else.

use super::store::{self, Keep, Store};
use super::{dep_info, refusal::Refusal};
use anyhow::{Result, bail};
use fs_err as fs;
use std::path::{Path, PathBuf};
use std::{hash::Hash, process::Command};

/// The file that a compiler is told to write.
pub const PROGRAM: &str = if cfg!(windows) {
    "program.exe"
} else {
    "program"
};

#[derive(Clone, Default)]
pub struct Compiled {
    pub path: PathBuf,
    pub warnings: String,
    /// The files that the source brought in, as with `#[path]` or `#include`.
    pub other_files: Vec<PathBuf>,
}

/// `files` holds the name and the text of each file to compile. `version` must change when the
/// compiler or a library does. The compiler may list what it reads in `program.d`.
pub fn compile(
    store: &Store,
    command: &mut Command,
    version: impl Hash,
    files: &[(&str, &str)],
) -> Result<Compiled> {
    let folder = store.cached((format!("{command:?}"), version, files), |folder| {
        for (name, text) in files {
            fs::write(folder.join(name), text)?;
        }
        let output = store::output_of(command.current_dir(folder).env("TMPDIR", folder))?;
        let said = [output.stderr, output.stdout].concat();
        let said = without_folder(&String::from_utf8_lossy(&said), folder);
        if !output.status.success() {
            bail!(Refusal::new("", &said));
        }
        fs::write(folder.join("warnings"), said)?;
        if dep_info::other_files(folder).is_empty() {
            Ok(Keep::Always)
        } else {
            Ok(Keep::ForThisRun)
        }
    })?;
    Ok(Compiled {
        path: folder.join(PROGRAM),
        warnings: fs::read_to_string(folder.join("warnings"))?,
        other_files: dep_info::other_files(&folder),
    })
}

/// A message, without the path to our copy of the source.
pub fn without_folder(message: &str, folder: &Path) -> String {
    message.replace(&folder.join("").display().to_string(), "")
}

//! Runs a compiler on a lone file, as a judge does: in a folder that holds nothing else.

use crate::compile::cache::{Cache, inputs::Inputs};
use crate::compile::messages::{self, Errors};
use crate::compile::{error::BuildError, workspace::tool_outputs};
use fs_err as fs;
use std::path::{Path, PathBuf};
use std::{env, hash::Hash, process::Command};

/// The file that a compiler is told to write.
pub const PROGRAM: &str = if cfg!(windows) {
    "program.exe"
} else {
    "program"
};

#[derive(Clone, Default)]
pub struct Compiled {
    pub path: PathBuf,
    /// What the compiler has printed. A bundle turns rustc's JSON into text.
    pub warnings: String,
    /// The files that the source brought in, as with `include_str!` or `#include`.
    pub other_files: Vec<PathBuf>,
}

/// `files` holds the name and the bytes of each file to compile. `version` must change when the
/// compiler or a library does. The compiler may list what it reads in `program.d`.
pub fn compile(
    cache: &Cache,
    command: &mut Command,
    version: impl Hash,
    files: &[(&str, &[u8])],
) -> Result<Compiled, BuildError> {
    let folder = cache.entry((format!("{command:?}"), version, files), |folder| {
        for (name, bytes) in files {
            fs::write(folder.join(name), bytes)?;
        }
        forget_cargos_variables(command);
        let output = tool_outputs::output_of(command.current_dir(folder).env("TMPDIR", folder))?;
        let printed = [output.stderr, output.stdout].concat();
        let printed = without_folder(&String::from_utf8_lossy(&printed), folder);
        if !output.status.success() {
            let errors = Errors::among(messages::diagnostics(&printed), &printed);
            return Err(BuildError::Compiler { errors });
        }
        fs::write(folder.join("warnings"), printed)?;
        Ok(other_inputs(folder))
    })?;
    Ok(Compiled {
        path: folder.join(PROGRAM),
        warnings: fs::read_to_string(folder.join("warnings"))?,
        other_files: other_inputs(&folder).files,
    })
}

/// `cargo run` gives these to the runner. On a judge, `env!("CARGO_MANIFEST_DIR")` finds nothing.
fn forget_cargos_variables(command: &mut Command) {
    // With this variable, a stable rustc accepts unstable features.
    command.env_remove("RUSTC_BOOTSTRAP");
    for (name, _) in env::vars_os() {
        // Rustup's stand-in for rustc needs `CARGO_HOME`.
        if name.as_encoded_bytes().starts_with(b"CARGO") && name != "CARGO_HOME" {
            command.env_remove(name);
        }
    }
}

/// What the build in this folder has read, apart from the files that we put there.
fn other_inputs(folder: &Path) -> Inputs {
    // An interpreter writes no such list.
    let list = fs::read_to_string(folder.join("program.d")).unwrap_or_default();
    let mut inputs = Inputs::from_rule(&list);
    let is_outside = |file: &PathBuf| file.is_absolute() || file.starts_with("..");
    // Clippy gives the whole path of the settings that we put in the folder.
    let is_settings = |file: &PathBuf| file.ends_with("clippy.toml");
    inputs
        .files
        .retain(|file| is_outside(file) && !is_settings(file));
    inputs
}

/// A message, without the path to our copy of the source.
pub fn without_folder(message: &str, folder: &Path) -> String {
    message.replace(&folder.join("").display().to_string(), "")
}

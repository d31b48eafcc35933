//! Something that can be run, and how a file in another language becomes one.

use super::store::Store;
use crate::model::{language::Language, outcome::CompileError, site::Site};
use anyhow::{Context, Result, ensure};
use fs_err as fs;
use std::path::{Path, PathBuf};
use std::{env, ffi::OsString, process::Command};

#[derive(Clone)]
pub enum Program {
    /// Built by us from Rust.
    Rust(PathBuf),
    /// Built by us from another language, in `folder`.
    Other {
        words: Vec<OsString>,
        folder: PathBuf,
    },
    /// The user's own command. It runs where the user stands, and one case at a time.
    Command(Vec<OsString>),
}

impl Program {
    /// Works on a copy, as a judge does: one file, with clean line ends.
    pub fn build(
        store: &Store,
        site: &Site,
        language: &Language,
        file_name: &str,
        source: &str,
    ) -> Result<Program> {
        let tool = require(language)?;
        let filled = |words: &[&str], folder: &Path| -> Vec<OsString> {
            let fill = |&word: &&str| match word {
                "SOURCE" => folder.join(file_name).into(),
                "BINARY" => folder
                    .join(format!("program{}", env::consts::EXE_SUFFIX))
                    .into(),
                "GLOBALS" => folder.join("globals.cjs").into(),
                _ => word.into(),
            };
            words.iter().map(fill).collect()
        };
        let version = fs::metadata(&tool)?.modified()?;
        let key = (
            &tool,
            version,
            language.build,
            site.javascript_globals,
            file_name,
            source,
        );
        let folder = store.cached(key, |folder| {
            fs::write(folder.join(file_name), source)?;
            fs::write(folder.join("globals.cjs"), site.javascript_globals)?;
            // Or a package.json above the checkout could make `.js` a module.
            fs::write(folder.join("package.json"), "{}")?;
            let mut command = Command::new(&tool);
            command
                .args(&filled(language.build, folder)[1..])
                .env("TMPDIR", folder);
            let output = command
                .output()
                .with_context(|| format!("cannot run {}", tool.display()))?;
            let said =
                String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
            ensure!(
                output.status.success(),
                CompileError(without_folder(&said, folder))
            );
            Ok(())
        })?;
        Ok(Program::Other {
            words: filled(language.run, &folder),
            folder,
        })
    }

    /// A message of the program's, without the path to our copy of it.
    pub fn tidied(&self, message: String) -> String {
        match self {
            Program::Other { folder, .. } => without_folder(&message, folder),
            _ => message,
        }
    }
}

fn without_folder(message: &str, folder: &Path) -> String {
    message.replace(&folder.join("").display().to_string(), "")
}

/// The path of the language's compiler or interpreter.
pub fn require(language: &Language) -> Result<PathBuf> {
    let (tool, path) = (language.build[0], env::var_os("PATH").unwrap_or_default());
    let mut places = env::split_paths(&path)
        .map(|folder| folder.join(tool).with_extension(env::consts::EXE_EXTENSION));
    let found = places.find(|place| place.is_file());
    found.with_context(|| format!("no `{tool}` on the PATH: {}", language.how_to_get))
}

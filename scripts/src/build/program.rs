//! Something that can be run, and how a file that is not Rust becomes one.

use super::store::{Stamp, Store};
use super::{dep_info, error::BuildError};
use crate::model::{language::Language, text, toolchain::Toolchain};
use anyhow::{Context, Result};
use fs_err as fs;
use std::path::{Path, PathBuf};
use std::{env, ffi::OsString, process::Command, sync::Mutex};

#[derive(Clone)]
pub struct Program {
    pub words: Vec<OsString>,
    /// The user's own command runs where the user stands, and one case at a time.
    pub is_users_command: bool,
    /// Holds our copy of its source.
    folder: Option<PathBuf>,
}

impl Program {
    pub fn binary(path: PathBuf) -> Program {
        Program {
            words: vec![path.into()],
            is_users_command: false,
            folder: None,
        }
    }

    pub fn command(words: Vec<OsString>) -> Program {
        Program {
            words,
            is_users_command: true,
            folder: None,
        }
    }

    /// With the toolchain's flags, then `more`.
    pub fn of_file(
        store: &Store,
        toolchain: &Toolchain,
        more: &[&str],
        file: &Path,
    ) -> Result<Program, BuildError> {
        let (name, source) = (text::file_name(file), text::read(file)?);
        let flags = [&toolchain.flags(), more].concat();
        Program::build(store, toolchain, &flags, &name, &source)
    }

    /// Works on a copy, as a judge does: one file, with clean line ends.
    pub fn build(
        store: &Store,
        toolchain: &Toolchain,
        flags: &[&str],
        file_name: &str,
        source: &str,
    ) -> Result<Program, BuildError> {
        let tool = find_tool(toolchain.language)?;
        let binary = format!("program{}", env::consts::EXE_SUFFIX);
        let key = (
            Stamp::of(&tool),
            flags,
            toolchain.provided,
            file_name,
            source,
        );
        let entry = store.cached(key, |folder| {
            let file = folder.join(file_name);
            fs::write(&file, source)?;
            if let Some((name, text)) = toolchain.provided {
                fs::write(folder.join(name), text)?;
            }
            // Or a package.json above the checkout could make `.js` a module.
            fs::write(folder.join("package.json"), "{}")?;
            let mut command = Command::new(&tool);
            command.current_dir(folder).env("TMPDIR", folder);
            match toolchain.language {
                Language::Python => command.args(["-I", "-m", "py_compile"]).arg(&file),
                Language::JavaScript => command.arg("--check").arg(&file),
                Language::Php => command.arg("-l").arg(&file),
                _ => {
                    command.args(flags).args(["-MD", "-MF", "program.d"]);
                    command.args(["-o", &binary, &format!("./{file_name}"), "-lm"])
                }
            };
            let output = command.output();
            let output = output.with_context(|| format!("cannot run {}", tool.display()))?;
            if !output.status.success() {
                let said = [output.stderr, output.stdout].concat();
                let said = without_folder(&String::from_utf8_lossy(&said), folder);
                return Err(BuildError::refused(said.as_bytes()));
            }
            Ok(dep_info::outside(folder, "program.d"))
        })?;

        let folder = entry.folder;
        let mut words: Vec<OsString> = Vec::new();
        if matches!(toolchain.language, Language::C | Language::Cpp) {
            words.push(folder.join(binary).into());
        } else {
            words.push(tool.into());
            words.extend(flags.iter().map(OsString::from));
            if let Some((globals, _)) = toolchain.provided {
                words.extend(["--require".into(), folder.join(globals).into()]);
            }
            words.push(folder.join(file_name).into());
        }
        Ok(Program {
            words,
            is_users_command: false,
            folder: Some(folder),
        })
    }

    /// A message of the program's, without the path to our copy of it.
    pub fn tidied(&self, message: &str) -> String {
        match &self.folder {
            Some(folder) => without_folder(message, folder),
            None => message.into(),
        }
    }
}

fn without_folder(message: &str, folder: &Path) -> String {
    message.replace(&folder.join("").display().to_string(), "")
}

/// The path of the language's compiler or interpreter.
pub fn find_tool(language: Language) -> Result<PathBuf> {
    static KNOWN: Mutex<Vec<(Language, PathBuf)>> = Mutex::new(Vec::new());
    let mut known = KNOWN.lock().unwrap();
    if let Some((_, tool)) = known.iter().find(|(other, _)| *other == language) {
        return Ok(tool.clone());
    }
    let facts = language.facts();
    let file = format!("{}{}", facts.tool, env::consts::EXE_SUFFIX);
    let path = env::var_os("PATH").unwrap_or_default();
    let mut places = env::split_paths(&path).map(|folder| folder.join(&file));
    let found = places.find(|place| place.is_file());
    let missing = || format!("no `{}` on the PATH: {}", facts.tool, facts.how_to_get);
    let found = std::path::absolute(found.with_context(missing)?)?;
    let tool = behind_any_shim(language, &found).unwrap_or(found);
    known.push((language, tool.clone()));
    Ok(tool)
}

/// What is on the `PATH` may be a version manager's script, which is slow to start and would be
/// measured. So the interpreter is asked where it really is.
fn behind_any_shim(language: Language, tool: &Path) -> Option<PathBuf> {
    let question = match language {
        Language::Python => ["-Ic", "import sys; print(sys.executable)"],
        Language::JavaScript => ["-p", "process.execPath"],
        Language::Php => ["-r", "echo PHP_BINARY;"],
        _ => return None,
    };
    let output = Command::new(tool).args(question).output().ok()?;
    let said = String::from_utf8(output.stdout).ok()?;
    let real = PathBuf::from(said.lines().last()?);
    real.is_file().then_some(real)
}

//! Finds the compiler or the interpreter of a language other than Rust.

use crate::compile::workspace::tool_outputs::ToolOutputs;
use crate::model::language::Language;
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::{env, process::Command, time::SystemTime};

pub struct Tool {
    pub path: PathBuf,
    /// The words that follow the compiler's name in `CC` or `CXX`.
    arguments: Vec<String>,
    /// It changes when the tool does. It holds what the tool says of itself, and the time of its file.
    pub identity: String,
}

impl Tool {
    pub fn find(tools: &ToolOutputs, language: Language) -> Result<Tool> {
        // What is on the `PATH` may be a version manager's script, which is slow to start and
        // would be measured. So an interpreter is asked where it really is.
        let question: &[&str] = match language {
            Language::Python => &["-Ic", "import sys; print(sys.executable)"],
            Language::JavaScript => &["-p", "process.execPath"],
            Language::Php => &["-r", "echo PHP_BINARY;"],
            Language::Rust | Language::C | Language::Cpp => &["--version"],
        };
        let facts = language.facts();
        if let Some(variable) = facts.variable
            && let Some(setting) = env::var(variable).ok().filter(|it| !it.trim().is_empty())
        {
            return Tool::named_by(tools, &setting)
                .with_context(|| format!("{variable} is `{setting}`, which cannot be run"));
        }
        for name in facts.tools {
            if let Some(identity) = tools.stdout_of(Command::new(name).args(question)) {
                let real = identity.lines().rfind(|line| Path::new(line).is_file());
                let path = PathBuf::from(real.unwrap_or(name));
                return Ok(Tool {
                    identity: format!("{identity} {:?}", last_change(&path)),
                    path,
                    arguments: Vec::new(),
                });
            }
        }
        bail!("no `{}` on the PATH: {}", facts.tools[0], facts.how_to_get)
    }

    /// The compiler in `CC` or `CXX`. As for make, that is a path, or words such as `ccache g++`.
    fn named_by(tools: &ToolOutputs, setting: &str) -> Option<Tool> {
        let mut words = if Path::new(setting).is_file() {
            vec![setting.to_owned()]
        } else {
            shlex::split(setting)?
        }
        .into_iter();
        let mut path = PathBuf::from(words.next()?);
        // The compiler will run in another folder.
        if path.components().count() > 1 {
            path = std::path::absolute(path).ok()?;
        }
        let mut tool = Tool {
            path,
            arguments: words.collect(),
            identity: String::new(),
        };
        let version = tools.stdout_of(tool.command().arg("--version"))?;
        tool.identity = format!("{version} {:?}", last_change(&tool.path));
        Some(tool)
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        command
    }

    /// The system that a compiler of C or C++ builds for, such as `x86_64-w64-mingw32`.
    pub fn target(&self, tools: &ToolOutputs) -> String {
        let said = tools.stdout_of(self.command().arg("-dumpmachine"));
        said.unwrap_or_default()
    }
}

/// A tool with no folder in its path is looked for on the `PATH`.
fn last_change(tool: &Path) -> Option<SystemTime> {
    let folders = env::var_os("PATH").unwrap_or_default();
    let mut files = env::split_paths(&folders).map(|folder| folder.join(tool));
    files.find_map(|file| file.metadata().ok())?.modified().ok()
}

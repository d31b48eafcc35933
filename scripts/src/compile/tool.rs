//! Finds the compiler or the interpreter of a language other than Rust.

use super::tool_outputs::ToolOutputs;
use crate::model::language::Language;
use anyhow::{Result, bail};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The newest standard comes first. An older compiler may know a standard by its draft name.
const CPP_STANDARDS: &[&str] = &[
    "-std=gnu++23",
    "-std=gnu++2b",
    "-std=gnu++20",
    "-std=gnu++2a",
    "-std=gnu++17",
];

pub struct Tool {
    pub path: PathBuf,
    /// What the tool says of itself: its version, or its path.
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
        for name in facts.tools {
            if let Some(identity) = tools.said_by(Command::new(name).args(question)) {
                let real = identity.lines().rfind(|line| Path::new(line).is_file());
                let path = real.unwrap_or(name).into();
                return Ok(Tool { path, identity });
            }
        }
        bail!("no `{}` on the PATH: {}", facts.tools[0], facts.how_to_get)
    }

    /// The system that a compiler of C or C++ builds for, such as `x86_64-w64-mingw32`.
    pub fn target(&self, tools: &ToolOutputs) -> String {
        let said = tools.said_by(Command::new(&self.path).arg("-dumpmachine"));
        said.unwrap_or_default()
    }

    /// Replaces a C++ standard that this compiler lacks with the newest one that it has.
    pub fn known_flag<'a>(&self, tools: &ToolOutputs, flag: &'a str) -> &'a str {
        let is_known = |standard: &&&str| {
            let mut command = Command::new(&self.path);
            let said = tools.said_by(command.args([standard, "-E", "-xc++", "-"]));
            said.is_some()
        };
        let mut standards = CPP_STANDARDS.iter().skip_while(|&&it| it != flag);
        standards.find(is_known).unwrap_or(&flag)
    }
}

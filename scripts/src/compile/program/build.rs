//! Reads a source file and builds it, whatever its language.

use super::{Program, other_languages};
use crate::compile::bundle::rust_version::{self, VersionCheck};
use crate::compile::bundle::{self, Bundle, modules, node, unpasted};
use crate::compile::compilers::{Builder, tool::Tool};
use crate::compile::error::BuildError;
use crate::model::{judge::Form, language::Language, source::SourceFile, toolchain::Mode};
use anyhow::Result;
use std::path::Path;

impl Builder<'_> {
    /// Reads a program. The text of a Rust program gets its modules.
    pub fn read(&self, file: &Path) -> Result<SourceFile, BuildError> {
        modules::read(file)
    }

    pub fn build(&self, source: SourceFile) -> Result<Program, BuildError> {
        let environment = self.environment(source.language);
        let program = match source.language {
            Language::Rust => self.build_rust(source)?,
            _ => other_languages::build(self, source)?,
        };
        Ok(Program {
            role: self.role,
            environment,
            ..program
        })
    }

    fn environment(&self, language: Language) -> Vec<(&'static str, &'static str)> {
        match (language, self.mode) {
            // On Windows, Python would use the system's code page.
            (Language::Python, _) if cfg!(windows) => vec![("PYTHONUTF8", "1")],
            // The search for an overflow reads the backtrace.
            (Language::Rust, Mode::Checked) => vec![("RUST_BACKTRACE", "1")],
            // A contest program need not free its memory.
            (Language::C | Language::Cpp, Mode::Checked | Mode::Debug) => {
                vec![(
                    "ASAN_OPTIONS",
                    "detect_leaks=0:handle_abort=1:print_legend=0",
                )]
            }
            _ => Vec::new(),
        }
    }

    fn build_rust(&self, source: SourceFile) -> Result<Program, BuildError> {
        let bundle = bundle::make(self, &source)?;
        let binary = bundle.compiled.path.clone();
        // A panic names a line of the paste.
        let lines = bundle.lines.clone();
        Ok(Program {
            source: Some((SourceFile { lines, ..source }, binary.with_file_name(""))),
            other_files: bundle.compiled.other_files.clone(),
            bundle: Some(bundle),
            ..Program::binary(binary)
        })
    }

    /// The same program as cargo builds it, with the judge's flags. Returns nothing for a program
    /// that has no library and no module file.
    pub fn unpasted(&self, program: &Program) -> Result<Option<Program>, BuildError> {
        let Some(bundle) = program
            .bundle
            .as_ref()
            .filter(|it| it.lines.has_other_files())
        else {
            return Ok(None);
        };
        let crates = unpasted::crates(self, bundle)?;
        let binary = unpasted::compile(self, bundle, &crates)?.path;
        Ok(Some(Program {
            role: program.role,
            environment: program.environment.clone(),
            ..Program::binary(binary)
        }))
    }

    /// Fails if the judge would not compile this program, although it compiles here.
    pub fn check_for_the_judge(&self, program: &Program) -> Result<VersionCheck, BuildError> {
        // We compile the Node.js form ourselves, so the judge needs none of its sources.
        let is_node_form = program.bundle.is_some() && self.form == Form::Node;
        if is_node_form || self.mode != Mode::AsTheJudge {
            return Ok(VersionCheck::NotNeeded);
        }
        if !program.other_files.is_empty() {
            return Err(BuildError::OtherFiles(program.other_files.clone()));
        }
        match &program.bundle {
            Some(bundle) => rust_version::check(self, bundle),
            None => Ok(VersionCheck::NotNeeded),
        }
    }

    /// A bundle as a script for Node.js.
    pub fn node_form(&self, bundle: &Bundle) -> Result<SourceFile, BuildError> {
        let script = node::script(self, bundle)?;
        Ok(SourceFile {
            // A panic in the script names a line of the Rust program.
            lines: bundle.lines.clone(),
            ..SourceFile::new("main.js", &script, Language::JavaScript)
        })
    }

    /// Fails if something that the Node.js form needs is not installed.
    pub fn find_node_tools(&self) -> Result<()> {
        Tool::find(&self.workspace.tools, Language::JavaScript)?;
        node::wasi_compiler(self).map(drop)
    }
}

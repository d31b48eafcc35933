//! Reads a program in any language. A Rust program gets its modules.

use crate::compile::error::BuildError;
use crate::model::{language::Language, source::SourceFile, text};
use std::path::{Path, PathBuf};

pub fn read(path: &Path) -> Result<SourceFile, BuildError> {
    if Language::of(path)? != Language::Rust {
        return Ok(SourceFile::read(path)?);
    }
    let program = bundler::read_program(path)?;
    Ok(SourceFile {
        folder: path.with_file_name(""),
        lines: program.lines,
        missing_modules: program.missing_modules,
        ..SourceFile::new(&text::file_name(path), &program.text, Language::Rust)
    })
}

/// This file, and each file that may hold one of its modules. Some of them may not exist.
pub fn files_of(path: &Path) -> Vec<PathBuf> {
    match Language::of(path) {
        Ok(Language::Rust) => bundler::files_of_program(path),
        _ => vec![path.into()],
    }
}

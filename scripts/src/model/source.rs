//! A program's text, read once, so that a later save cannot change what is judged.

use super::{language::Language, text};
use anyhow::Result;
use bundler::LineMap;
use bundler::MissingModule;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct SourceFile {
    /// The name of the file, without its folder.
    pub name: String,
    pub folder: PathBuf,
    /// What the compiler or the interpreter gets, if the program is not in Rust.
    pub bytes: Vec<u8>,
    /// The text of a Rust program holds its modules too.
    pub text: String,
    pub language: Language,
    pub lines: LineMap,
    /// The modules that have no file. That is an error, unless `cfg` turns the module off.
    pub missing_modules: Vec<MissingModule>,
}

impl SourceFile {
    pub fn new(name: &str, text: &str, language: Language) -> SourceFile {
        SourceFile {
            name: name.into(),
            bytes: text.into(),
            text: text.into(),
            language,
            folder: PathBuf::new(),
            lines: LineMap::default(),
            missing_modules: Vec::new(),
        }
    }

    /// Reads this one file. `Builder::read` adds the modules of a Rust program.
    pub fn read(path: &Path) -> Result<SourceFile> {
        let language = Language::of(path)?;
        let bytes = text::read_source(path)?;
        let text = String::from_utf8_lossy(&bytes).replace('\r', "\n");
        Ok(SourceFile {
            folder: path.with_file_name(""),
            bytes,
            ..SourceFile::new(&text::file_name(path), &text, language)
        })
    }
}

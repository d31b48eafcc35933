//! A program's text, read once, so that a later save cannot change what is judged.

use super::{language::Language, line_map::LineMap, text};
use anyhow::Result;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct SourceFile {
    /// The name of the file, without its folder.
    pub name: String,
    pub folder: PathBuf,
    /// What the compiler or the interpreter gets, if the program is not in Rust.
    pub bytes: Vec<u8>,
    /// The text of a Rust program holds its modules too, and then what it uses of its libraries.
    pub text: String,
    pub language: Language,
    pub lines: LineMap,
    /// The modules that have no file. That is an error, unless `cfg` turns the module off.
    pub missing_modules: Vec<MissingModule>,
    pub libraries: Option<Box<Libraries>>,
}

/// The path dependencies that a Rust program uses.
#[derive(Clone)]
pub struct Libraries {
    /// The program without them.
    pub program: SourceFile,
    /// Those that the program names, by its own names for them.
    pub direct: Vec<CrateName>,
    pub editions: Vec<String>,
    /// The published crates that the pasted code uses.
    pub published: Vec<CrateName>,
    /// The crates that the pasted code seems to need, but that it cannot have on this judge.
    pub absent: Vec<AbsentCrate>,
}

#[derive(Clone)]
pub struct CrateName {
    pub name: String,
    /// Cargo's id for its package.
    pub id: String,
}

#[derive(Clone)]
pub struct AbsentCrate {
    pub name: String,
    pub is_procedural_macro: bool,
    /// The package that uses it.
    pub user: String,
}

#[derive(Clone, Debug)]
pub struct MissingModule {
    pub name: String,
    /// The file and the line of its `mod`.
    pub place: String,
    /// Where its file was looked for.
    pub paths: Vec<PathBuf>,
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
            libraries: None,
        }
    }

    /// Reads this one file. `Builder::read` adds its modules and libraries.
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

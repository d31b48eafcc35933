//! A program's text, read once, so that a later save cannot change what is judged.

use super::{language::Language, text};
use anyhow::Result;
use std::path::Path;

#[derive(Clone)]
pub struct SourceFile {
    /// The name of the file, without its folder.
    pub name: String,
    pub text: String,
    pub language: Language,
}

impl SourceFile {
    pub fn new(name: &str, text: &str, language: Language) -> SourceFile {
        SourceFile {
            name: name.into(),
            text: text.into(),
            language,
        }
    }

    pub fn read(path: &Path) -> Result<SourceFile> {
        let (language, name) = (Language::of(path)?, text::file_name(path));
        Ok(SourceFile::new(&name, &text::read(path)?, language))
    }
}

//! The languages that a source file can be in.

use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Language {
    Rust,
    Python,
    C,
    Cpp,
    JavaScript,
    Php,
}

pub struct LanguageFacts {
    pub language: Language,
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The names of its compiler or interpreter. The first that works is used.
    pub tools: &'static [&'static str],
    /// The environment variable that names another compiler.
    pub variable: Option<&'static str>,
    pub how_to_get: &'static str,
    /// Prologin multiplies a statement's time and memory by these two factors. It then adds
    /// `extra_kb` to the memory.
    pub time_factor: u64,
    pub memory_factor: u64,
    pub extra_kb: u64,
}

pub const LANGUAGES: &[LanguageFacts] = &[
    LanguageFacts {
        language: Language::Rust,
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        variable: None,
        how_to_get: "install Rust from https://rustup.rs",
        time_factor: 1,
        memory_factor: 1,
        extra_kb: 4096,
    },
    LanguageFacts {
        language: Language::Python,
        name: "Python",
        extensions: &["py"],
        // On Windows, the installer provides `python` or `py`.
        tools: &["python3", "python", "py"],
        variable: None,
        how_to_get: "install Python from https://www.python.org, or `apt install python3`",
        time_factor: 15,
        memory_factor: 5,
        extra_kb: 9000,
    },
    LanguageFacts {
        language: Language::C,
        name: "C",
        extensions: &["c"],
        tools: &["cc", "gcc"],
        variable: Some("CC"),
        how_to_get: "install GCC or Clang, as with `apt install gcc`",
        time_factor: 1,
        memory_factor: 1,
        extra_kb: 4096,
    },
    LanguageFacts {
        language: Language::Cpp,
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        tools: &["c++", "g++"],
        variable: Some("CXX"),
        how_to_get: "install GCC or Clang, as with `apt install g++`",
        time_factor: 1,
        memory_factor: 1,
        extra_kb: 4096,
    },
    LanguageFacts {
        language: Language::JavaScript,
        name: "JavaScript",
        extensions: &["js"],
        tools: &["node"],
        variable: None,
        how_to_get: "install Node.js from https://nodejs.org, or `apt install nodejs`",
        time_factor: 5,
        memory_factor: 5,
        extra_kb: 26_000,
    },
    LanguageFacts {
        language: Language::Php,
        name: "PHP",
        extensions: &["php"],
        tools: &["php"],
        variable: None,
        how_to_get: "install PHP from https://www.php.net, or `apt install php-cli`",
        time_factor: 8,
        memory_factor: 5,
        extra_kb: 36_384,
    },
];

/// The usual extension of each language, as in `.rs, .py`.
pub fn extensions() -> String {
    let mut all = LANGUAGES
        .iter()
        .map(|row| format!(".{}", row.extensions[0]));
    all.join(", ")
}

impl Language {
    pub fn facts(self) -> &'static LanguageFacts {
        let row = LANGUAGES.iter().find(|row| row.language == self);
        row.expect("each language has a row")
    }

    pub fn is_a_script(self) -> bool {
        matches!(
            self,
            Language::Python | Language::JavaScript | Language::Php
        )
    }

    pub fn of_extension(extension: &str) -> Option<Language> {
        let extension = extension.to_lowercase();
        let mut rows = LANGUAGES.iter();
        let row = rows.find(|row| row.extensions.contains(&extension.as_str()))?;
        Some(row.language)
    }

    pub fn of(file: &Path) -> Result<Language> {
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        Language::of_extension(&extension).with_context(|| {
            let known = extensions();
            let file = file.display();
            format!("{file} is not a {known} file; `try` takes any other command after `--`")
        })
    }
}

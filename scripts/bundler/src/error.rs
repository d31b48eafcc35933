//! Why a program cannot be pasted. A *place* is a file and a line, such as `dsu.rs:12`.

use std::{io, path::PathBuf};

/// Tokens take about a hundred times the memory of their text.
pub const LARGEST_FILE_MB: usize = 4;
pub const LARGEST_CRATE_MB: usize = 8;
/// A file can be a module many times over, so a few files can make a text without end.
pub const MOST_FILES: usize = 5000;
/// For brackets and modules. Each level takes a call on the stack.
pub const DEEPEST_NESTING: usize = 256;

#[derive(Debug)]
pub enum Error {
    Unreadable {
        path: PathBuf,
        cause: io::Error,
    },
    NotUtf8 {
        file: String,
    },
    FileTooLarge {
        file: String,
    },
    /// With this file, the crate's files together are too large.
    CrateTooLarge {
        file: String,
    },
    TooManyFiles,
    TooDeep {
        place: String,
    },
    /// A bracket, a quote or a comment is not closed, or a token is misspelt.
    BadToken {
        place: String,
    },
    /// A module has both `name.rs` and `name/mod.rs`.
    ModuleInTwoFiles(Vec<PathBuf>),
    /// This file is a module of itself.
    ModuleCycle {
        file: String,
    },
    BuildScript {
        library: String,
    },
    /// A macro such as `env!` reads a variable or a file that only the author's computer has.
    ReadsTheComputer {
        macro_name: String,
        place: String,
    },
    /// A macro tests a feature that an argument names, or on which its callers do not agree.
    FeatureInAMacro {
        place: String,
    },
}

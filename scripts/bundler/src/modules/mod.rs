//! Makes one text of a crate, be it the program or a library.

mod declarations;
mod files;
mod inliner;

use crate::error::Error;
use crate::input::Library;
use crate::line_map::LineMap;
use crate::syntax::tokens::{self, Token};
use inliner::Inliner;
use std::path::{Path, PathBuf};

pub use inliner::MissingModule;

/// A crate with its modules written in.
#[derive(Clone, Default)]
pub struct CrateText {
    pub text: String,
    pub lines: LineMap,
    /// The modules that have no file. That is an error, unless `cfg` turns the module off.
    pub missing_modules: Vec<MissingModule>,
}

pub fn read_program(main_file: &Path) -> Result<CrateText, Error> {
    read(Inliner::new(&main_file.with_file_name(""), None), main_file)
}

/// The library's files are named as seen from `home`.
pub fn read_library(library: &Library, home: &Path) -> Result<(CrateText, Vec<Token>), Error> {
    let whole = read(Inliner::new(home, Some(library)), &library.root)?;
    match tokens::of(&whole.text) {
        Ok(tokens) => Ok((whole, tokens)),
        Err(fault) => {
            // A bracket that is not closed shows only in a later file. So each file is read alone.
            let mut each = Inliner::new(home, Some(library));
            each.checks_each_file = true;
            read(each, &library.root)?;
            Err(fault.at(whole.lines.place(fault.line())))
        }
    }
}

fn read(mut inliner: Inliner, root: &Path) -> Result<CrateText, Error> {
    inliner.add_root(root)?;
    Ok(CrateText {
        text: inliner.text,
        lines: inliner.lines,
        missing_modules: inliner.missing,
    })
}

/// This file, and each file that may hold one of its modules. Some of them may not exist.
pub fn files_of_program(main_file: &Path) -> Vec<PathBuf> {
    files_of(main_file, None)
}

/// Each file that may hold a part of the library. Some of them may not exist.
pub fn files_of_library(library: &Library) -> Vec<PathBuf> {
    files_of(&library.root, Some(library))
}

fn files_of(root: &Path, library: Option<&Library>) -> Vec<PathBuf> {
    let mut inliner = Inliner::new(&root.with_file_name(""), library);
    // After an error, the list ends with the file that must be mended.
    tokens::forget_after(|| inliner.add_root(root).ok());
    [vec![root.to_owned()], inliner.candidates].concat()
}

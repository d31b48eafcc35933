//! Makes the one Rust file that a judge gets, from a program and its libraries. It runs no tool.
//!
//! Each folder is one step, and uses only the steps before it:
//!
//! 1. `syntax` reads tokens, attributes, items and paths. It expands no macro.
//! 2. `modules` finds the files of a crate, and makes one text of them.
//! 3. `reach` finds the items that the program can reach. Where it is unsure, it keeps more.
//! 4. `write` writes the program, those items, and the stand-ins for proconio and itertools.

mod error;
mod input;
mod line_map;
mod modules;
mod output;
mod reach;
mod stand_in;
mod syntax;
mod write;

pub use error::{DEEPEST_NESTING, Error, LARGEST_CRATE_MB, LARGEST_FILE_MB, MOST_FILES};
pub use input::{Edition, Graph, GraphEdge, GraphPackage, JudgeSetup, Library, PackageId, Supply};
pub use line_map::{LineMap, LineOrigin, Part};
pub use modules::{CrateText, MissingModule, files_of_library, files_of_program};
pub use output::{AbsentUse, Needs, Paste};
pub use stand_in::StandardCrate;

use std::path::Path;
use syntax::tokens;

/// Reads a program. Each `mod name;` becomes `mod name { … }`.
pub fn read_program(main_file: &Path) -> Result<CrateText, Error> {
    tokens::forget_after(|| modules::read_program(main_file))
}

/// Adds to a program what it uses of its libraries and of the stand-ins.
pub fn paste(program: &CrateText, graph: &Graph, judge: &JudgeSetup) -> Result<Paste, Error> {
    tokens::forget_after(|| {
        let kept = reach::from_program(program, graph, judge)?;
        let needs = reach::needs(&kept, graph)?;
        write::paste(program, &kept, needs, graph, judge)
    })
}

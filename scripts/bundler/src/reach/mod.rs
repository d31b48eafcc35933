//! Finds what a program uses of other crates.
//!
//! `crates` reads the libraries, and `tree` splits them into items. `names` resolves paths, and
//! `kept` follows them from the program. `calls` and `impls` add what no path names.

mod calls;
mod crates;
mod impls;
mod kept;
pub mod names;
mod needs;
#[cfg(test)]
mod tests;
pub mod tree;

pub use kept::Kept;
pub use needs::{crates_with_macros_in_use, needs};

use crate::error::Error;
use crate::input::{Graph, JudgeSetup};
use crate::modules::CrateText;

pub fn from_program(program: &CrateText, graph: &Graph, judge: &JudgeSetup) -> Result<Kept, Error> {
    let crates = crates::read(program, graph, judge)?;
    Ok(Kept::from_the_program(tree::Tree::of(crates)))
}

//! Makes the one Rust file that a judge gets.

mod declarations;
mod diagnosis;
mod edits;
mod linked;
mod lints;
pub mod modules;
pub mod node;
mod outline;
mod places;
mod rust_file;
pub mod rust_version;
mod stand_in;

pub use diagnosis::make;
pub use rust_file::Bundle;

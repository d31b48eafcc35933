//! Makes the one Rust file that a judge gets.

mod attributes;
mod declarations;
mod diagnosis;
mod edits;
mod length;
pub mod library;
mod lints;
pub mod modules;
pub mod node;
mod outline;
mod places;
mod rust_file;
pub mod rust_version;
mod stand_in;
mod tokens;

pub use diagnosis::make;
pub use length::check as check_length;
pub use rust_file::Bundle;

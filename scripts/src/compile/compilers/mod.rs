//! Finds the compilers, and runs them.

mod builder;
pub mod cargo_programs;
mod features;
pub mod graph;
pub mod linked;
pub mod lone_file;
pub mod manifest_lints;
pub mod rustc;
mod rustup;
pub mod tool;

pub use builder::Builder;

//! From a source file to something that runs, or that is pasted.

pub mod bundle;
pub mod cache;
pub mod cargo;
pub mod cargo_programs;
pub mod compiler;
mod declarations;
mod diagnosis;
pub mod error;
pub mod inputs;
mod libraries;
mod lints;
pub mod modules;
pub mod node;
mod other_languages;
mod outline;
pub mod program;
pub mod rust_version;
pub mod rustc;
pub mod scratch;
mod stand_in;
mod tool;
pub mod tool_outputs;
pub mod workspace;

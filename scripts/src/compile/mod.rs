//! From a source file to something that runs, or that is pasted.

pub mod bundle;
pub mod cargo;
pub mod compiler;
mod dep_info;
mod diagnosis;
mod libraries;
pub mod node;
mod outline;
pub mod program;
pub mod refusal;
pub mod rustc;
mod stand_in;
pub mod store;
mod tool;
pub mod workspace;

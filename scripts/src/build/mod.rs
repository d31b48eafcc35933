//! From a source file to something that runs, or that is pasted.

pub mod bundle;
pub mod cargo;
mod dep_info;
mod diagnosis;
pub mod error;
mod libraries;
pub mod node;
mod outline;
pub mod program;
pub mod rustc;
mod stand_in;
pub mod store;
pub mod workspace;

//! From a source file to something that runs, or that is pasted.

mod advice;
pub mod bundle;
pub mod node;
mod outline;
pub mod program;
pub mod rustc;
mod stand_in;
pub mod store;
pub mod workspace;

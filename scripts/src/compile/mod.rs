//! From a source file to something that runs, or that is pasted. From top to bottom, its parts are
//! `program`, `bundle`, `compilers`, `workspace`, `cache`, `error` and `messages`. A part uses only
//! the parts below it.

pub mod bundle;
pub mod cache;
pub mod compilers;
pub mod error;
pub mod messages;
pub mod program;
pub mod workspace;

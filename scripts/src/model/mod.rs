//! Plain data, and the files that it is read from.

pub mod case;
pub mod files;
pub mod language;
pub mod outcome;
pub mod page;
pub mod problem;
pub mod samples;
pub mod source;
pub mod text;
pub mod toolchain;
pub mod verdict;

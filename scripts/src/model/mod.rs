//! Plain data, and the files that it is read from.

pub mod budget;
pub mod case;
pub mod comparison;
pub mod files;
pub mod judge;
pub mod judge_crates;
pub mod language;
pub mod layout;
pub mod limits;
pub mod names;
pub mod outcome;
pub mod page;
pub mod problem;
pub mod role;
pub mod samples;
pub mod source;
pub mod text;
pub mod toolchain;
pub mod verdict;

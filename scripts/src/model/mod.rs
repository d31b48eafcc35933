//! Plain data, and the files that it is read from.

pub mod case;
pub mod language;
pub mod outcome;
pub mod page;
pub mod problem;
pub mod samples;
pub mod site;
pub mod text;

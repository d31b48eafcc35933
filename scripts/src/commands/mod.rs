//! What each command does, from the parts beside this folder.

pub mod answer;
pub mod attempt;
pub mod bench;
pub mod new;
pub mod paste;
pub mod test;

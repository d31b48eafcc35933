//! Turns data into words. Nothing here runs a program, or decides what fails.

pub mod advice;
pub mod build_error;
pub mod chart;
pub mod console;
mod diff;
mod excerpt;
pub mod failure;
mod helper_failure;
pub mod limits;
pub mod list;
pub mod notes;
mod prose;
mod rerun;
pub mod round;
pub mod rows;
pub mod rustc_error;
pub mod start;
pub mod table;
pub mod task;
pub mod terminal;
mod units;
pub mod words;

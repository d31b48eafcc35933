//! All that the runner prints. Nothing here decides what fails.

pub mod chart;
mod diff;
pub mod report;
pub mod table;
pub mod terminal;

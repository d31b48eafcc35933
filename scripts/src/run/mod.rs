//! Runs programs, measures them and judges what they print.

pub mod memory;
pub mod oracle;
pub mod overflow;
pub mod parallel;
pub mod process;
pub mod referee;

//! Judges a submission. Its data goes one way:
//!
//! ```text
//! submission + problem ─► Rules ─┐
//!    the command's flags ─► Plan ─┴─► pipeline ─► events ─► Reporter
//!                                          └────► Report
//! ```

pub mod advice;
mod brute_force;
mod case_runner;
pub mod causes;
mod checker;
pub mod event;
pub mod failure;
mod figures;
pub mod growth;
pub mod guards;
mod helper;
pub mod helper_file;
pub mod pipeline;
pub mod plan;
mod random;
pub mod report;
pub mod request;
pub mod rules;
pub mod saved;
mod saving;
pub mod shrink;
pub mod submission;
pub mod suite;
mod timing;

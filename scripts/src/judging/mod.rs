//! Judges a submission. Its data goes one way:
//!
//! ```text
//! submission + problem ─► Rules ─┐
//!    the command's flags ─► Plan ─┴─► pipeline ─► events, to be shown
//!                                          └────► Report
//! ```

pub mod advice;
mod case_runner;
mod checker;
pub mod event;
mod generator;
pub mod growth;
mod helper;
pub mod pipeline;
pub mod plan;
pub mod report;
pub mod rules;
pub mod shrink;
pub mod submission;
pub mod suite;

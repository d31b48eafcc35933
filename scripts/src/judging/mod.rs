//! Judges a submission. Its data goes one way:
//!
//! ```text
//! submission + problem ─► Rules ─┐
//!    the command's flags ─► Plan ─┴─► pipeline ─► events, to be shown
//!                                          └────► Report
//! ```

pub mod advice;
pub mod event;
mod generator;
pub mod growth;
pub mod pipeline;
pub mod plan;
mod referee;
pub mod report;
pub mod rules;
mod shrink;
pub mod submission;
pub mod suite;

//! The words for all that judging finds. Nothing here decides what fails.

pub mod advice;
pub mod chart;
mod diff;
mod excerpt;
pub mod failure;
pub mod refusal;
pub mod reporter;
pub mod round;
pub mod rows;
pub mod table;
pub mod terminal;
pub mod words;

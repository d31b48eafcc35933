//! What the commands share: a problem's cases, the programs to judge, and what fails a run.

pub mod entrant;
pub mod hunt;
pub mod tally;
pub mod trial;

//! What the runner and `kit` must agree on.

pub mod comparison;
pub mod judge;
pub mod wire;

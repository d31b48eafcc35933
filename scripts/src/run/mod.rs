//! Runs programs and oracles, and measures them.

pub mod memory;
pub mod oracle;
pub mod overflow;
pub mod panic;
pub mod parallel;
pub mod process;
#[path = "../../kit/src/wire.rs"]
mod wire;

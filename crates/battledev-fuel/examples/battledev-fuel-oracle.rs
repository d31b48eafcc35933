//! The largest inputs, served to the runner with the rest of the oracle.

#[path = "../tests/oracle/mod.rs"]
mod oracle;

use kit::Largest;
use oracle::ORACLE;

fn main() -> std::process::ExitCode {
    kit::serve(&ORACLE, largest)
}

/// The statement gives no bounds. These are past 32 bits.
fn largest() -> Vec<Largest> {
    vec![ORACLE.largest("trillions", kit::lines([1_u64 << 40; 2]))]
}

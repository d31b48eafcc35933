//! The largest inputs, served to the runner with the rest of the oracle.

#[path = "../tests/oracle/mod.rs"]
mod oracle;

use kit::Largest;
use oracle::ORACLE;

fn main() -> std::process::ExitCode {
    kit::serve(&ORACLE, largest)
}

fn largest() -> Vec<Largest> {
    vec![ORACLE.largest("all-queens", "XXXXXXXX\n".repeat(8))]
}

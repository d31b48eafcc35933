//! The largest inputs, served to the runner with the rest of the oracle.

#[path = "../tests/oracle/mod.rs"]
mod oracle;

use kit::Largest;
use oracle::ORACLE;

fn main() -> std::process::ExitCode {
    kit::serve(&ORACLE, largest)
}

fn largest() -> Vec<Largest> {
    let mut numbers: Vec<u32> = (0..999).map(|i| 999_999 - i / 2 * 1777).collect();
    kit::Rng::with_seed(1).shuffle(&mut numbers);
    vec![ORACLE.largest("999-numbers", format!("999\n{}\n", kit::spaced(numbers)))]
}

//! The largest inputs, served to the runner with the rest of the oracle.

#[path = "../tests/oracle/mod.rs"]
mod oracle;

use kit::Largest;
use oracle::ORACLE;

fn main() -> std::process::ExitCode {
    kit::serve(&ORACLE, largest)
}

fn largest() -> Vec<Largest> {
    let mut rng = kit::Rng::with_seed(1);
    let rows = (0..500).map(|_| (0..500).map(|_| rng.lowercase()).collect::<String>());
    vec![ORACLE.largest("500-by-500", format!("500 500\n{}", kit::lines(rows)))]
}

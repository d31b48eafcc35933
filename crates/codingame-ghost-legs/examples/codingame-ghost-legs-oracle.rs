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
    let lanes: Vec<(char, char)> = ('!'..).zip('A'..).take(34).collect();
    let rows: Vec<u64> = (0..98).map(|_| rng.u64(..)).collect();
    vec![ORACLE.largest("100-by-100", oracle::diagram(&lanes, &rows))]
}

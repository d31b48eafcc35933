//! The largest inputs, served to the runner with the rest of the oracle.

#[path = "../tests/oracle/mod.rs"]
mod oracle;

use kit::Largest;
use oracle::ORACLE;

fn main() -> std::process::ExitCode {
    kit::serve(&ORACLE, largest)
}

/// The statement does not bound a word. Its examples have six letters.
fn largest() -> Vec<Largest> {
    let mut rng = kit::Rng::with_seed(1);
    let mut words: Vec<String> = (0..99)
        .map(|_| (0..100).map(|_| rng.lowercase()).collect())
        .collect();
    words.push(words[50].clone());
    vec![ORACLE.largest("100-long-words", format!("100\n{}", kit::lines(words)))]
}

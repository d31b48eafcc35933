//! The largest inputs, served to the runner with the rest of the oracle.

#[path = "../tests/oracle/mod.rs"]
mod oracle;

use kit::Largest;
use oracle::ORACLE;

fn main() -> std::process::ExitCode {
    kit::serve(&ORACLE, largest)
}

/// Every recipe uses every later item: the most ingredients, and the deepest search.
/// The statement does not bound a name. The longest in its examples has 23 letters.
fn largest() -> Vec<Largest> {
    let mut rng = kit::Rng::with_seed(1);
    let recipes = kit::lines((0..299).map(|result| kit::spaced(result..1499)));
    let mut name = |_| {
        (0..rng.usize(8..=23))
            .map(|_| rng.lowercase())
            .collect::<String>()
    };
    let names = kit::lines((0..1499).map(&mut name));
    vec![ORACLE.largest("all-use-all", format!("1499 299\n{recipes}{names}"))]
}

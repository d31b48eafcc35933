//! The largest inputs, served to the runner with the rest of the oracle.

#[path = "../tests/oracle/mod.rs"]
mod oracle;

use kit::Largest;
use oracle::ORACLE;

fn main() -> std::process::ExitCode {
    kit::serve(&ORACLE, largest)
}

/// The brute force is too slow here. So start from settled columns, and scatter their blocks.
fn largest() -> Vec<Largest> {
    let mut rng = kit::Rng::with_seed(1);
    let (mut settled, mut scattered) = (vec![String::new(); 999], vec![String::new(); 999]);
    for _ in 0..499 {
        let gaps = rng.usize(300..700);
        let column: Vec<char> = (0..999)
            .map(|row| if row < gaps { '.' } else { rng.alphanumeric() })
            .collect();
        let mut is_gap: Vec<bool> = (0..999).map(|row| row < gaps).collect();
        rng.shuffle(&mut is_gap);
        let mut blocks = column[gaps..].iter();
        for row in 0..999 {
            settled[row].push(column[row]);
            scattered[row].push(if is_gap[row] {
                '.'
            } else {
                *blocks.next().unwrap()
            });
        }
    }
    let input = format!("999 499\n{}", kit::lines(scattered));
    vec![Largest::new("999-by-499", input, kit::lines(settled))]
}

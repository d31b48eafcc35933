//! The largest inputs, served to the runner with the rest of the oracle.

#[path = "../tests/oracle/mod.rs"]
mod oracle;

use kit::Largest;
use oracle::ORACLE;

fn main() -> std::process::ExitCode {
    kit::serve(&ORACLE, largest)
}

const N: usize = 500_000;

fn largest() -> Vec<Largest> {
    let mut rng = kit::Rng::with_seed(1);
    let mut circle = |name, alphabet: u8| {
        let mut half: Vec<u8> = (0..N / 2).map(|_| b'A' + rng.u8(..alphabet)).collect();
        let mut letters = half.clone();
        rng.shuffle(&mut half);
        letters.extend(half);
        letters.rotate_left(N / 7);
        let answer = count_by_prefix_sums(&letters);
        let input = format!("{N}\n{}\n", String::from_utf8(letters).unwrap());
        Largest::new(name, input, answer)
    };
    vec![
        circle("26-letters", 26),
        circle("2-letters", 2),
        circle("1-letter", 1),
    ]
}

/// The brute force is too slow here. Instead, each letter in turn rules out the cuts it spoils.
fn count_by_prefix_sums(circle: &[u8]) -> usize {
    let mut balanced = vec![true; N];
    for letter in (b'A'..=b'Z').filter(|letter| circle.contains(letter)) {
        let mut before = vec![0; 2 * N];
        for i in 1..2 * N {
            before[i] = before[i - 1] + usize::from(circle[(i - 1) % N] == letter);
        }
        for cut in 0..N {
            balanced[cut] &= 2 * (before[cut + N / 2] - before[cut]) == before[N];
        }
    }
    balanced.iter().filter(|&&cut| cut).count()
}

//! The largest inputs, served to the runner with the rest of the oracle.

#[path = "../tests/oracle/mod.rs"]
mod oracle;

use kit::Largest;
use oracle::ORACLE;

fn main() -> std::process::ExitCode {
    kit::serve(&ORACLE, largest)
}

fn largest() -> Vec<Largest> {
    vec![
        hundred_planets(),
        near_matches("near-matches-row", (1, 100_000), (1, 50_000)),
        near_matches("near-matches-square", (316, 316), (158, 158)),
    ]
}

/// D = 10^6. Each trip takes a few hundredths of it, so every planet fits, but not all at once.
fn hundred_planets() -> Largest {
    let mut rng = kit::Rng::with_seed(1);
    let mut map: Vec<Vec<char>> = (0..250)
        .map(|_| (0..400).map(|_| rng.char('a'..='y')).collect())
        .collect();
    for planet in 0..100 {
        map[planet / 10 * 25][planet % 10 * 40] = 'z';
    }
    let values = kit::lines(('a'..='y').map(|ore| format!("{ore} {}", rng.usize(..=1000))));
    let costs = kit::lines(('a'..='z').map(|letter| format!("{letter} {}", rng.usize(60..=120))));
    let map = kit::lines(map.iter().map(String::from_iter));
    let input = format!("250 400\n{map}1 2\nz*\n1\nz\n25\n{values}{costs}120 210\n1000000\n");

    // Too many sets for the brute force. Instead, find the fewest days for each total value.
    let mut fewest_days = vec![usize::MAX / 2; 100_001];
    fewest_days[0] = 0;
    for (trip, value) in oracle::space::Space::parse(&input).offers() {
        for total in (value..fewest_days.len()).rev() {
            fewest_days[total] = fewest_days[total].min(fewest_days[total - value] + trip);
        }
    }
    let answer = fewest_days.iter().rposition(|&days| days <= 1_000_000);
    Largest::new("100-planets", input, answer.unwrap())
}

/// Map and pattern are all ore but for their last cell, so every placement fails only there.
/// The one planet is less than 2 × 10^5 days away, and worth 7 for each `*`.
fn near_matches(name: &'static str, map: (usize, usize), pattern: (usize, usize)) -> Largest {
    let grid = |(height, width): (usize, usize), fill: &str| {
        let rows = (fill.repeat(width) + "\n").repeat(height - 1);
        format!("{height} {width}\n{rows}{}h\n", fill.repeat(width - 1))
    };
    let input = grid(map, "o") + &grid(pattern, "*") + "1\nh\n1\no 7\no 1\nh 1\n0 0\n1000000\n";
    Largest::new(name, input, 7 * (pattern.0 * pattern.1 - 1))
}

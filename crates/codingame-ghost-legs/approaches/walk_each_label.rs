//! Ghost Legs, the plain way: keep the diagram, and walk one cursor down for each label.
//!
//! Verdict: AC

use std::io;

fn main() {
    let mut rows = Vec::new();
    for line in io::stdin().lines() {
        let line = line.unwrap();
        if !line.trim().is_empty() {
            rows.push(line.into_bytes());
        }
    }
    // The first row is `W H`.
    for pair in pairs(&rows[1..]) {
        println!("{pair}");
    }
}

pub fn pairs(rows: &[Vec<u8>]) -> Vec<String> {
    let width = rows[0].len();
    let last = rows.len() - 1;
    let mut pairs = Vec::new();
    for start in (0..width).step_by(3) {
        let mut column = start;
        for row in &rows[1..last] {
            if column > 0 && row[column - 1] == b'-' {
                column -= 3;
            } else if column + 1 < width && row[column + 1] == b'-' {
                column += 3;
            }
        }
        let top = rows[0][start] as char;
        let bottom = rows[last][column] as char;
        pairs.push(format!("{top}{bottom}"));
    }
    pairs
}

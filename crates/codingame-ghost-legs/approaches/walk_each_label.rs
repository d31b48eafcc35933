//! Ghost Legs, the plain way: keep the diagram, and walk one cursor down for each label.
//!
//! Verdict: AC

use std::io;

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let rows: Vec<Vec<u8>> = input.trim().lines().skip(1).map(Vec::from).collect();
    println!("{}", pairs(&rows).join("\n"));
}

pub fn pairs(rows: &[Vec<u8>]) -> Vec<String> {
    let [top, ladder @ .., bottom] = rows else {
        panic!("a diagram has two rows of labels");
    };
    let walk = |start: usize| {
        let mut column = start;
        for row in ladder {
            if column > 0 && row[column - 1] == b'-' {
                column -= 3;
            } else if row.get(column + 1) == Some(&b'-') {
                column += 3;
            }
        }
        format!("{}{}", char::from(top[start]), char::from(bottom[column]))
    };
    (0..top.len()).step_by(3).map(walk).collect()
}

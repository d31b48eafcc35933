//! Ghost Legs, in short: split each row at its spaces, and swap two lanes at each `|--|`.
//! The method is by the CodinGame user m3m0ry.
//!
//! Verdict: AC

use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let rows: Vec<&str> = text.trim().lines().skip(1).collect();
    let last = rows.len() - 1;
    let top: Vec<&str> = rows[0].split_whitespace().collect();
    let bottom: Vec<&str> = rows[last].split_whitespace().collect();

    let mut travellers: Vec<usize> = (0..top.len()).collect();
    for row in &rows[1..last] {
        let mut lane = 0;
        for piece in row.split_whitespace() {
            if piece == "|--|" {
                travellers.swap(lane, lane + 1);
                lane += 2;
            } else {
                lane += 1;
            }
        }
    }
    for (start, label) in top.iter().enumerate() {
        let exit = travellers.iter().position(|&who| who == start).unwrap();
        println!("{label}{}", bottom[exit]);
    }
}

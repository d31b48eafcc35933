//! Tetris, by a scan that looks right: climb each column, counting rows of nine blocks that
//! rest on a base. It forgets that the base is gone once a run of such rows breaks.
//!
//! Verdict: WA

use proconio::{input, marker::Bytes};

fn main() {
    input! { board: [Bytes; 20] }
    println!("{}", answer(&board));
}

pub fn answer(board: &[Vec<u8>]) -> String {
    for column in 0..10 {
        let mut has_base = true;
        let mut ready_rows = 0;
        for row in board.iter().rev() {
            if row[column] == b'#' {
                (has_base, ready_rows) = (true, 0);
            } else if has_base && row.iter().filter(|&&cell| cell == b'#').count() == 9 {
                ready_rows += 1;
            } else if ready_rows == 0 {
                has_base = false;
            } else if ready_rows < 4 {
                // The fault: the run is broken, but `has_base` stays true.
                ready_rows = 0;
            }
        }
        if ready_rows >= 4 {
            return format!("BOOM {}", column + 1);
        }
    }
    "NOPE".to_owned()
}

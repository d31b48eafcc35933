//! Tetris, the plain way: on a copy of the board, let the bar fall and count the full rows.
//!
//! Verdict: AC

use proconio::{input, marker::Bytes};

fn main() {
    input! { board: [Bytes; 20] }
    println!("{}", answer(&board));
}

pub fn answer(board: &[Vec<u8>]) -> String {
    for column in 0..10 {
        let mut board = board.to_vec();
        // The bar starts above the board and falls one row at a time.
        for tip in 0..20 {
            if board[tip][column] == b'#' {
                break;
            }
            board[tip][column] = b'#';
            if tip >= 4 {
                board[tip - 4][column] = b'.';
            }
        }
        let mut full_rows = 0;
        for row in &board {
            if !row.contains(&b'.') {
                full_rows += 1;
            }
        }
        if full_rows == 4 {
            return format!("BOOM {}", column + 1);
        }
    }
    "NOPE".to_owned()
}

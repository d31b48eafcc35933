//! Échec et mat, the plain way: from each queen, mark its four lines, then count what is left.
//!
//! Verdict: AC

use proconio::{input, marker::Bytes};

fn main() {
    input! { board: [Bytes; 8] }
    println!("{}", safe_squares(&board));
}

fn is_on_the_board(row: i32, column: i32) -> bool {
    (0..8).contains(&row) && (0..8).contains(&column)
}

/// Marks the queen's own square too.
fn mark_attacks(marked: &mut [[bool; 8]; 8], row: i32, column: i32) {
    for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
        for steps in -7..=7 {
            let (r, c) = (row + steps * down, column + steps * right);
            if is_on_the_board(r, c) {
                marked[r as usize][c as usize] = true;
            }
        }
    }
}

pub fn safe_squares(board: &[Vec<u8>]) -> usize {
    let mut marked = [[false; 8]; 8];
    for row in 0..8 {
        for column in 0..8 {
            if board[row as usize][column as usize] == b'X' {
                mark_attacks(&mut marked, row, column);
            }
        }
    }
    marked.iter().flatten().filter(|&&mark| !mark).count()
}

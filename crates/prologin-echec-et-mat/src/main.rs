//! Échec et mat: count the squares of a chessboard that no queen holds or attacks.
//!
//! Do what the statement draws: write an `x` on each empty square that a queen attacks. The dots
//! that are left are the safe squares. A square is (row, column), counted from 0 at the top left.
//!
//! O(Q × n + n²) time, for Q queens on a board of side n.

use proconio::{input, is_stdin_empty, marker::Bytes};

fn main() {
    let mut board = read_board();
    for row in 0..8 {
        for column in 0..8 {
            if board[row as usize][column as usize] == b'X' {
                mark_attacks(&mut board, row, column);
            }
        }
    }
    let mut safe = 0;
    for row in board {
        for square in row {
            if square == b'.' {
                safe += 1;
            }
        }
    }
    println!("{}", safe);
}

/// The numbers are `i32`, because a step off the board can make them negative.
pub fn is_on_the_board(row: i32, column: i32) -> bool {
    (0..8).contains(&row) && (0..8).contains(&column)
}

/// Marks the row, the column and the two diagonals of the queen on (row, column).
/// The marks go on past another queen, because that queen attacks the rest of the line anyway.
pub fn mark_attacks(board: &mut [Vec<u8>], row: i32, column: i32) {
    // One step along each of the four lines. A negative number of steps goes the other way.
    for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
        for steps in -7..=7 {
            let r = row + steps * down;
            let c = column + steps * right;
            // Only a dot is marked. An `X` must stay, so that `main` still finds that queen.
            if is_on_the_board(r, c) && board[r as usize][c as usize] == b'.' {
                board[r as usize][c as usize] = b'x';
            }
        }
    }
}

pub fn read_board() -> Vec<Vec<u8>> {
    let mut board = Vec::new();
    for number in 1..=8 {
        assert!(!is_stdin_empty(), "row {} of 8 is missing", number);
        input! { row: Bytes }
        let known = row.iter().all(|square| b".X".contains(square));
        assert!(known, "row {} has a character other than . and X", number);
        assert!(row.len() == 8, "row {} is not 8 squares wide", number);
        board.push(row);
    }
    assert!(is_stdin_empty(), "the board has more than 8 rows");
    board
}

//! Échec et mat: count the squares of a chessboard that no queen holds or attacks.
//!
//! The board has 46 lines: 8 rows, 8 columns and 15 diagonals each way. Give each line a bit.
//! A square is safe when none of its four lines holds a queen. It does not matter that one queen
//! blocks another, because the blocker attacks along the same line.
//!
//! O(1) time for each square.

use itertools::iproduct;
use proconio::{input, is_stdin_empty, marker::Bytes};

pub const SIZE: usize = 8;

// Where the bits start for the 8 rows, the 8 columns, the 15 `/` and the 15 `\` diagonals.
const ROWS: usize = 0;
const COLUMNS: usize = ROWS + 8;
const RISING: usize = COLUMNS + 8;
const FALLING: usize = RISING + 15;

fn main() {
    let board = read_board();
    println!("{}", safe_squares(&board).len());
}

/// The squares, as (row, column), that share no line with a queen.
pub fn safe_squares(board: &[Vec<u8>]) -> Vec<(usize, usize)> {
    // `attacked` has a 1 bit for each line that holds a queen.
    let mut attacked = 0;
    // `iproduct!` is two nested loops in one: it gives every row with every column.
    for (row, column) in iproduct!(0..SIZE, 0..SIZE) {
        if board[row][column] == b'X' {
            attacked |= lines_through(row, column);
        }
    }
    let mut safe = Vec::new();
    for (row, column) in iproduct!(0..SIZE, 0..SIZE) {
        if (lines_through(row, column) & attacked) == 0 {
            safe.push((row, column));
        }
    }
    safe
}

/// The four lines through a square, as four bits.
fn lines_through(row: usize, column: usize) -> u64 {
    // The sum is the same all along a `/` diagonal, and the difference along a `\` diagonal.
    let rising = row + column;
    // `row - column` is from -7 to 7, so add 7 to make it a bit's number.
    let falling = 7 + row - column;
    let bit = |number: usize| 1 << number;
    bit(ROWS + row) | bit(COLUMNS + column) | bit(RISING + rising) | bit(FALLING + falling)
}

pub fn read_board() -> Vec<Vec<u8>> {
    let mut board = Vec::new();
    for number in 1..=SIZE {
        assert!(!is_stdin_empty(), "row {} of 8 is missing", number);
        input! { row: Bytes }
        let known = row.iter().all(|square| b".X".contains(square));
        assert!(known, "row {} has a character other than . and X", number);
        assert!(row.len() == SIZE, "row {} is not 8 squares wide", number);
        board.push(row);
    }
    assert!(is_stdin_empty(), "the board has more than 8 rows");
    board
}

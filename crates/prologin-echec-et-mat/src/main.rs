//! Échec et mat: count the squares of a chessboard that no queen holds or attacks.
//!
//! The board has 46 lines: 8 rows, 8 columns and 15 diagonals each way. Give each a bit.
//! A square is safe when none of its four lines holds a queen. Blocking never matters,
//! since the blocker is itself a queen on that line.
//!
//! O(1) per square, and one word of memory beside the board.

use itertools::iproduct;
use proconio::{input, is_stdin_empty, marker::Bytes};

pub const SIZE: usize = 8;

// The first bit of the 8 rows, the 8 columns, the 15 `/` diagonals and the 15 `\` diagonals.
const ROWS: usize = 0;
const COLUMNS: usize = ROWS + 8;
const RISING: usize = COLUMNS + 8;
const FALLING: usize = RISING + 15;

fn main() {
    let board = read_board();
    println!("{}", safe_squares(&board).count());
}

/// The squares, as (row, column), that share no line with a queen.
pub fn safe_squares(board: &[Vec<u8>]) -> impl Iterator<Item = (usize, usize)> {
    let squares = || iproduct!(0..SIZE, 0..SIZE);
    let attacked = squares()
        .filter(|&(row, column)| board[row][column] == b'X')
        .fold(0, |lines, queen| lines | lines_through(queen));
    squares().filter(move |&square| lines_through(square) & attacked == 0)
}

/// One bit for each of the four lines. Each kind of line has a range of bits of its own.
fn lines_through((row, column): (usize, usize)) -> u64 {
    let rising = row + column;
    let falling = 7 + row - column;
    let bit = |first: usize, number: usize| 1 << (first + number);
    bit(ROWS, row) | bit(COLUMNS, column) | bit(RISING, rising) | bit(FALLING, falling)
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

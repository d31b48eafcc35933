//! Échec et mat: count the squares of a chessboard that no queen holds or attacks.
//!
//! The board has 46 lines: 8 rows, 8 columns and 15 diagonals each way. Give each a bit.
//! A square is safe when none of its four lines holds a queen. Blocking never matters,
//! since the blocker is itself a queen on that line.
//!
//! O(1) per square, and one word of memory beside the board.

use proconio::{input, is_stdin_empty, marker::Bytes};

pub const SIZE: usize = 8;

fn main() {
    let board = read_board();
    println!("{}", safe_squares(&board).count());
}

/// The squares, as (row, column), that share no line with a queen.
pub fn safe_squares(board: &[Vec<u8>]) -> impl Iterator<Item = (usize, usize)> {
    let squares = || (0..SIZE).flat_map(|row| (0..SIZE).map(move |column| (row, column)));
    let attacked = squares()
        .filter(|&(row, column)| board[row][column] == b'X')
        .fold(0, |lines, queen| lines | lines_through(queen));
    squares().filter(move |&square| lines_through(square) & attacked == 0)
}

/// Bits 0 to 7 are rows, 8 to 15 columns, 16 to 30 `/` diagonals and 31 to 45 `\` diagonals.
fn lines_through((row, column): (usize, usize)) -> u64 {
    1 << row | 1 << (8 + column) | 1 << (16 + row + column) | 1 << (38 + row - column)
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

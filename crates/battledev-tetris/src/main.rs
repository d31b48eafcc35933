//! Tetris: find the column where a vertical bar of four completes four rows.
//!
//! The bar stops on the first block of its column, seen from the top. The four cells above
//! that block are empty, so the bar completes their rows exactly when each holds nine blocks.
//!
//! O(height × width) time and memory.

use proconio::{input, is_stdin_empty, marker::Bytes};

pub const HEIGHT: usize = 20;
pub const WIDTH: usize = 10;
pub const BAR: usize = 4;

fn main() {
    let board = read_board();
    // At most one column works, because its four rows stop the bar in every other column.
    match (0..WIDTH).find(|&column| clears_four_rows(&board, column)) {
        Some(column) => println!("BOOM {}", column + 1),
        None => println!("NOPE"),
    }
}

pub fn clears_four_rows(board: &[Vec<u8>], column: usize) -> bool {
    let base = landing_row(board, column);
    // Row 0 is the top, so the bar fills the four rows before `base`, if there are four.
    base >= BAR && (base - BAR..base).all(|row| blocks(&board[row]) == WIDTH - 1)
}

/// The row that the bar lands on. If the column is empty, this is the floor, below the last row.
pub fn landing_row(board: &[Vec<u8>], column: usize) -> usize {
    // Count the empty cells of the column, from the top down to the first block.
    board.iter().take_while(|row| row[column] == b'.').count()
}

pub fn blocks(row: &[u8]) -> usize {
    row.iter().filter(|&&cell| cell == b'#').count()
}

pub fn read_board() -> Vec<Vec<u8>> {
    let mut board = Vec::new();
    for number in 1..=HEIGHT {
        assert!(!is_stdin_empty(), "row {number} of 20 is missing");
        input! { row: Bytes }
        let known = row.iter().all(|cell| b".#".contains(cell));
        assert!(known, "row {number} has a character other than . and #");
        assert!(row.len() == WIDTH, "row {number} is not 10 cells wide");
        assert!(blocks(&row) < WIDTH, "row {number} is already full");
        board.push(row);
    }
    assert!(is_stdin_empty(), "the board has more than 20 rows");
    board
}

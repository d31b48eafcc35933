//! Échec et mat, with bit masks. The board has 46 lines: 8 rows, 8 columns and 15 diagonals each
//! way. Give each line a bit. A square is safe when none of its four lines holds a queen.
//!
//! Verdict: AC

use proconio::{input, marker::Bytes};

// Where the bits start for the 8 rows, the 8 columns, the 15 `/` and the 15 `\` diagonals.
const ROWS: usize = 0;
const COLUMNS: usize = ROWS + 8;
const RISING: usize = COLUMNS + 8;
const FALLING: usize = RISING + 15;

fn main() {
    input! { board: [Bytes; 8] }
    // `attacked` has a 1 bit for each line that holds a queen.
    let mut attacked = 0;
    for (row, squares) in board.iter().enumerate() {
        for (column, &square) in squares.iter().enumerate() {
            if square == b'X' {
                attacked |= lines_through(row, column);
            }
        }
    }
    let mut safe = 0;
    for row in 0..8 {
        for column in 0..8 {
            if (lines_through(row, column) & attacked) == 0 {
                safe += 1;
            }
        }
    }
    println!("{}", safe);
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

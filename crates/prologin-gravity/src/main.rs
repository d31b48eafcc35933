//! Gravity: let the blocks of a grid fall to the bottom of their columns, keeping their order.
//!
//! Go up each column from the bottom, and remember where its pile ends. A block then moves
//! once, straight onto the pile.
//!
//! O(L × C) time, and no memory beside the grid.

use proconio::{input, is_stdin_empty, marker::Bytes};
use std::io::{self, BufWriter, Write};

const EMPTY: u8 = b'.';
const MAX_WIDTH: usize = 499;

/// Rows of a fixed size lie end to end, so a step along a column follows no pointer.
type Row = [u8; MAX_WIDTH];

fn main() -> io::Result<()> {
    let (mut grid, width) = read_grid();
    for column in 0..width {
        settle(&mut grid, column);
    }
    let mut output = BufWriter::new(io::stdout().lock());
    for row in &grid {
        output.write_all(&row[..width])?;
        output.write_all(b"\n")?;
    }
    output.flush()
}

fn settle(grid: &mut [Row], column: usize) {
    // The row of the pile's highest block. An empty pile ends just below the grid.
    let mut pile_top = grid.len();
    for row in (0..grid.len()).rev() {
        let cell = grid[row][column];
        if cell != EMPTY {
            pile_top -= 1;
            grid[row][column] = EMPTY;
            grid[pile_top][column] = cell;
        }
    }
}

/// Also returns its width.
fn read_grid() -> (Vec<Row>, usize) {
    input! { height: usize, width: usize }
    assert!((1..=999).contains(&height), "L must be from 1 to 999");
    assert!((1..=MAX_WIDTH).contains(&width), "C must be from 1 to 499");
    let mut grid = vec![[EMPTY; MAX_WIDTH]; height];
    for (number, row) in (1..).zip(&mut grid) {
        input! { cells: Bytes }
        // Unlike `all`, a fold has no early exit, so the compiler tests 16 cells at once.
        let printable = cells.iter().fold(true, |ok, c| ok & c.is_ascii_graphic());
        assert!(printable, "row {} is not printable ASCII", number);
        assert!(cells.len() == width, "row {} is not C cells wide", number);
        row[..width].copy_from_slice(&cells);
    }
    assert!(is_stdin_empty(), "the grid has more than L rows");
    (grid, width)
}

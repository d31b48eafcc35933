//! Gravity: let the blocks of a grid fall to the bottom of their columns, keeping their order.
//!
//! Go up each column with two positions. The reader visits every cell. The writer is the top of
//! the pile of fallen blocks. Each block then moves only once, straight onto the pile.
//!
//! O(L × C) time. The grid is the only memory needed.

use proconio::{input, is_stdin_empty, marker::Bytes};

pub const EMPTY: u8 = b'.';

fn main() {
    let mut grid = read_grid();
    for column in 0..grid[0].len() {
        settle(&mut grid, column);
    }
    for row in &grid {
        // A row is a list of bytes, so turn it into text.
        println!("{}", String::from_utf8_lossy(row));
    }
}

/// Lets the blocks of one column fall. Row 0 is the top.
pub fn settle(grid: &mut [Vec<u8>], column: usize) {
    // The pile is empty at first, so its top is just below the grid.
    let mut writer = grid.len();
    for reader in (0..grid.len()).rev() {
        let cell = grid[reader][column];
        if cell != EMPTY {
            writer -= 1;
            // Empty the old cell first, because the block may stay in that very cell.
            grid[reader][column] = EMPTY;
            grid[writer][column] = cell;
        }
    }
}

pub fn read_grid() -> Vec<Vec<u8>> {
    input! { height: usize, width: usize }
    assert!((1..=999).contains(&height), "L must be from 1 to 999");
    assert!((1..=499).contains(&width), "C must be from 1 to 499");
    input! { grid: [Bytes; height] }
    for (number, row) in (1..).zip(&grid) {
        let printable = row.iter().all(u8::is_ascii_graphic);
        assert!(printable, "row {} is not printable ASCII", number);
        assert!(row.len() == width, "row {} is not C cells wide", number);
    }
    assert!(is_stdin_empty(), "the grid has more than L rows");
    grid
}

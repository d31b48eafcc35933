//! Gravity: let the blocks of a grid fall to the bottom of their columns, keeping their order.
//!
//! Go up each column from the bottom, and remember where its pile ends. A block then moves
//! once, straight onto the pile.
//!
//! O(L × C) time. The grid is kept once, with its newlines, and is its own output buffer.

use proconio::{input, is_stdin_empty, marker::Bytes};
use std::io::{self, Write};

fn main() -> io::Result<()> {
    let (mut grid, width) = read_grid();
    for column in 0..width {
        settle(&mut grid[column..], width + 1);
    }
    io::stdout().write_all(&grid)
}

/// Settles the column that starts at `cells[0]`, whose cells lie `step` apart.
fn settle(cells: &mut [u8], step: usize) {
    let column = (0..cells.len()).step_by(step);
    let mut pile_top = column.len() * step;
    for cell in column.rev() {
        if cells[cell] != b'.' {
            pile_top -= step;
            cells.swap(cell, pile_top);
        }
    }
}

/// The rows, each with its newline, and their width.
fn read_grid() -> (Vec<u8>, usize) {
    input! { height: usize, width: usize }
    assert!((1..=999).contains(&height), "L must be from 1 to 999");
    assert!((1..=499).contains(&width), "C must be from 1 to 499");
    let mut grid = Vec::with_capacity(height * (width + 1));
    for number in 1..=height {
        input! { row: Bytes }
        // Unlike `all`, a fold has no early exit, so the compiler tests 16 cells at once.
        let printable = row.iter().fold(true, |ok, c| ok & c.is_ascii_graphic());
        assert!(printable, "row {} is not printable ASCII", number);
        assert!(row.len() == width, "row {} is not C cells wide", number);
        grid.extend(row);
        grid.push(b'\n');
    }
    assert!(is_stdin_empty(), "the grid has more than L rows");
    (grid, width)
}

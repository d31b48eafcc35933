//! Gravity: let the blocks of a grid fall to the bottom of their columns, keeping their order.
//!
//! Go up from the bottom row, and remember how high each column's pile is. A block then
//! moves once, straight onto its pile.
//!
//! O(L × C) time. The grid is kept once, with its newlines, and is its own output buffer.

use proconio::{input, is_stdin_empty, marker::Bytes};
use std::io::{self, Write};

fn main() -> io::Result<()> {
    input! { height: usize, width: usize }
    assert!((1..=999).contains(&height), "L must be from 1 to 999");
    assert!((1..=499).contains(&width), "C must be from 1 to 499");
    let mut grid = Vec::with_capacity(height * (width + 1));
    for number in 1..=height {
        input! { row: Bytes }
        let printable = row.iter().all(u8::is_ascii_graphic);
        assert!(printable, "row {} is not printable ASCII", number);
        assert!(row.len() == width, "row {} is not C cells wide", number);
        grid.extend(row);
        grid.push(b'\n');
    }
    assert!(is_stdin_empty(), "the grid has more than L rows");

    settle(&mut grid, height, width);
    io::stdout().write_all(&grid)
}

fn settle(grid: &mut [u8], height: usize, width: usize) {
    let cell = |row: usize, column: usize| row * (width + 1) + column;
    let mut pile_tops = vec![height; width];
    for row in (0..height).rev() {
        for (column, top) in pile_tops.iter_mut().enumerate() {
            if grid[cell(row, column)] != b'.' {
                *top -= 1;
                grid.swap(cell(row, column), cell(*top, column));
            }
        }
    }
}

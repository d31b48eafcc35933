//! Gravity, the plain way: in each column, move every block that can down one cell, until none
//! can. O(L² × C).
//!
//! Verdict: AC

use proconio::{input, marker::Bytes};

fn main() {
    input! { height: usize, _width: usize, mut grid: [Bytes; height] }
    settle(&mut grid);
    for row in &grid {
        println!("{}", String::from_utf8_lossy(row));
    }
}

pub fn settle(grid: &mut [Vec<u8>]) {
    for column in 0..grid[0].len() {
        let mut cells = Vec::new();
        for row in grid.iter() {
            cells.push(row[column]);
        }
        while fall_one_cell(&mut cells) {}
        for row in 0..cells.len() {
            grid[row][column] = cells[row];
        }
    }
}

/// Tells whether any block has moved.
fn fall_one_cell(cells: &mut [u8]) -> bool {
    let mut moved = false;
    for row in (1..cells.len()).rev() {
        if cells[row] == b'.' && cells[row - 1] != b'.' {
            cells.swap(row, row - 1);
            moved = true;
        }
    }
    moved
}

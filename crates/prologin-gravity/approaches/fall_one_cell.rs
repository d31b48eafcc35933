//! Gravity, the plain way: move every block that can down one cell, until none can. O(L² × C).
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

/// No block has as many as L cells to fall.
pub fn settle(grid: &mut [Vec<u8>]) {
    for _ in 0..grid.len() {
        for row in (1..grid.len()).rev() {
            let (upper, lower) = grid.split_at_mut(row);
            // With no index in it, the compiler does this loop 16 cells at a time.
            for (above, below) in upper[row - 1].iter_mut().zip(&mut lower[0]) {
                (*above, *below) = match (*above, *below) {
                    (block, b'.') => (b'.', block),
                    resting => resting,
                };
            }
        }
    }
}

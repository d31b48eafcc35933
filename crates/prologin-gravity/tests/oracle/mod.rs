//! Random grids, and the plain approach: move blocks down one cell until none can move.

use kit::Oracle;
use proptest::prelude::*;

pub const ORACLE: Oracle = Oracle {
    inputs,
    brute_force,
    checker: None,
};

fn inputs() -> BoxedStrategy<String> {
    (prop::collection::vec("([.]|[!-~]){8}", 1..10), 1..=8_usize)
        .prop_map(|(rows, width)| {
            let grid = kit::lines(rows.iter().map(|row| &row[..width]));
            format!("{} {width}\n{grid}", rows.len())
        })
        .boxed()
}

fn brute_force(input: &str) -> String {
    let mut grid: Vec<Vec<char>> = input
        .lines()
        .skip(1)
        .map(|row| row.chars().collect())
        .collect();
    for _ in 0..grid.len() {
        for row in (1..grid.len()).rev() {
            for column in 0..grid[row].len() {
                if grid[row][column] == '.' {
                    grid[row][column] = std::mem::replace(&mut grid[row - 1][column], '.');
                }
            }
        }
    }
    kit::lines(grid.iter().map(String::from_iter))
}

//! Random boards, and the plain approach: mark each queen's lines on the grid.

use kit::Oracle;
use proptest::prelude::*;

pub const ORACLE: Oracle = Oracle {
    inputs,
    brute_force,
    checker: None,
};

fn inputs() -> BoxedStrategy<String> {
    // More than eight queens or so leave no safe square, so most boards have few.
    let queens = |most| prop::collection::vec(0..64_usize, 0..most);
    let board = |queens: Vec<usize>| {
        let square = |index| if queens.contains(&index) { 'X' } else { '.' };
        kit::lines((0..8).map(|row| (8 * row..8 * row + 8).map(square).collect::<String>()))
    };
    prop_oneof![9 => queens(8), 1 => queens(200)]
        .prop_map(board)
        .boxed()
}

fn brute_force(input: &str) -> String {
    let board: Vec<&[u8]> = input.split_whitespace().map(str::as_bytes).collect();
    let mut marked = [[false; 8]; 8];
    for (row, column) in (0..64).map(|index| (index / 8, index % 8)) {
        if board[row as usize][column as usize] != b'X' {
            continue;
        }
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            for steps in -7..=7_i32 {
                let (r, c) = (row + steps * down, column + steps * right);
                if (0..8).contains(&r) && (0..8).contains(&c) {
                    marked[r as usize][c as usize] = true;
                }
            }
        }
    }
    kit::lines([marked.iter().flatten().filter(|&&mark| !mark).count()])
}

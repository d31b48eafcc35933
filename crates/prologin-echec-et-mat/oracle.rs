//! Random boards, answered by comparing each square with each queen.

#[cfg(test)]
#[allow(dead_code)]
mod approaches {
    pub mod bit_masks;
}

use itertools::iproduct;
use kit::proptest::prelude::*;
use kit::{Bounds, Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .bounds(bounds)
    .largest(largest)
    .malformed(malformed);
kit::main!(ORACLE);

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
    let board = kit::grid(input, 0);
    let squares = || iproduct!(0..8, 0..8);
    let is_safe = |&(row, column): &(usize, usize)| {
        let mut queens = squares().filter(|&(r, c)| board[r][c] == b'X');
        queens.all(|(r, c)| r != row && c != column && r.abs_diff(row) != c.abs_diff(column))
    };
    kit::lines([squares().filter(is_safe).count()])
}

fn bounds(input: &str, bounds: &mut Bounds) {
    let queens = input.matches('X').count();
    bounds.value("number of queens", queens, 0..=64);
    for (row, column) in [(0, 0), (0, 7), (7, 0), (7, 7)] {
        let is_alone = queens == 1 && kit::grid(input, 0)[row][column] == b'X';
        bounds.shape(&format!("one queen, on {row} {column}"), is_alone);
    }
}

fn largest() -> Vec<Largest> {
    // Only the last square is safe. No board with more queens has a safe square.
    let row = |own: usize| {
        (0..8).map(move |column| {
            if column == own || column == 7 {
                '.'
            } else {
                'X'
            }
        })
    };
    let crowded = kit::lines((0..7).map(|own| String::from_iter(row(own)))) + "........\n";
    vec![
        Largest::new("all-queens", "XXXXXXXX\n".repeat(8), "0\n"),
        Largest::new("one-safe-square", crowded, "1\n"),
    ]
}

fn malformed() -> Vec<Malformed> {
    let rows = |count| "........\n".repeat(count);
    vec![
        ("".into(), "row 1 of 8 is missing"),
        (rows(7), "row 8 of 8 is missing"),
        (rows(9), "more than 8 rows"),
        (rows(7) + ".......", "row 8 is not 8 squares wide"),
        (rows(7) + ".........", "row 8 is not 8 squares wide"),
        (rows(7) + "...Q....", "other than . and X"),
        (rows(7) + "...é....", "other than . and X"),
    ]
}

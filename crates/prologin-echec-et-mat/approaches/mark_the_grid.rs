//! Échec et mat, the plain way: from each queen, mark its four lines, then count what is left.
//!
//! Verdict: AC

use proconio::{input, marker::Bytes};

fn main() {
    input! { board: [Bytes; 8] }
    println!("{}", safe_squares(&board));
}

fn is_on_the_board(row: i32, column: i32) -> bool {
    (0..8).contains(&row) && (0..8).contains(&column)
}

/// Marks the queen's own square too.
fn mark_attacks(marked: &mut [[bool; 8]; 8], row: i32, column: i32) {
    for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
        for steps in -7..=7 {
            let r = row + steps * down;
            let c = column + steps * right;
            if is_on_the_board(r, c) {
                marked[r as usize][c as usize] = true;
            }
        }
    }
}

pub fn safe_squares(board: &[Vec<u8>]) -> usize {
    let mut marked = [[false; 8]; 8];
    for row in 0..8 {
        for column in 0..8 {
            if board[row as usize][column as usize] == b'X' {
                mark_attacks(&mut marked, row, column);
            }
        }
    }
    64 - count_marks(&marked)
}

fn count_marks(marked: &[[bool; 8]; 8]) -> usize {
    let mut count = 0;
    for row in marked {
        for &mark in row {
            if mark {
                count += 1;
            }
        }
    }
    count
}

#[test]
fn the_board_ends_just_past_its_corners() {
    assert!(is_on_the_board(0, 0));
    assert!(is_on_the_board(7, 7));
    assert!(!is_on_the_board(-1, 0));
    assert!(!is_on_the_board(0, -1));
    assert!(!is_on_the_board(8, 7));
    assert!(!is_on_the_board(7, 8));
}

#[test]
fn a_queen_in_a_corner_marks_three_lines() {
    let mut marked = [[false; 8]; 8];
    mark_attacks(&mut marked, 0, 7);
    // The far ends of its row, its column and its diagonal, but not a knight's move.
    assert!(marked[0][0] && marked[7][7] && marked[7][0]);
    assert!(!marked[1][5]);
    assert_eq!(count_marks(&marked), 1 + 3 * 7);
}

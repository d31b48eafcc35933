//! Tests each small function of the solution by itself. README.md explains why.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use solution::{is_on_the_board, mark_attacks};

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
    let mut board = vec![vec![b'.'; 8]; 8];
    board[0][7] = b'X';
    mark_attacks(&mut board, 0, 7);
    assert_eq!(board[0], b"xxxxxxxX");
    assert_eq!(board[1], b"......xx");
    assert_eq!(board[7], b"x......x");
}

//! Draws the board with its attacked squares.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use kit::ink::Ink;
use solution::{read_board, safe_squares, SIZE};

fn main() {
    let board = read_board();
    let safe = safe_squares(&board);
    for (row, squares) in board.iter().enumerate() {
        let draw = |column: usize| match squares[column] {
            b'X' => Ink::Yellow.paint('X'),
            _ if safe.contains(&(row, column)) => Ink::Green.paint('.'),
            _ => Ink::Red.paint('x'),
        };
        println!("{}", (0..SIZE).map(draw).collect::<String>());
    }
    println!(
        "\nX queen, x attacked, . safe\nSafe squares: {}",
        safe.len()
    );
}

//! Draws the board with its attacked squares.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use kit::ink::Ink;
use solution::{mark_attacks, read_board};

fn main() {
    let mut board = read_board();
    for row in 0..8 {
        for column in 0..8 {
            if board[row as usize][column as usize] == b'X' {
                mark_attacks(&mut board, row, column);
            }
        }
    }
    let draw = |square: &u8| match square {
        b'X' => Ink::Yellow.paint('X'),
        b'.' => Ink::Green.paint('.'),
        _ => Ink::Red.paint('x'),
    };
    for row in &board {
        println!("{}", row.iter().map(draw).collect::<String>());
    }
    let safe = board.iter().flatten().filter(|&&square| square == b'.');
    println!("\nX queen, x attacked, . safe");
    println!("Safe squares: {}", safe.count());
}

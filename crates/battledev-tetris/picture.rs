//! Draws where the bar lands: in the column that works, or in the nearest miss.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use kit::ink::Ink;
use solution::{blocks, clears_four_rows, landing_row, read_board, BAR, HEIGHT, WIDTH};
use std::cmp::Reverse;

/// A place for the bar: a column, and the row that it would stand on.
#[derive(Clone, Copy)]
struct Slot {
    column: usize,
    base: usize,
}

impl Slot {
    fn rows(self) -> std::ops::Range<usize> {
        self.base.saturating_sub(BAR)..self.base
    }

    /// The rows that a bar in this slot would complete.
    fn ready_rows(self, board: &[Vec<u8>]) -> Vec<usize> {
        let ready =
            |&row: &usize| board[row][self.column] == b'.' && blocks(&board[row]) == WIDTH - 1;
        self.rows().filter(ready).collect()
    }
}

fn main() {
    let board = read_board();
    let landing = |column| Slot {
        column,
        base: landing_row(&board, column),
    };
    // The nearest miss has the most ready rows. Among equals, prefer one that the bar reaches.
    let wanted = (0..WIDTH)
        .flat_map(|column| (0..=HEIGHT).map(move |base| Slot { column, base }))
        .max_by_key(|slot| {
            let reached = landing(slot.column).base == slot.base;
            (
                slot.ready_rows(&board).len(),
                reached,
                slot.base,
                Reverse(slot.column),
            )
        })
        .expect("the board has columns");
    let bar = landing(wanted.column);
    let boom = clears_four_rows(&board, bar.column);

    for (row, cells) in board.iter().enumerate() {
        let draw = |column: usize| match cells[column] {
            b'#' => "#".to_owned(),
            _ if column == bar.column && bar.rows().contains(&row) => Ink::Cyan.paint('O'),
            _ => Ink::Faint.paint('.'),
        };
        let note = match (
            bar.ready_rows(&board).contains(&row),
            wanted.ready_rows(&board).contains(&row),
        ) {
            (true, _) => Ink::Green.paint(" < complete"),
            (false, true) => Ink::Yellow.paint(" < needs the bar"),
            (false, false) if bar.rows().contains(&row) => Ink::Red.paint(" < still has a gap"),
            _ => String::new(),
        };
        println!(
            "{:>2} |{}|{note}",
            row + 1,
            kit::spaced((0..WIDTH).map(draw))
        );
    }

    // Only two lines follow the board, so that the picture fits a terminal of 24 lines.
    let column = bar.column + 1;
    let first = bar.rows().start + 1;
    let last = bar.base;
    let numbers = kit::spaced(1..=WIDTH);
    let legend = "# block, . empty, O bar";
    if boom {
        println!("    {numbers}  {legend}");
        return println!("BOOM {column}: the bar (O) completes rows {first} to {last}.");
    }
    let reason = if bar.base < wanted.base {
        format!("the block in row {} stops the bar above the gap", last + 1)
    } else if bar.base < BAR {
        format!("the stack is too high: only {last} of the bar's 4 cells fit")
    } else if bar.base > wanted.base {
        format!("nothing holds the bar (O) up, and it falls to row {last}")
    } else {
        format!(
            "the bar (O) completes {} of its 4 rows",
            bar.ready_rows(&board).len()
        )
    };
    println!("    {numbers}  {legend}. Column {column} comes closest.");
    println!("NOPE: in column {column}, {reason}.");
}

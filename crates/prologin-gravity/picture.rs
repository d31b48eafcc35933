//! Shows the reader and the writer as they go up one column.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use kit::ink::Ink;
use solution::{read_grid, settle, EMPTY};

/// Each row takes one step, and no more steps fit in 80 columns.
const MOST_ROWS: usize = 9;

fn main() {
    let grid = read_grid();
    let first_row = grid.len().saturating_sub(MOST_ROWS);
    let rows = &grid[first_row..];
    let cells_of = |column: usize| Vec::from_iter(rows.iter().map(|row| vec![row[column]]));
    // Show the first column in which a block falls.
    let has_a_fall = |&column: &usize| settled_from(&cells_of(column), 0) != cells_of(column);
    let column = (0..grid[0].len()).find(has_a_fall).unwrap_or(0);
    let cells = cells_of(column);
    let height = rows.len();

    println!("Column {column}, counted from 0, after each step. = is the floor, and . is empty.");
    println!("R (reader) is the cell just read. W (writer) is the top of the fallen blocks.\n");
    let steps = (1..=height).map(|step| format!("  step {step}"));
    println!("start {}", String::from_iter(steps));
    for row in 0..=height {
        // The last row is the floor.
        let symbol = |cells: &[Vec<u8>]| cells.get(row).map_or('=', |cell| char::from(cell[0]));
        let mut line = format!("{}       ", symbol(&cells));
        for reader in (0..height).rev() {
            let blocks = cells[reader..].iter().filter(|cell| cell[0] != EMPTY);
            let writer = height - blocks.count();
            let marks = match (row == reader, row == writer) {
                (true, true) => Ink::Yellow.paint("RW") + "    ",
                (true, false) => Ink::Yellow.paint("R") + "     ",
                (false, true) => Ink::Green.paint("W") + "     ",
                (false, false) => "      ".into(),
            };
            line += &format!("{} {marks}", symbol(&settled_from(&cells, reader)));
        }
        println!("{}", line.trim_end());
    }
    if first_row > 0 {
        println!("\nOnly the lowest {MOST_ROWS} rows are shown.");
    }
}

/// The column, once the reader has come up to this row.
fn settled_from(cells: &[Vec<u8>], reader: usize) -> Vec<Vec<u8>> {
    let mut cells = cells.to_vec();
    settle(&mut cells[reader..], 0);
    cells
}

//! Boards built around a well, and the plain approach: drop the bar and count full rows.

use kit::Oracle;
use proptest::{collection::vec, prelude::*, sample::select};

pub const ORACLE: Oracle = Oracle {
    inputs,
    brute_force,
    checker: None,
};

/// How a row looks at the column of the well.
#[derive(Clone, Copy, Debug)]
enum Row {
    /// A gap there, in any clutter.
    Open,
    /// A block there, in any clutter.
    Blocked,
    /// Its only gap is there.
    Ready,
    /// A gap there, and exactly one other.
    Almost,
    /// Its only gap is somewhere else.
    Misaligned,
}

/// Four ready rows under open ones. What lies below them, and one flaw, decide the answer.
fn inputs() -> BoxedStrategy<String> {
    use Row::*;
    let row = || select(&[Blocked, Blocked, Open, Ready, Ready, Almost, Misaligned]);
    let below = prop_oneof![vec(row(), 0..4), vec(row(), 0..20)];
    let flaw = (prop_oneof![2 => 0..5_usize, 1 => 0..20_usize], row());
    let clutter = vec(prop_oneof![1 => Just(0), 3 => 0..1024_u16], 20);
    (
        0..10_usize,
        below,
        prop::option::weighted(0.7, flaw),
        clutter,
    )
        .prop_map(|(well, below, flaw, clutter)| {
            let mut rows = [vec![Open; 20], vec![Ready; 4], below].concat();
            if let Some((height, row)) = flaw {
                rows[23 - height] = row;
            }
            let visible = rows[rows.len() - 20..].iter().zip(clutter);
            kit::lines(visible.map(|(&row, blocks)| draw(row, well, blocks)))
        })
        .boxed()
}

fn draw(row: Row, well: usize, blocks: u16) -> String {
    // Every row but a ready one has this gap, so none is full.
    let other_gap = (well + 1 + usize::from(blocks) % 9) % 10;
    let is_block = |column: usize| match row {
        Row::Ready => column != well,
        _ if column == other_gap => false,
        Row::Almost => column != well,
        Row::Misaligned => true,
        Row::Open => column != well && blocks >> column & 1 == 1,
        Row::Blocked => column == well || blocks >> column & 1 == 1,
    };
    (0..10)
        .map(|column| if is_block(column) { '#' } else { '.' })
        .collect()
}

fn brute_force(input: &str) -> String {
    for column in 0..10 {
        let mut board: Vec<Vec<u8>> = input.split_whitespace().map(Vec::from).collect();
        // The bar starts above the board and falls one row at a time.
        for tip in 0..20 {
            if board[tip][column] == b'#' {
                break;
            }
            board[tip][column] = b'#';
            if tip >= 4 {
                board[tip - 4][column] = b'.';
            }
        }
        if board.iter().filter(|row| !row.contains(&b'.')).count() == 4 {
            return format!("BOOM {}\n", column + 1);
        }
    }
    "NOPE\n".to_owned()
}

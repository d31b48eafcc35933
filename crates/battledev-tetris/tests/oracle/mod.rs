//! Boards built around a well, and the plain approach: drop the bar and count full rows.

use kit::Oracle;
use proptest::prelude::*;

pub const ORACLE: Oracle = Oracle {
    inputs,
    brute_force,
    checker: None,
};

/// How a row looks at the column of the well.
#[derive(Clone, Copy, Debug)]
enum Row {
    /// A gap there, and at least one other.
    Open,
    /// A gap there and no other.
    Ready,
    /// A block there.
    Blocked,
}

/// Four ready rows under open ones. What lies below them, and one flaw, decide the answer.
fn inputs() -> BoxedStrategy<String> {
    let row = || prop_oneof![2 => Just(Row::Blocked), 1 => Just(Row::Open), 1 => Just(Row::Ready)];
    let below = prop::collection::vec(row(), 0..20);
    let flaw = prop::option::weighted(0.6, (0..8_usize, row()));
    let clutter = prop::collection::vec(0..1024_u16, 20);
    (0..10_usize, below, flaw, clutter)
        .prop_map(|(well, below, flaw, clutter)| {
            let mut rows = [vec![Row::Open; 20], vec![Row::Ready; 4], below].concat();
            if let Some((height, row)) = flaw {
                rows[23 - height] = row;
            }
            let visible = rows[rows.len() - 20..].iter().zip(clutter);
            kit::lines(visible.map(|(&row, blocks)| draw(row, well, blocks)))
        })
        .boxed()
}

fn draw(row: Row, well: usize, blocks: u16) -> String {
    let other_gap = (well + 1 + usize::from(blocks) % 9) % 10;
    let is_block = |column: usize| match row {
        Row::Ready => column != well,
        Row::Open if column == well => false,
        Row::Blocked if column == well => true,
        _ => column != other_gap && blocks >> column & 1 == 1,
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

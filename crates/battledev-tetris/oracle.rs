//! Boards built around a well, answered by dropping the bar in every column.

#[allow(dead_code)]
mod approaches {
    #[cfg(test)]
    pub mod bottom_up_scan;
    pub mod drop_in_every_column;
}

use kit::proptest::prelude::*;
use kit::proptest::{collection::vec, sample::select};
use kit::{Bounds, Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .bounds(bounds)
    .largest(largest)
    .malformed(malformed);
kit::main!(ORACLE);

/// How a row looks at the column of the well.
#[derive(Clone, Copy, Debug)]
enum Row {
    /// The row has a gap in that column. Its other cells are random.
    Open,
    /// The row has a block in that column. Its other cells are random.
    Blocked,
    /// The row's only gap is in that column.
    Ready,
    /// The row has a gap in that column, and exactly one other gap.
    Almost,
    /// Its only gap is somewhere else.
    Misaligned,
    /// Its only gap is that of a second well.
    Decoy,
}

/// Four ready rows lie under some open rows. One flaw may be added. The flaw and the rows below
/// decide the answer.
fn inputs() -> BoxedStrategy<String> {
    use Row::*;
    let row = || select(&[Blocked, Blocked, Open, Ready, Ready, Almost, Misaligned]);
    let single = row().prop_map(|row| vec![row]);
    let another_well = select(&[Ready, Decoy]).prop_map(|row| vec![row; 4]);
    let run = prop_oneof![6 => single, 1 => another_well];
    let below = prop_oneof![vec(run.clone(), 0..4), vec(run, 0..14)].prop_map(|runs| runs.concat());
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
    // Every row but those of a well has this gap, so none is full.
    let other_gap = (well + 1 + usize::from(blocks) % 9) % 10;
    let is_block = |column: usize| match row {
        Row::Ready => column != well,
        Row::Decoy => column != (well + 3) % 10,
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
    let board = kit::grid(input, 0);
    kit::lines([approaches::drop_in_every_column::answer(&board)])
}

fn bounds(input: &str, bounds: &mut Bounds) {
    let board = kit::grid(input, 0);
    let blocks = board.iter().flatten().filter(|&&cell| cell == b'#').count();
    bounds.value("number of blocks", blocks, 0..=20 * 9);
    if let Some(column) = brute_force(input).strip_prefix("BOOM ") {
        let column = kit::numbers(column)[0];
        let depth = board
            .iter()
            .take_while(|row| row[column - 1] == b'.')
            .count();
        bounds.value("column", column, 1..=10);
        bounds.value("depth of the well", depth, 4..=20);
    }
}

fn largest() -> Vec<Largest> {
    let well = |depth| "#########.\n".repeat(depth);
    let other = |depth| ".#########\n".repeat(depth);
    let case = |name, board| ORACLE.oracle.largest(name, board);
    vec![
        case("deepest-well", well(20)),
        case("deepest-well-with-a-lid", other(1) + &well(19)),
        case("one-well-over-another", well(4) + &other(16)),
        case("last-row-spoils-it", well(19) + "########..\n"),
    ]
}

fn malformed() -> Vec<Malformed> {
    let rows = |count| "..........\n".repeat(count);
    vec![
        ("".into(), "row 1 of 20 is missing"),
        (rows(19), "row 20 of 20 is missing"),
        (rows(21), "more than 20 rows"),
        (rows(19) + "#########", "row 20 is not 10 cells wide"),
        (rows(19) + "####o####.", "other than . and #"),
        (rows(19) + "##########", "row 20 is already full"),
    ]
}

#[test]
fn the_strategy_reaches_booms_and_near_misses() {
    let (booms, nopes): (Vec<_>, Vec<_>) = (ORACLE.oracle.draw(1000).into_iter())
        .partition(|board| brute_force(board).starts_with("BOOM"));
    let nearly = |board: &&String| {
        let rows = board.lines().filter(|row| row.matches('#').count() == 9);
        rows.count() >= 3
    };
    let near_misses = nopes.iter().filter(nearly).count();
    assert!(booms.len() >= 200, "{} booms", booms.len());
    assert!(near_misses >= 400, "{near_misses} near misses");
}

#[test]
fn the_strategy_catches_the_bottom_up_scan() {
    let scan = |board: &str| approaches::bottom_up_scan::answer(&kit::grid(board, 0)) + "\n";
    let fooled = |board: &&String| scan(board) != brute_force(board);
    let caught = ORACLE.oracle.draw(300).iter().filter(fooled).count();
    assert!((3..60).contains(&caught), "wrong on {caught} boards of 300");
}

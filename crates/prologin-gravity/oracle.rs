//! Random grids, answered by moving blocks down one cell at a time.

#[allow(dead_code)]
mod approaches {
    pub mod fall_one_cell;
}

use kit::proptest::prelude::*;
use kit::{Bounds, Definition, Largest, Malformed};

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .bounds(bounds)
    .largest(largest)
    .malformed(malformed)
    .sizes(&[125, 250, 500, 999], top_heavy);
kit::main!(ORACLE);

fn inputs() -> BoxedStrategy<String> {
    (
        prop::collection::vec(prop_oneof!["([.]|[!-~]){8}", "[.ab]{8}"], 1..10),
        1..=8_usize,
    )
        .prop_map(|(rows, width)| {
            let grid = kit::lines(rows.iter().map(|row| &row[..width]));
            format!("{} {width}\n{grid}", rows.len())
        })
        .boxed()
}

fn brute_force(input: &str) -> String {
    let mut grid = kit::grid(input, 1);
    approaches::fall_one_cell::settle(&mut grid);
    kit::lines(grid.iter().map(|row| String::from_utf8_lossy(row)))
}

/// `count` rows that are full of blocks, no two neighbours alike.
fn blocks(count: usize) -> String {
    let cell = |index: usize| char::from(b'/' + (index % 79) as u8);
    kit::lines((0..count).map(|row| (row..row + 499).map(cell).collect::<String>()))
}

fn gaps(count: usize) -> String {
    (".".repeat(499) + "\n").repeat(count)
}

/// The grid of this height in which the blocks fall the most.
fn top_heavy(height: usize) -> String {
    format!(
        "{height} 499\n{}{}",
        blocks(height / 2),
        gaps(height - height / 2)
    )
}

fn bounds(input: &str, bounds: &mut Bounds) {
    let grid = kit::grid(input, 1);
    let size = (grid.len(), grid[0].len());
    let blocks = || grid.iter().flatten().filter(|&&cell| cell != b'.');
    bounds.value("L", size.0, 1..=999);
    bounds.value("C", size.1, 1..=499);
    bounds.each(
        "character",
        blocks().map(|&block| block.into()),
        0x21..=0x7e,
    );
    bounds.value("number of blocks", blocks().count(), 0..=999 * 499);
    for corner in [(1, 1), (1, 499), (999, 1)] {
        bounds.shape(&format!("a grid of {corner:?}"), size == corner);
    }
}

/// The brute force is too slow for these inputs. So each input is built from its answer.
fn largest() -> Vec<Largest> {
    let corners = |left, right| format!("{left}{}{right}\n", ".".repeat(497));
    let far_apart = format!(
        "999 499\n{}{}{}",
        corners('!', '~'),
        gaps(997),
        corners('.', 'z')
    );
    let together = gaps(997) + &corners('.', '~') + &corners('!', 'z');
    let column = format!("999 1\n{}", "a\n.\nb\n".repeat(333));
    let row = corners('a', 'b');
    vec![
        scattered(),
        Largest::new("longest-falls", top_heavy(999), gaps(500) + &blocks(499)),
        Largest::new(
            "most-blocks",
            format!("999 499\n{}", blocks(999)),
            blocks(999),
        ),
        Largest::new("corners", far_apart, together),
        Largest::new(
            "one-column",
            column,
            ".\n".repeat(333) + &"a\nb\n".repeat(333),
        ),
        Largest::new("one-row", format!("1 499\n{row}"), row),
        Largest::new("one-cell", "1 1\n#\n".into(), "#\n"),
    ]
}

fn scattered() -> Largest {
    let mut rng = kit::Rng::with_seed(1);
    let mut settled = vec![String::new(); 999];
    let mut scattered = vec![String::new(); 999];
    for _ in 0..499 {
        let gaps = rng.usize(50..250);
        let column: Vec<char> = (0..999)
            .map(|row| if row < gaps { '.' } else { rng.alphanumeric() })
            .collect();
        let mut is_gap: Vec<bool> = (0..999).map(|row| row < gaps).collect();
        rng.shuffle(&mut is_gap);
        let mut blocks = column[gaps..].iter();
        for row in 0..999 {
            settled[row].push(column[row]);
            scattered[row].push(if is_gap[row] {
                '.'
            } else {
                *blocks.next().unwrap()
            });
        }
    }
    let input = format!("999 499\n{}", kit::lines(scattered));
    Largest::new("999-by-499", input, kit::lines(settled))
}

fn malformed() -> Vec<Malformed> {
    vec![
        ("".into(), "end of input"),
        ("4000000000 1\na\n".into(), "L must be from 1 to 999"),
        ("1 500\na\n".into(), "C must be from 1 to 499"),
        ("2 1\na\n".into(), "end of input"),
        ("1 1\na\nb\n".into(), "more than L rows"),
        ("2 2\nab\na\n".into(), "row 2 is not C cells wide"),
        ("1 2\né\n".into(), "row 1 is not printable ASCII"),
    ]
}

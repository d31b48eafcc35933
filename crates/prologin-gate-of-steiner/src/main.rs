//! Gate of Steiner: list the letters of a map, from the most to the least frequent.
//!
//! Where a letter stands does not matter. Count each row as it is read and let it go, then
//! sort the 26 letters by their counts.
//!
//! O(N × M) time, and memory for one row.

use itertools::Itertools;
use proconio::{input, is_stdin_empty, marker::Bytes};
use std::cmp::Reverse;

fn main() {
    let cells = read_rows().flatten();
    println!("{}", by_frequency(cells));
}

fn by_frequency(cells: impl Iterator<Item = u8>) -> String {
    let mut counts = [0; 256];
    cells.for_each(|cell| counts[usize::from(cell)] += 1);
    ('a'..='z')
        .filter(|&letter| counts[letter as usize] > 0)
        .sorted_by_key(|&letter| Reverse(counts[letter as usize]))
        .collect()
}

/// Each row is read only when it is asked for.
fn read_rows() -> impl Iterator<Item = Vec<u8>> {
    input! { n: usize, m: usize }
    let allowed = (1..=500).contains(&n) && (1..=500).contains(&m);
    assert!(allowed, "N and M must be from 1 to 500");
    let (mut cells, mut width) = (0, None);
    std::iter::from_fn(move || {
        if cells == n * m {
            assert!(is_stdin_empty(), "the map has too many rows");
            return None;
        }
        input! { row: Bytes }
        // The statement is unclear on which of N and M is the width, so the first row decides.
        let width = *width.get_or_insert(if row.len() == n { n } else { m });
        assert!(row.len() == width, "a row is not {} cells wide", width);
        let known = row.iter().all(|&c| c == b'.' || c.is_ascii_lowercase());
        assert!(known, "a cell is neither a lowercase letter nor a dot");
        cells += width;
        Some(row)
    })
}

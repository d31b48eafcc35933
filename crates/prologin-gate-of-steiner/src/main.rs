//! Gate of Steiner: list the letters of a map, from the most to the least frequent.
//!
//! Where a letter stands does not matter. Count each row as it is read and let it go, then
//! sort the 26 letters by their counts.
//!
//! O(N × M) time, and memory for one row.

use proconio::{input, is_stdin_empty, marker::Bytes};
use std::cmp::Reverse;

fn main() {
    input! { n: usize, m: usize }
    let allowed = (1..=500).contains(&n) && (1..=500).contains(&m);
    assert!(allowed, "N and M must be from 1 to 500");
    let mut counts = [0; 256];
    let (mut cells, mut width) = (0, None);
    while cells < n * m {
        input! { row: Bytes }
        // The statement is unclear on which of N and M is the width, so the first row decides.
        let width = *width.get_or_insert(if row.len() == n { n } else { m });
        assert!(row.len() == width, "a row is not {} cells wide", width);
        let known = row.iter().all(|&c| c == b'.' || c.is_ascii_lowercase());
        assert!(known, "a cell is neither a lowercase letter nor a dot");
        for &cell in &row {
            counts[usize::from(cell)] += 1;
        }
        cells += width;
    }
    assert!(is_stdin_empty(), "the map has too many rows");
    println!("{}", by_frequency(&counts));
}

fn by_frequency(counts: &[u32; 256]) -> String {
    let count = |letter: &char| counts[*letter as usize];
    let mut letters: Vec<char> = ('a'..='z').filter(|letter| count(letter) > 0).collect();
    letters.sort_by_key(|letter| Reverse(count(letter)));
    letters.into_iter().collect()
}

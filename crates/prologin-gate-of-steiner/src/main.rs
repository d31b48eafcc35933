//! Gate of Steiner: rank the players by how many plots of the map they own.
//!
//! A player is a letter, and it does not matter where that letter stands. So count the letters of
//! each row as you read it, and then sort the 26 letters by their counts.
//!
//! O(N × M) time. Only one row is in memory at a time.

use itertools::Itertools;
use proconio::{input, is_stdin_empty, marker::Bytes};
use std::cmp::Reverse;

fn main() {
    let mut counts = [0; 128];
    for row in read_rows() {
        count_plots(&row, &mut counts);
    }
    println!("{}", ranking(&counts));
}

/// `counts` has one counter for each ASCII code. `as usize` gives the code of a byte or a letter.
fn count_plots(row: &[u8], counts: &mut [u32; 128]) {
    for &plot in row {
        counts[plot as usize] += 1;
    }
}

/// The letters that own a plot. `Reverse` makes the sort put the greatest count first.
fn ranking(counts: &[u32; 128]) -> String {
    ('a'..='z')
        .filter(|&player| counts[player as usize] > 0)
        .sorted_by_key(|&player| Reverse(counts[player as usize]))
        .collect()
}

/// Gives the rows one at a time, like a generator in Python. Each row is read when it is asked for.
fn read_rows() -> impl Iterator<Item = Vec<u8>> {
    input! { n: usize, m: usize }
    let allowed = (1..=500).contains(&n) && (1..=500).contains(&m);
    assert!(allowed, "N and M must be from 1 to 500");
    let mut plots = 0;
    let mut width = m;
    std::iter::from_fn(move || {
        // The map ends after N × M plots, whichever of the two numbers is its width.
        if plots == n * m {
            assert!(is_stdin_empty(), "the map has too many rows");
            return None;
        }
        input! { row: Bytes }
        // The statement is unclear on which of N and M is the width, so the first row decides.
        if plots == 0 && row.len() == n {
            width = n;
        }
        let known = row.iter().all(|&c| c == b'.' || c.is_ascii_lowercase());
        assert!(known, "a cell is neither a lowercase letter nor a dot");
        assert!(row.len() == width, "a row is not {} cells wide", width);
        plots += width;
        Some(row)
    })
}

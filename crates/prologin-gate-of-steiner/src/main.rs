//! Gate of Steiner: list the letters of a map, from the most to the least frequent.
//!
//! Where a letter stands does not matter. Count each row as it is read and let it go, then
//! sort the 26 letters by their counts.
//!
//! O(N × M) time, and memory for one row.

use proconio::{input, is_stdin_empty, marker::Chars};
use std::cmp::Reverse;

fn main() {
    let (first_row, height) = read_first_row();
    let mut counts = [0; 26];
    count_letters(&first_row, &mut counts);
    for _ in 1..height {
        count_letters(&read_row(first_row.len()), &mut counts);
    }
    read_the_end();
    println!("{}", by_frequency(&counts));
}

/// A letter's place in the alphabet, from 0.
fn place(letter: char) -> usize {
    letter as usize - 'a' as usize
}

fn count_letters(row: &[char], counts: &mut [u32; 26]) {
    for &cell in row {
        if cell != '.' {
            counts[place(cell)] += 1;
        }
    }
}

fn by_frequency(counts: &[u32; 26]) -> String {
    let mut letters = Vec::new();
    for letter in 'a'..='z' {
        if counts[place(letter)] > 0 {
            letters.push(letter);
        }
    }
    // `Reverse` puts the greatest count first.
    letters.sort_by_key(|&letter| Reverse(counts[place(letter)]));
    letters.iter().collect()
}

/// Also returns the number of rows.
fn read_first_row() -> (Vec<char>, usize) {
    input! { n: usize, m: usize }
    let allowed = (1..=500).contains(&n) && (1..=500).contains(&m);
    assert!(allowed, "N and M must be from 1 to 500");
    input! { row: Chars }
    // The statement is unclear on which of N and M is the width, so the first row decides.
    let (height, width) = if row.len() == n { (m, n) } else { (n, m) };
    check_row(&row, width);
    (row, height)
}

fn read_row(width: usize) -> Vec<char> {
    input! { row: Chars }
    check_row(&row, width);
    row
}

fn check_row(row: &[char], width: usize) {
    assert!(row.len() == width, "a row is not {} cells wide", width);
    for &cell in row {
        let known = cell == '.' || cell.is_ascii_lowercase();
        assert!(known, "a cell is neither a lowercase letter nor a dot");
    }
}

fn read_the_end() {
    assert!(is_stdin_empty(), "the map has too many rows");
}

//! Gate of Steiner, the plain way: keep the map, and scan it once for each letter.
//!
//! Verdict: AC, over the budget

use proconio::{input, marker::Bytes};

fn main() {
    input! { n: usize, _m: usize, map: [Bytes; n] }
    println!("{}", by_frequency(&map));
}

pub fn by_frequency(map: &[Vec<u8>]) -> String {
    let mut found = Vec::new();
    for letter in b'a'..=b'z' {
        let mut count = 0;
        for row in map {
            for &cell in row {
                if cell == letter {
                    count += 1;
                }
            }
        }
        if count > 0 {
            found.push((count, letter));
        }
    }
    // Pairs are sorted by their first part, from the least to the greatest.
    found.sort();
    found.reverse();
    let mut answer = String::new();
    for (_, letter) in found {
        answer.push(letter as char);
    }
    answer
}

//! Gate of Steiner, the plain way: keep the map, and scan it once for each letter.
//!
//! Verdict: AC

use proconio::{input, marker::Bytes};

fn main() {
    input! { n: usize, _m: usize, map: [Bytes; n] }
    println!("{}", by_frequency(&map));
}

/// Takes out the most frequent letter until none is left. Ties come last letter first.
pub fn by_frequency(map: &[Vec<u8>]) -> String {
    let count = |letter| map.iter().flatten().filter(|&&cell| cell == letter).count();
    let mut left: Vec<(usize, u8)> = (b'a'..=b'z').map(|c| (count(c), c)).collect();
    let mut answer = String::new();
    while let Some(&(1.., letter)) = left.iter().max() {
        answer.push(char::from(letter));
        left.retain(|&(_, other)| other != letter);
    }
    answer
}

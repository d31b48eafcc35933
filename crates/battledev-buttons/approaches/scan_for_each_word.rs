//! Buttons, the plain way: count each word by scanning the whole list. O(N²) comparisons.
//!
//! Verdict: AC

use proconio::input;

fn main() {
    input! { n: usize, words: [String; n] }
    println!("{}", seen_twice(&words));
}

pub fn seen_twice(words: &[String]) -> &str {
    let count = |word| words.iter().filter(|&other| other == word).count();
    words.iter().find(|&word| count(word) == 2).unwrap()
}

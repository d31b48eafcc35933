//! Buttons, the plain way: count each word by scanning the whole list. O(N²) comparisons.
//!
//! Verdict: AC

use proconio::input;

fn main() {
    input! { n: usize, words: [String; n] }
    println!("{}", seen_twice(&words));
}

pub fn seen_twice(words: &[String]) -> String {
    for word in words {
        let mut count = 0;
        for other in words {
            if other == word {
                count += 1;
            }
        }
        if count == 2 {
            return word.clone();
        }
    }
    panic!("no word occurs twice");
}

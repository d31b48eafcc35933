//! XOR, with a counter for every possible number. It is quick, but the counters take 4 MB.
//!
//! Verdict: AC, over the budget

use proconio::input;

fn main() {
    input! { n: usize, numbers: [usize; n] }
    let mut counts = vec![0_u32; 1_000_000];
    for &number in &numbers {
        counts[number] += 1;
    }
    for &number in &numbers {
        if counts[number] == 1 {
            println!("{}", number);
        }
    }
}

//! XOR, the plain way: for each number, scan the list for its twin. O(N²).
//!
//! Verdict: AC

use proconio::input;

fn main() {
    input! { n: usize, numbers: [usize; n] }
    println!("{}", lone_number(&numbers));
}

pub fn lone_number(numbers: &[usize]) -> usize {
    for i in 0..numbers.len() {
        let mut has_twin = false;
        for j in 0..numbers.len() {
            if j != i && numbers[j] == numbers[i] {
                has_twin = true;
            }
        }
        if !has_twin {
            return numbers[i];
        }
    }
    panic!("every number has a twin");
}

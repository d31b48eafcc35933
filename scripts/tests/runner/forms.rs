// Every form of `input!` that the pasted proconio offers. The first token picks one.

use crate::proconio::{self, input, marker::*};

fn main() {
    input! { form: char }
    match form {
        'n' => {
            input! { a: u8, b: i64, c: f64, d: u128, e: Usize1, f: Isize1, _: u8, }
            println!("{:?}", (a, b, c, d, e, f));
        }
        't' => {
            input! { from: String, b: Bytes, c: Chars, d: char, e: proconio::marker::Bytes }
            println!("{:?}", (from, b, c, d, e));
        }
        'a' => {
            input! { n: usize, mut grid: [[i32; n + 1]; n], ragged: [[u8]; 2] }
            grid.reverse();
            println!("{:?}", (grid, ragged));
        }
        'p' => {
            input! { (a, mut b): (u8, u8), edges: [(Usize1, (char, [u8; 2])); a] }
            input! { paths: [(proconio::marker::Usize1, u8); 1], more: [proconio::marker::Chars] }
            b += 1;
            println!("{:?}", (b, edges, paths, more));
        }
        _ => {
            while !proconio::is_stdin_empty() {
                input!(word: String);
                println!("{}", word);
            }
        }
    }
}

#![allow(unused)]

use proconio::{input, marker::*};

fn main() {
    input! { numbers: [u64] }

    println!("{}", numbers.iter().sum::<u64>());
}

// The author's own items have the names of some in the crates.
mod order {
    use itertools::Itertools;

    pub fn falling(numbers: &[u8]) -> Vec<u8> {
        numbers.iter().copied().sorted().rev().collect()
    }
}

use std::cmp::max;

fn join(numbers: &[u8], _: &str) -> String {
    format!("{:?}", numbers)
}

macro_rules! read {
    ($name:ident) => {
        proconio::input!($name: [u8]);
    };
}

mod reader {
    pub fn numbers() -> Vec<u8> {
        read!(numbers);
        numbers
    }
}

fn main() {
    let numbers = order::falling(&reader::numbers());
    println!("{} {}", join(&numbers, ","), itertools::join(&numbers, ","));
    println!("{} {:?}", max(1, 2), itertools::max(&numbers));
}

#![allow(non_snake_case, unused_imports)]
use itertools::*;
use proconio::{marker::*, *};

macro_rules! say {
    ($x:expr) => {
        println!("<{}>", $x)
    };
}

fn unbuffered() {
    println!("#[fastout] in a string, and use proconio::input;");
}

#[fastout]
fn inner(k: usize) -> usize {
    print!("{k:>3}|");
    println!();
    k + line!() as usize
}

#[fastout] // é
fn main() -> Result<(), std::fmt::Error> {
    #![allow(unused_mut)]
    input! { N: usize, mut A: [Usize1; N] }
    println!("{}", A.iter().join(" "));
    unbuffered();
    for (i, a) in enumerate(&A) {
        say!(inner(i + a));
        if *a == 3 {
            return Ok(());
        }
    }
    println!(
        "{:?} {:?} {}",
        max(&A),
        min(A.iter().map(|a| a % 3)),
        line!()
    );
    Ok(())
}

//! Prints a line for each way in which a paste could differ from cargo's build.
#![forbid(unsafe_code)]
#[macro_use]
extern crate old as ancient;

use algo::prelude::*;
use algo::{self, twice};

algo::prepare!();

/// The library has a crate of this name too.
mod tiny {
    use algo::shapes::Square as Box;

    pub fn area() -> u32 {
        Box(3).area()
    }
}

/// The library's macro of this name stays apart from it.
fn sum() -> &'static str {
    "the program's own"
}

/// The library has calls of these names, which mean other macros.
macro_rules! format {
    () => {
        "the program's format"
    };
}
macro_rules! shout_twice {
    () => {
        "the program's shout"
    };
}

fn main() {
    let _made = (algo::ByNestedCall, algo::ByCallback, algo::ByConstant);
    println!("{} {} {}", format!(), shout_twice!(), algo::loud());
    println!("{} {}", 1_u8.tripled(), algo::line_of!([1, 2]));
    let _guard = algo::Guard("a Drop in a module that nothing names");
    let _other = algo::Other;
    println!("{} {}", tiny::area(), Square(2) + Square(5));
    println!("{} {}", 3.doubled(), Square(2).doubled());
    println!("{} {} {}", twice!(4), algo::sum!(1, 2, 3), sum());
    println!("{}", algo::call_back!());
    println!("{}", algo::speed());
    println!("{}", algo::text::LINES);
    println!("{}", ::algo::text::captured());
    println!("{}", algo::text::joined(&[1, 2]));
    println!("{:?}", algo::table::included());
    println!("{} {}", Metres(2).0, Metres(2));
    println!("{} {}", next_id(), next_id());
    println!("{}", algo::Square(1).secret());
    println!("{:?} {:?}", Left, HashMap::<u8, u8>::new());
    println!("{} {}", shout!(), ancient::outer::answer());
    println!("{} {}", algo::Dice::new().roll(), algo::everything::one());
    println!("{}", algo::unsafely(&[7]));
    println!("{}", algo::kind_of!(_));
    let mut text = String::new();
    write!(text, "a trait of std, through a prelude").unwrap();
    println!("{text}");
}

//! In edition 2018, `gen` is a name, and a `pat` may have a `|` after it.

extern crate alloc;

mod gen {
    pub fn gen() -> alloc::vec::Vec<u8> {
        alloc::vec![4]
    }
}

macro_rules! is_either {
    ($value:expr, $first:pat | $second:pat) => {
        matches!($value, $first | $second)
    };
}

pub struct Dice;

impl Dice {
    pub fn new() -> Dice {
        Dice
    }

    pub fn roll(&self) -> u8 {
        use crate::gen::gen;
        gen()[0] + u8::from(is_either!(2, 1 | 2))
    }
}

pub fn one() -> u8 {
    1
}

//! In edition 2015, the path of a `use` starts at the root.

#[macro_export]
macro_rules! shout {
    () => {
        $crate::inner::WORD.to_uppercase()
    };
}

#[macro_export]
macro_rules! shout_twice {
    () => {
        $crate::shout!().repeat(2)
    };
}

pub mod inner {
    pub const WORD: &'static str = "old";
    pub const BASE: u32 = 40;

    pub fn async() -> Result<u32, ()> {
        Ok(try!(Ok(1)))
    }
}

pub mod outer {
    use inner::BASE;
    use std::cmp;

    pub fn answer() -> u32 {
        use inner::async;
        cmp::max(BASE, 1) + async().unwrap() + ::inner::async().unwrap()
    }
}

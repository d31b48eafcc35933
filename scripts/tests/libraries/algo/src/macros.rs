#[macro_export]
macro_rules! twice {
    ($x:expr) => {
        $crate::table::TWO * $x
    };
}

#[macro_export(local_inner_macros)]
macro_rules! sum {
    () => { 0 };
    ($first:expr $(, $rest:expr)*) => { $first + sum!($($rest),*) };
}

/// `crate` is the caller's crate.
#[macro_export]
macro_rules! call_back {
    () => {
        crate::sum()
    };
}

/// In edition 2024, `_` would be an `expr`.
#[macro_export]
macro_rules! kind_of {
    ($x:expr) => {
        "an expression"
    };
    (_) => {
        "a blank"
    };
}

#[macro_export]
macro_rules! prepare {
    () => {
        use $crate::ids::*;
    };
}

#[macro_export]
macro_rules! line_of {
    ($list:expr) => {
        $crate::text::Itertools::join(&mut $list.iter(), " ")
    };
}

macro_rules! says_goodbye {
    ($name:ident) => {
        impl Drop for $name {
            fn drop(&mut self) {
                println!("a Drop from a macro, for {}", stringify!($name));
            }
        }
    };
}

macro_rules! goodbye_for_two {
    ($name:ident) => {
        says_goodbye!($name);
        says_goodbye!(ByNestedCall);
    };
}

macro_rules! with_a_type {
    ($callback:ident) => {
        $callback!(ByCallback);
    };
}

macro_rules! tripling {
    () => {
        fn tripled(&self) -> u8 {
            3
        }
    };
}

macro_rules! reexport {
    ($name:ident) => {
        pub use $name::{self, *};
    };
}

macro_rules! unit {
    ($name:ident, $sign:expr) => {
        pub struct $name(pub u32);

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                write!(out, "{} {}", self.0, $sign)
            }
        }
    };
}

macro_rules! doubles {
    ($($kind:ty),*) => {$(
        impl crate::shapes::Doubled for $kind {
            fn doubled(&self) -> u32 {
                2 * *self as u32
            }
        }
    )*};
}

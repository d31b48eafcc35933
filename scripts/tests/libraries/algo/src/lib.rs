//! A library as a contestant keeps it. No paste of `program.rs` may have the word that the unused
//! parts have, which is never_pasted.
#![deny(unused_imports)]

#[macro_use]
mod macros;
mod hidden;
mod random;
pub mod shapes;
pub mod table;
pub mod text;

pub use random::never_pasted_roll;
pub use shapes::{never_pasted_circle, Square};
pub use small::Dice;

pub mod prelude {
    pub use crate::shapes::{Side::*, *};
    pub use crate::units::*;
    pub use std::collections::*;
    pub use std::fmt::Write as _;
}

pub mod everything {
    reexport!(small);
}

pub mod units {
    unit!(Metres, "m");
    unit!(NeverUsed, "never_pasted");
}

pub mod ids {
    use std::cell::Cell;

    thread_local! {
        static LAST: Cell<u32> = Cell::new(0);
    }

    pub fn next_id() -> u32 {
        LAST.replace(LAST.get() + 1)
    }
}

pub struct Guard(pub &'static str);
pub struct Other;
pub struct ByNestedCall;
pub struct ByCallback;
pub struct ByConstant;

pub fn loud() -> String {
    use old::shout_twice;
    shout_twice!()
}

#[cfg(feature = "slow")]
pub fn speed() -> String {
    "never_pasted".into()
}

#[cfg(not(feature = "slow"))]
pub fn speed() -> String {
    #[cfg(feature = "slow")]
    let _never_pasted = fastrand::bool();
    macro_rules! has {
        ($condition:meta) => {
            cfg!($condition)
        };
    }
    let features = [cfg!(feature = "fast"), has!(feature = "fast"), has!(feature = "slow")];
    format!("{features:?} {}", twice!(old::outer::answer()))
}

pub fn unsafely(list: &[u8]) -> u8 {
    unsafe { *list.get_unchecked(0) }
}

#[cfg(test)]
mod tests;

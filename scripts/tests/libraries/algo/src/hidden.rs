//! Nothing names this module.

use crate::shapes::{Circle, Doubled};
use crate::{ByCallback, ByConstant, ByNestedCall, Square};

type Alias = crate::Guard;

impl Drop for Alias {
    fn drop(&mut self) {
        println!("{}", self.0);
    }
}

const _: () = {
    impl Drop for crate::Other {
        fn drop(&mut self) {
            println!("a Drop inside a constant");
        }
    }
};

impl std::ops::Add for Square {
    type Output = u32;

    fn add(self, other: Square) -> u32 {
        self.area() + other.area()
    }
}

impl Doubled for Square {
    fn doubled(&self) -> u32 {
        2 * self.area()
    }
}

impl Doubled for Circle {
    fn doubled(&self) -> u32 {
        unimplemented!("never_pasted")
    }
}

doubles!(i32, u8);

struct Idle;

goodbye_for_two!(Idle);
with_a_type!(says_goodbye);

const _: () = {
    says_goodbye!(ByConstant);
};

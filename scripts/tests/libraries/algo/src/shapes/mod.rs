pub struct Square(pub u32);
pub struct Circle;

#[derive(Debug)]
pub enum Side {
    Left,
}

pub trait Doubled {
    fn doubled(&self) -> u32;
}

pub trait Tripled {
    tripling!();
}

impl Tripled for u8 {}

pub trait Secret {
    fn secret(&self) -> &'static str {
        "the trait's method, since the type's own is for its crate only"
    }
}

impl Secret for Square {}

impl Square {
    /// never_pasted
    pub fn area(&self) -> u32 {
        self.0 * self.0 // never_pasted
    }

    #[allow(dead_code)]
    pub(crate) fn secret(&self) -> &'static str {
        "the type's own method"
    }

    #[cfg(test)]
    fn never_pasted() {}
}

pub fn never_pasted_circle() -> Circle {
    Circle
}

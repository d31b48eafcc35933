/// A paste keeps this type, and has no `fastrand`.
impl From<fastrand::Rng> for crate::Square {
    fn from(mut never_pasted: fastrand::Rng) -> crate::Square {
        crate::Square(never_pasted.u32(..))
    }
}

pub fn never_pasted_roll() -> u8 {
    fastrand::u8(1..=6)
}

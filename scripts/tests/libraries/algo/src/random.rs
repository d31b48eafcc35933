pub fn never_pasted_roll() -> u8 {
    fastrand::u8(1..=6)
}

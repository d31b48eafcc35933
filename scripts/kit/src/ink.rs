//! Colour for pictures. The runner strips it where it is not wanted.

use std::fmt::Display;

/// The values are the terminal's own codes.
#[derive(Clone, Copy)]
pub enum Ink {
    Faint = 2,
    Red = 31,
    Green = 32,
    Yellow = 33,
    Blue = 34,
    Magenta = 35,
    Cyan = 36,
}

impl Ink {
    pub fn paint(self, text: impl Display) -> String {
        format!("\x1b[{}m{text}\x1b[0m", self as u8)
    }
}

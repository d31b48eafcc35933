pub use itertools::Itertools;

const WIDTH: usize = 12;
const WORD: &str = "captured";

pub const LINES: &str = "crate::text // not a comment
        an indented line

    /* nor this */ #[cfg(test)] $crate";

pub fn captured() -> String {
    format!(r#"{WORD:>WIDTH$} "{}""#, stringify!(1 + 2))
}

pub fn joined(list: &[u8]) -> String {
    list.iter().join("-")
}

//! Changes to a text.

use std::ops::Range;

/// Some bytes of the source, and what replaces them.
pub type Edit = (Range<usize>, String);

/// The edits must not overlap.
pub fn apply(source: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(place, _)| (place.start, place.end));
    let mut text = source.to_owned();
    for (place, replacement) in edits.into_iter().rev() {
        text.replace_range(place, &replacement);
    }
    text
}

/// Replaces some bytes, and keeps their line ends. So the lines below keep their numbers.
pub fn replacing(source: &str, place: Range<usize>, new: &str) -> Edit {
    let line_ends = String::from_iter(source[place.clone()].matches('\n'));
    (place, format!("{new}{line_ends}"))
}

pub fn inserting(position: usize, new: String) -> Edit {
    (position..position, new)
}

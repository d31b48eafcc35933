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

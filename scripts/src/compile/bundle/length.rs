//! Holds a paste to the judge's limit on its length.

use crate::compile::error::BuildError;
use crate::model::{judge::SourceLimit, source::SourceFile};
use itertools::Itertools;

const LARGEST_SHOWN: usize = 5;

/// `own` is the text that the paste starts with, if the paste is in Rust.
pub fn check(paste: &str, own: Option<&SourceFile>, limit: SourceLimit) -> Result<(), BuildError> {
    let length = limit.length_of(paste);
    if length <= limit.most() {
        return Ok(());
    }
    let largest = own.map(|own| largest_files(paste, own, limit));
    Err(BuildError::TooLong {
        length,
        limit,
        largest: largest.unwrap_or_default(),
    })
}

/// Each file with the length that it has in the paste.
fn largest_files(paste: &str, own: &SourceFile, limit: SourceLimit) -> Vec<(String, usize)> {
    let own_lines = own.text.lines().count();
    let file_of = |line| match own.lines.origin(line) {
        _ if line > own_lines => "the pasted proconio and itertools",
        Some((file, _)) => file,
        None => &own.name,
    };
    let lines = (1..).zip(paste.split_inclusive('\n'));
    let lengths = lines.map(|(line, text)| (file_of(line).to_owned(), limit.length_of(text)));
    let files = lengths.into_grouping_map().sum().into_iter();
    let files = files.sorted_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(&b.0)));
    files.take(LARGEST_SHOWN).collect()
}

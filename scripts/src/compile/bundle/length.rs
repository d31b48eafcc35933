//! Holds a paste to the judge's limit on its length.

use crate::compile::error::BuildError;
use crate::model::judge::SourceLimit;
use bundler::{LineMap, Part};
use itertools::Itertools;

const LARGEST_SHOWN: usize = 5;

/// With the `lines` of a paste in Rust, the error names its largest files.
pub fn check(paste: &str, lines: Option<&LineMap>, limit: SourceLimit) -> Result<(), BuildError> {
    let length = limit.length_of(paste);
    if length <= limit.most() {
        return Ok(());
    }
    let largest = lines.map(|lines| largest_files(paste, lines, limit));
    Err(BuildError::TooLong {
        length,
        limit,
        largest: largest.unwrap_or_default(),
    })
}

/// Each file with the length that it has in the paste.
fn largest_files(paste: &str, origins: &LineMap, limit: SourceLimit) -> Vec<(String, usize)> {
    let file_of = |line| match origins.origin(line) {
        Some(origin) if origin.part != Part::StandIn => origin.file,
        _ => "the pasted proconio and itertools",
    };
    let lines = (1..).zip(paste.split_inclusive('\n'));
    let lengths = lines.map(|(line, text)| (file_of(line).to_owned(), limit.length_of(text)));
    let files = lengths.into_grouping_map().sum().into_iter();
    let files = files.sorted_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(&b.0)));
    files.take(LARGEST_SHOWN).collect()
}

//! Reads text files as people save them.

use anyhow::{Context, Result, ensure};
use std::{fs, path::Path};

pub fn read(path: &Path) -> Result<String> {
    let text = fs::read(path)
        .map_err(Into::into)
        .and_then(|bytes| decode(&bytes));
    text.with_context(|| format!("cannot read {}", path.display()))
}

/// UTF-8, or UTF-16 with its byte-order mark, to text with no mark and `\n` line ends.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let readable = !malformed && !text.contains('\0');
    ensure!(
        readable,
        "it is neither UTF-8 nor UTF-16 with a byte-order mark"
    );
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn without_leading_blank_lines(text: &str) -> &str {
    let blanks = &text[..text.len() - text.trim_ascii_start().len()];
    &text[blanks.rfind('\n').map_or(0, |newline| newline + 1)..]
}

#[test]
fn only_whole_blank_lines_are_dropped() {
    assert_eq!(without_leading_blank_lines("\n \t\n  a\n\nb"), "  a\n\nb");
    assert_eq!(without_leading_blank_lines(" a"), " a");
}

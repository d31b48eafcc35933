//! Reads text files as people save them.

use anyhow::{Context, Result, ensure};
use std::{fs::File, io::Read, path::Path};

const LIMIT_MB: u64 = 64;

pub fn read(path: &Path) -> Result<String> {
    let text = File::open(path).map_err(Into::into).and_then(read_from);
    text.with_context(|| format!("cannot read {}", path.display()))
}

/// Reads a program's input, where leading blank lines mean nothing.
pub fn read_input(path: &Path) -> Result<String> {
    Ok(without_leading_blank_lines(&read(path)?).into())
}

/// Reads UTF-8, or UTF-16 with a byte-order mark. The text has no mark, and its lines end in `\n`.
pub fn read_from(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    let length = source.take((LIMIT_MB << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(
        length as u64 <= LIMIT_MB << 20,
        "it is larger than the limit of {LIMIT_MB} MB"
    );
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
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

pub fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_ref())
        .display()
        .to_string()
}

#[test]
fn only_whole_blank_lines_are_dropped() {
    assert_eq!(without_leading_blank_lines("\n \t\n  a\n\nb"), "  a\n\nb");
    assert_eq!(without_leading_blank_lines(" a"), " a");
}

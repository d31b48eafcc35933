//! Messages between the runner and an oracle. The runner compiles this file too.
//!
//! A message is a marked line with the lengths of its fields, then the fields. Any other line is
//! a brute force's own debugging output.

use std::io::{self, BufRead, Read, Write};

const MARK: &str = "\u{1}kit";

pub fn send(to: &mut impl Write, fields: &[impl AsRef<str>]) -> io::Result<()> {
    let mut header = format!("\n{MARK}");
    let mut body = String::new();
    for field in fields {
        header += &format!(" {}", field.as_ref().len());
        body += field.as_ref();
    }
    to.write_all(format!("{header}\n{body}").as_bytes())?;
    to.flush()
}

pub fn receive(from: &mut impl BufRead) -> io::Result<Vec<String>> {
    let header = from
        .lines()
        .find(|line| line.as_ref().map_or(true, |line| line.starts_with(MARK)));
    let header = header.ok_or(io::ErrorKind::UnexpectedEof)??;
    let field =
        |length: &str| io::read_to_string(from.take(length.parse().map_err(io::Error::other)?));
    header.split_whitespace().skip(1).map(field).collect()
}

//! Reads one file of a crate. `name` is how an error names the file.

use crate::error::{Error, LARGEST_FILE_MB};
use std::{fs::File, io::Read, path::Path};

pub fn bytes(path: &Path, name: &str) -> Result<Vec<u8>, Error> {
    let most = LARGEST_FILE_MB << 20;
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes));
    match read {
        Ok(length) if length <= most => Ok(bytes),
        Ok(_) => Err(Error::FileTooLarge { file: name.into() }),
        Err(cause) => {
            let path = path.into();
            Err(Error::Unreadable { path, cause })
        }
    }
}

/// The text as it is, which `include_str!` gives.
pub fn exact_text(path: &Path, name: &str) -> Result<String, Error> {
    String::from_utf8(bytes(path, name)?).map_err(|_| Error::NotUtf8 { file: name.into() })
}

/// Reads UTF-8, or UTF-16 with a byte-order mark. The text has no mark, and its lines end in `\n`.
pub fn code(path: &Path, name: &str) -> Result<String, Error> {
    let bytes = bytes(path, name)?;
    let text = match &bytes[..] {
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => str::from_utf8(rest).ok().map(String::from),
    };
    let text = text.ok_or_else(|| Error::NotUtf8 { file: name.into() })?;
    if !text.contains('\r') {
        return Ok(text);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn from_utf16(bytes: &[u8], unit_of: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    String::from_utf16(&Vec::from_iter(pairs.iter().copied().map(unit_of))).ok()
}

//! Reads text files as people save them.

use anyhow::{Context, Result, ensure};
use std::{fs::File, io::Read, path::Path};

const LIMIT_MB: u64 = 64;

pub fn read(path: &Path) -> Result<String> {
    let text = File::open(path).map_err(Into::into).and_then(read_from);
    text.with_context(|| format!("cannot read {}", path.display()))
}

/// Reads a program's source, in whatever encoding it has. Only a byte-order mark and the `\r` of
/// Windows line ends are removed. Compilers do not read UTF-16, so that becomes UTF-8.
pub fn read_source(path: &Path) -> Result<Vec<u8>> {
    let bytes = File::open(path).map_err(Into::into).and_then(read_bytes);
    let mut bytes = bytes.with_context(|| format!("cannot read {}", path.display()))?;
    if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(&bytes) {
        bytes = encoding.decode(&bytes).0.into_owned().into();
    }
    let mut source = Vec::new();
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match line.strip_suffix(b"\r\n") {
            Some(start) => source.extend([start, b"\n"].concat()),
            None => source.extend(line),
        }
    }
    Ok(source)
}

fn read_bytes(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let length = source.take((LIMIT_MB << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(
        length as u64 <= LIMIT_MB << 20,
        "it is larger than the limit of {LIMIT_MB} MB"
    );
    Ok(bytes)
}

/// Reads UTF-8, or UTF-16 with a byte-order mark. The text has no mark, and its lines end in `\n`.
pub fn read_from(source: impl Read) -> Result<String> {
    let bytes = read_bytes(source)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    let readable = !malformed && !text.contains('\0');
    ensure!(
        readable,
        "it is neither UTF-8 nor UTF-16 with a byte-order mark"
    );
    if !text.contains('\r') {
        return Ok(text.into_owned());
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_ref())
        .display()
        .to_string()
}

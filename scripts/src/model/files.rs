//! Writes files for the user. It never replaces a file, and never leaves a file half written.

use anyhow::{Result, ensure};
use fs_err as fs;
use std::io::Write;
use std::path::{Path, PathBuf};

/// A path and what goes in it.
pub type NewFile = (PathBuf, String);

pub fn create(path: &Path, text: &str) -> Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    let written = fs::File::create_new(path)?.write_all(text.as_bytes());
    if written.is_err() {
        fs::remove_file(path).ok();
    }
    Ok(written?)
}

/// Writes all the files, or none.
pub fn create_all(files: &[NewFile]) -> Result<()> {
    for (path, _) in files {
        ensure!(!path.exists(), "{} already exists", path.display());
    }
    for (done, (path, text)) in files.iter().enumerate() {
        if let Err(error) = create(path, text) {
            remove_all(&files[..done]);
            return Err(error);
        }
    }
    Ok(())
}

pub fn remove_all(files: &[NewFile]) {
    for (path, _) in files {
        fs::remove_file(path).ok();
    }
}

pub fn append(path: &Path, text: &str) -> Result<()> {
    let mut file = fs::OpenOptions::new().append(true).open(path)?;
    let length = file.metadata()?.len();
    let written = file.write_all(text.as_bytes());
    if written.is_err() {
        file.set_len(length).ok();
    }
    Ok(written?)
}

/// Saves each (extension, text) as `stem-1.extension`. If that would replace a different text,
/// tries `stem-2`, and so on. Returns the path of the first file.
pub fn save(folder: &Path, stem: &str, parts: &[(&str, &str)]) -> Result<PathBuf> {
    let is_different = |(path, text): &NewFile| {
        path.exists() && !fs::read(path).is_ok_and(|saved| saved == text.as_bytes())
    };
    let mut number = 0;
    loop {
        number += 1;
        let mut files = Vec::new();
        for (extension, text) in parts {
            let path = folder.join(format!("{stem}-{number}.{extension}"));
            files.push((path, text.to_string()));
        }
        if !files.iter().any(is_different) {
            let first = files[0].0.clone();
            files.retain(|(path, _)| !path.exists());
            create_all(&files)?;
            return Ok(first);
        }
    }
}

#[test]
fn saving_reuses_an_equal_file_and_keeps_a_different_one() {
    let folder = tempfile::TempDir::new().unwrap();
    let put = |text| save(folder.path(), "case", &[("in", text)]).unwrap();
    let first = put("a");
    let again = put("a");
    let other = put("b");
    assert_eq!(first, again);
    assert_eq!(fs::read(first).unwrap(), b"a");
    assert_eq!(fs::read(other).unwrap(), b"b");
}

#[test]
fn half_a_pair_is_not_left_behind() {
    let folder = tempfile::TempDir::new().unwrap();
    let too_long = "x".repeat(300);
    assert!(save(folder.path(), "case", &[("in", "1"), (&too_long, "2")]).is_err());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

//! The files that the runner writes: scratch folders, a cache, and what it saves for the user.

use anyhow::{Context, Result};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io::Write};
use tempfile::TempDir;

/// A folder under cargo's target directory, so that `cargo clean` empties it.
pub struct Store(PathBuf);

impl Store {
    pub fn open(folder: PathBuf) -> Result<Store> {
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(Store(folder))
    }

    pub fn scratch(&self) -> Result<TempDir> {
        Ok(TempDir::new_in(&self.0)?)
    }

    /// The folder that `fill` made for this key. The key must hold all that the contents depend
    /// on, so an entry is never stale. It appears whole, so two runs at once are safe.
    pub fn cached(
        &self,
        key: impl Hash,
        fill: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        let entry = self.0.join(format!("{:016x}", hasher.finish()));
        if !entry.exists() {
            let draft = self.scratch()?;
            fill(draft.path())?;
            let moved = fs::rename(draft.path(), &entry);
            if !entry.exists() {
                moved?;
            }
        }
        Ok(entry)
    }
}

/// Writes each (extension, text) under the first stem, of `stem-1`, `stem-2` and so on, that
/// would replace nothing different. Returns the path of the first file.
pub fn save(folder: &Path, stem: &str, files: &[(&str, &str)]) -> Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let path = |number: u32, extension| folder.join(format!("{stem}-{number}.{extension}"));
    let fits = |&number: &u32| {
        files.iter().all(|&(extension, text)| {
            let path = path(number, extension);
            !path.exists() || fs::read(path).is_ok_and(|saved| saved == text.as_bytes())
        })
    };
    let number = (1..).find(fits).context("no name is free")?;
    for &(extension, text) in files {
        if !path(number, extension).exists() {
            fs::File::create_new(path(number, extension))?.write_all(text.as_bytes())?;
        }
    }
    Ok(path(number, files[0].0))
}

#[test]
fn saving_reuses_an_equal_file_and_keeps_a_different_one() {
    let folder = TempDir::new().unwrap();
    let put = |text| save(folder.path(), "case", &[("in", text)]).unwrap();
    let (first, again, other) = (put("a"), put("a"), put("b"));
    assert_eq!(first, again);
    assert_eq!(fs::read(first).unwrap(), b"a");
    assert_eq!(fs::read(other).unwrap(), b"b");
}

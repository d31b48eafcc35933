//! The files that the runner writes: scratch folders, a cache, and what it saves for the user.

use anyhow::{Context, Result};
use fs_err as fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{io::Write, process, sync::OnceLock, time::UNIX_EPOCH};
use tempfile::TempDir;

/// A folder under cargo's target directory, so that `cargo clean` empties it.
pub struct Store {
    cache: PathBuf,
    /// Holds every scratch folder of this run, so that Ctrl-C has one thing to remove.
    pub temporary: PathBuf,
    made: OnceLock<Result<(), String>>,
}

impl Store {
    /// Writes nothing yet: a command that only reads works in a read-only checkout.
    pub fn at(cache: PathBuf) -> Store {
        let instant = UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
        let temporary = cache.join(format!(".tmp-{}-{instant}", process::id()));
        Store {
            cache,
            temporary,
            made: OnceLock::new(),
        }
    }

    pub fn scratch(&self) -> Result<TempDir> {
        let make = || fs::create_dir_all(&self.temporary).map_err(|error| error.to_string());
        self.made
            .get_or_init(make)
            .clone()
            .map_err(anyhow::Error::msg)?;
        Ok(TempDir::new_in(&self.temporary)?)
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
        let entry = self.cache.join(format!("{:016x}", hasher.finish()));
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

impl Drop for Store {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.temporary).ok();
    }
}

/// Writes a file that does not exist yet.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    Ok(fs::File::create_new(path)?.write_all(contents.as_ref())?)
}

/// Writes each (extension, text) under the first stem, of `stem-1`, `stem-2` and so on, that
/// would replace nothing different. Returns the path of the first file.
pub fn save(folder: &Path, stem: &str, files: &[(&str, &str)]) -> Result<PathBuf> {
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
            create(&path(number, extension), text)?;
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

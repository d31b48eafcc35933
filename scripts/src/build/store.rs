//! The runner's own files: scratch folders, and a cache of builds.

use anyhow::Result;
use fs_err as fs;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use tempfile::TempDir;

const CACHE_LIMIT_BYTES: u64 = 256 << 20;
/// Another run may still be working with an entry that was used this recently.
const IN_USE: Duration = Duration::from_secs(10 * 60);
/// A scratch folder this old was left by a run that was killed.
const ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);
/// In each entry, the list of the outside files that it was made from.
/// Its time is that of the entry's last use.
const READ: &str = ".read";

static TEMPORARY: LazyLock<String> = LazyLock::new(|| {
    let instant = UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
    format!(".tmp-{}-{instant}", std::process::id())
});

/// A folder under cargo's target directory, so that `cargo clean` empties it.
pub struct Store {
    cache: PathBuf,
    /// Holds every scratch folder of this run, so that Ctrl-C has one thing to remove.
    pub temporary: PathBuf,
    has_grown: AtomicBool,
}

/// A file at one moment. As in git's index, its metadata stands for its contents.
#[derive(Hash, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    path: PathBuf,
    state: Option<String>,
}

impl Stamp {
    pub fn of(path: &Path) -> Stamp {
        let describe = |file: std::fs::Metadata| {
            let state = (file.len(), file.modified().ok());
            // No program can set the time of the last change back, as it can the other time.
            #[cfg(unix)]
            let state = {
                use std::os::unix::fs::MetadataExt;
                (state, file.ino(), file.ctime(), file.ctime_nsec())
            };
            format!("{state:?}")
        };
        Stamp {
            path: path.to_owned(),
            state: std::fs::metadata(path).ok().map(describe),
        }
    }
}

pub struct Entry {
    pub folder: PathBuf,
    pub outside_files: Vec<PathBuf>,
}

impl Store {
    /// Writes nothing yet: a command that only reads works in a read-only checkout.
    pub fn at(cache: PathBuf) -> Store {
        Store {
            temporary: cache.join(&*TEMPORARY),
            cache,
            has_grown: AtomicBool::new(false),
        }
    }

    pub fn scratch(&self) -> Result<TempDir> {
        if !self.temporary.exists() {
            fs::create_dir_all(&self.temporary)?;
        }
        Ok(TempDir::new_in(&self.temporary)?)
    }

    /// What `fill` made for this key. `fill` returns the files that it read outside its folder, and
    /// the key must hold all else that the contents depend on. An entry appears whole and never
    /// changes, so two runs at once are safe.
    pub fn cached<E: From<anyhow::Error>>(
        &self,
        key: impl Hash,
        fill: impl FnOnce(&Path) -> Result<Vec<PathBuf>, E>,
    ) -> Result<Entry, E> {
        let mut name = hash(key);
        while let Some(then) = self.visit(&name) {
            let now = then.iter().map(|file| Stamp::of(&file.path)).collect_vec();
            if now == then {
                return Ok(Entry {
                    folder: self.cache.join(name),
                    outside_files: now.into_iter().map(|file| file.path).collect(),
                });
            }
            // The build from the changed files has an entry of its own.
            name = hash((name, now));
        }
        let draft = self.scratch()?;
        let outside_files = fill(draft.path())?;
        let folder = self.cache.join(name);
        self.keep(draft.path(), &folder, &outside_files)?;
        Ok(Entry {
            folder,
            outside_files,
        })
    }

    pub fn has(&self, key: impl Hash) -> bool {
        self.visit(&hash(key)).is_some()
    }

    /// Marks an entry as used, and returns its outside files as they were.
    fn visit(&self, name: &str) -> Option<Vec<Stamp>> {
        let list = self.cache.join(name).join(READ);
        let stamps = serde_json::from_slice(&fs::read(&list).ok()?).ok()?;
        touch(&list);
        Some(stamps)
    }

    fn keep(&self, draft: &Path, folder: &Path, outside_files: &[PathBuf]) -> Result<()> {
        let stamps = outside_files.iter().map(|file| Stamp::of(file));
        fs::write(draft.join(READ), serde_json::to_vec(&stamps.collect_vec())?)?;
        self.has_grown.store(true, Relaxed);
        match fs::rename(draft, folder) {
            // If the folder is there, another run has just made the same.
            Err(error) if !folder.exists() => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// Drops the entries that have been idle the longest, until the rest are within the limit.
    fn prune(&self, limit_bytes: u64) -> Result<()> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(&self.cache)?.flatten() {
            let folder = entry.path();
            let idle = age(&folder.join(READ)).or(age(&folder)).unwrap_or_default();
            if !entry.file_name().as_encoded_bytes().starts_with(b".tmp-") {
                entries.push((idle, folder));
            } else if idle > ABANDONED {
                fs::remove_dir_all(folder).ok();
            }
        }
        entries.sort();
        let (mut bytes, bin) = (0, self.scratch()?);
        for (idle, folder) in entries {
            let files = fs::read_dir(&folder).into_iter().flatten().flatten();
            let sizes = files.flat_map(|file| file.metadata());
            bytes += sizes.map(|file| file.len()).sum::<u64>();
            if bytes > limit_bytes && idle > IN_USE {
                // Moved first, so that no other run sees half an entry.
                fs::rename(&folder, bin.path().join(hash(&folder))).ok();
            }
        }
        Ok(())
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if self.has_grown.load(Relaxed) {
            self.prune(CACHE_LIMIT_BYTES).ok();
        }
        fs::remove_dir_all(&self.temporary).ok();
    }
}

fn hash(key: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    // The first part is the version of an entry's layout.
    (2, key).hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn age(path: &Path) -> Option<Duration> {
    fs::metadata(path).ok()?.modified().ok()?.elapsed().ok()
}

/// Sets a file's time to now, if it may be written.
pub fn touch(path: &Path) {
    if let Ok(file) = std::fs::File::options().append(true).open(path) {
        file.set_modified(SystemTime::now()).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_follows_the_outside_files_that_it_read() {
        let home = TempDir::new().unwrap();
        let (store, header) = (Store::at(home.path().into()), home.path().join("a.h"));
        let mut builds = 0;
        let mut build = || {
            let entry = store.cached("key", |folder| {
                builds += 1;
                fs::copy(&header, folder.join("copy"))?;
                anyhow::Ok(vec![header.clone()])
            });
            fs::read_to_string(entry.unwrap().folder.join("copy")).unwrap()
        };
        for text in ["1", "22", "333"] {
            fs::write(&header, text).unwrap();
            assert_eq!([build(), build()], [text, text]);
        }
        assert_eq!(builds, 3);
    }

    #[test]
    fn pruning_keeps_what_was_used_last_and_what_is_in_use() {
        let home = TempDir::new().unwrap();
        let store = Store::at(home.path().into());
        let folders = [0, 1, 60, 120].map(|idle_minutes| {
            let entry = store.cached(idle_minutes, |folder| {
                fs::write(folder.join("program"), [0; 1000])?;
                anyhow::Ok(Vec::new())
            });
            let folder = entry.unwrap().folder;
            let list = std::fs::File::options()
                .append(true)
                .open(folder.join(READ));
            let used = SystemTime::now() - Duration::from_secs(60 * idle_minutes);
            list.unwrap().set_modified(used).unwrap();
            folder
        });
        for (limit, kept) in [
            (3500, [true, true, true, false]),
            (0, [true, true, false, false]),
        ] {
            store.prune(limit).unwrap();
            assert_eq!(folders.each_ref().map(|folder| folder.exists()), kept);
        }
    }
}

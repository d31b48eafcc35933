//! The cache of builds. An entry is a folder, and it is found by the contents that it was made
//! from.

pub mod inputs;
pub mod rename;
pub mod scratch;

use anyhow::Result;
use fs_err as fs;
use inputs::Inputs;
use itertools::Itertools;
use scratch::Scratch;
use serde::{Serialize, de::DeserializeOwned};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

const LIMIT_BYTES: u64 = 256 << 20;
/// Another command may still be working with an entry that was used this recently.
const IN_USE: Duration = Duration::from_secs(10 * 60);
/// A scratch folder this old was left by a command that was killed.
const ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);
/// The file that holds an entry's digest. Its modification time tells when the entry was last used.
const SEAL: &str = ".seal";
/// An empty file. Its modification time tells when the cache was last pruned.
const PRUNED: &str = ".pruned";

/// A folder under cargo's target directory, so that `cargo clean` empties it.
pub struct Cache {
    folder: PathBuf,
    scratch: Scratch,
    opened: SystemTime,
    has_grown: AtomicBool,
}

impl Cache {
    /// The scratch folders must be on the same disk, because an entry is made in one of them.
    pub fn open(folder: PathBuf, scratch: Scratch) -> Cache {
        Cache {
            folder,
            scratch,
            opened: SystemTime::now(),
            has_grown: AtomicBool::new(false),
        }
    }

    /// Returns the folder that `fill` filled for this key. `fill` returns the inputs that it read
    /// and that the key does not hold. The entry is used only while those inputs stay the same.
    ///
    /// An entry appears whole and never changes, so two commands at once are safe.
    pub fn entry<E: From<anyhow::Error>>(
        &self,
        key: impl Hash,
        fill: impl FnOnce(&Path) -> Result<Inputs, E>,
    ) -> Result<PathBuf, E> {
        let key = hash(key);
        if let Some(folder) = self.find(&key) {
            return Ok(folder);
        }
        let draft = self.scratch.folder()?;
        let inputs = fill(draft.path())?;
        Ok(self.keep(&key, &inputs, draft.path())?)
    }

    /// The same for an answer, which is kept as JSON.
    pub fn value<T: Serialize + DeserializeOwned, E: From<anyhow::Error>>(
        &self,
        key: impl Hash,
        find_out: impl FnOnce() -> Result<(T, Inputs), E>,
    ) -> Result<T, E> {
        let write =
            |value: &T, file: &Path| anyhow::Ok(fs::write(file, serde_json::to_vec(value)?)?);
        let read = |file: &Path| anyhow::Ok(serde_json::from_slice(&fs::read(file)?)?);
        let folder = self.entry(key, |folder| {
            let (value, inputs) = find_out()?;
            write(&value, &folder.join("value"))?;
            Ok::<_, E>(inputs)
        })?;
        Ok(read(&folder.join("value"))?)
    }

    /// The file that lists the inputs of the last entry that was made for this key.
    fn list_of_inputs(&self, key: &str) -> PathBuf {
        self.folder.join(format!("{key}.inputs"))
    }

    fn find(&self, key: &str) -> Option<PathBuf> {
        let list = fs::read(self.list_of_inputs(key)).unwrap_or_default();
        let inputs: Inputs = serde_json::from_slice(&list).unwrap_or_default();
        let name = hash((key, inputs.contents()));
        for parent in [&self.folder, &self.scratch.root] {
            let folder = parent.join(&name);
            if !folder.exists() {
                continue;
            }
            let seal = folder.join(SEAL);
            if fs::read_to_string(&seal).ok() == Some(digest(&folder)) {
                touch(&seal, SystemTime::now());
                return Some(folder);
            }
            // The entry is spoiled.
            fs::remove_dir_all(folder).ok();
        }
        None
    }

    fn keep(&self, key: &str, inputs: &Inputs, draft: &Path) -> Result<PathBuf> {
        let name = hash((key, inputs.contents()));
        // If a file was saved meanwhile, we cannot know which of its texts the build has read.
        // Such an entry lasts only as long as this command.
        let folder = if inputs.have_changed_since(self.opened) {
            self.scratch.root.join(name)
        } else {
            self.folder.join(name)
        };
        if !inputs.is_empty() {
            fs::write(self.list_of_inputs(key), serde_json::to_vec(inputs)?)?;
        }
        // Windows does not rename a process's current folder. A compiler has run in the draft, and
        // may have left a server there. So the files move to a folder that no process has used.
        let whole = self.scratch.folder()?;
        for file in fs::read_dir(draft)?.collect::<Result<Vec<_>, _>>()? {
            rename::patiently(&file.path(), &whole.path().join(file.file_name()))?;
        }
        fs::write(whole.path().join(SEAL), digest(whole.path()))?;
        self.has_grown.store(true, Relaxed);
        match rename::patiently(whole.path(), &folder) {
            // If the folder is there, another command has made the same entry.
            Err(error) if !folder.exists() => Err(error.into()),
            _ => Ok(folder),
        }
    }

    /// Keeps the cache within its limit. A failure does no harm, because a later call tries again.
    /// Pruning looks at every entry, which is slow. So it happens at most once in ten minutes.
    pub fn tidy(&self) {
        let mark = self.folder.join(PRUNED);
        if self.has_grown.load(Relaxed) && age(&mark).is_none_or(|age| age > IN_USE) {
            fs::write(mark, "").ok();
            self.prune(LIMIT_BYTES).ok();
        }
    }

    /// Drops the entries that have been idle the longest, until the rest are within the limit.
    fn prune(&self, limit_bytes: u64) -> Result<()> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(&self.folder)?.flatten() {
            let folder = entry.path();
            let idle = age(&folder.join(SEAL)).or(age(&folder)).unwrap_or_default();
            let name = entry.file_name();
            if !name.to_string_lossy().starts_with(scratch::PREFIX) {
                entries.push((idle, folder));
            } else if idle > ABANDONED {
                fs::remove_dir_all(folder).ok();
            }
        }
        entries.sort();
        let bin = self.scratch.folder()?;
        let mut bytes = 0;
        for (idle, folder) in entries {
            bytes += files_in(&folder).map(|file| file.len()).sum::<u64>();
            if bytes > limit_bytes && idle > IN_USE {
                // It is moved first, so that no other command sees half an entry.
                fs::rename(&folder, bin.path().join(hash(&folder))).ok();
            }
        }
        Ok(())
    }
}

pub fn hash(key: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    // The first part is the version of an entry's layout.
    (6, key).hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The files of an entry, except its seal.
fn files_in(folder: &Path) -> impl Iterator<Item = std::fs::Metadata> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let files = entries.filter(|file| file.file_name() != SEAL);
    files.flat_map(|file| file.metadata())
}

/// Changes when a file of the folder is written, cut short or removed, or loses a permission.
fn digest(folder: &Path) -> String {
    let states =
        files_in(folder).map(|file| (file.len(), file.modified().ok(), file.permissions()));
    hash(states.map(|state| format!("{state:?}")).sorted().join(""))
}

fn age(path: &Path) -> Option<Duration> {
    fs::metadata(path).ok()?.modified().ok()?.elapsed().ok()
}

/// Sets the time of one of our own files, if it may be written.
fn touch(path: &Path, time: SystemTime) {
    if let Ok(file) = std::fs::File::options().append(true).open(path) {
        file.set_modified(time).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempfile::TempDir;

    fn open(home: &TempDir) -> Cache {
        let scratch = Scratch::under(home.path());
        scratch.remove_all();
        Cache::open(home.path().into(), scratch)
    }

    /// Returns the entry's folder, and whether it had to be filled.
    fn entry(cache: &Cache, key: u64, files: &[PathBuf]) -> (PathBuf, bool) {
        let mut was_filled = false;
        let folder = cache.entry(key, |folder| {
            was_filled = true;
            fs::write(folder.join("program"), [0; 1000])?;
            anyhow::Ok(Inputs::of_files(files.into()))
        });
        (folder.unwrap(), was_filled)
    }

    #[test]
    fn an_entry_lasts_while_its_inputs_stay_the_same() {
        let home = TempDir::new().unwrap();
        let header = [home.path().join("header")];
        for (text, is_filled) in [("a", true), ("a", false), ("b", true), ("a", false)] {
            fs::write(&header[0], text).unwrap();
            assert_eq!(entry(&open(&home), 1, &header).1, is_filled);
        }
    }

    #[test]
    fn an_entry_whose_input_changed_meanwhile_lasts_for_one_command() {
        let home = TempDir::new().unwrap();
        let header = [home.path().join("header")];
        fs::write(&header[0], "a").unwrap();
        let mut cache = open(&home);
        cache.opened -= Duration::from_secs(60);
        assert!(entry(&cache, 1, &header).1);
        assert!(!entry(&cache, 1, &header).1);
        assert!(entry(&open(&home), 1, &header).1);
    }

    #[test]
    fn a_cache_that_has_grown_is_pruned_unless_that_was_just_done() {
        let home = TempDir::new().unwrap();
        let cache = open(&home);
        let abandoned = home.path().join(format!("{}old", scratch::PREFIX));
        let is_pruned = || {
            fs::create_dir_all(&abandoned).unwrap();
            fs::write(abandoned.join(SEAL), "").unwrap();
            touch(&abandoned.join(SEAL), SystemTime::now() - 2 * ABANDONED);
            cache.tidy();
            !abandoned.exists()
        };
        assert!(!is_pruned());
        entry(&cache, 1, &[]);
        assert!(is_pruned());
        assert!(!is_pruned());
        touch(&home.path().join(PRUNED), SystemTime::now() - 2 * IN_USE);
        assert!(is_pruned());
    }

    #[test]
    fn pruning_keeps_what_was_used_last_and_what_is_in_use() {
        let home = TempDir::new().unwrap();
        let cache = open(&home);
        let folders = [0, 1, 60, 120].map(|idle_minutes| {
            let (folder, _) = entry(&cache, idle_minutes, &[]);
            let used = SystemTime::now() - Duration::from_secs(60 * idle_minutes);
            touch(&folder.join(SEAL), used);
            folder
        });
        for (limit, kept) in [
            (3500, [true, true, true, false]),
            (0, [true, true, false, false]),
        ] {
            cache.prune(limit).unwrap();
            assert_eq!(folders.each_ref().map(|folder| folder.exists()), kept);
        }
    }
}

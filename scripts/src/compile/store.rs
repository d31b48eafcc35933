//! The cache of builds. The store also holds this run's scratch folders and the answers of tools.

use anyhow::{Context, Result};
use fs_err as fs;
use itertools::Itertools;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Output};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use tempfile::TempDir;

const CACHE_LIMIT_BYTES: u64 = 256 << 20;
/// Another run may still be working with an entry that was used this recently.
const IN_USE: Duration = Duration::from_secs(10 * 60);
/// A scratch folder this old was left by a run that was killed.
const ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);
/// The file that holds an entry's digest. Its modification time tells when the entry was last used.
const SEAL: &str = ".seal";

static TEMPORARY: LazyLock<String> = LazyLock::new(|| {
    let instant = UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
    format!(".tmp-{}-{instant}", process::id())
});

/// A folder under cargo's target directory, so that `cargo clean` empties it.
#[derive(Default)]
pub struct Store {
    cache: PathBuf,
    /// Holds every scratch folder of this run, so that Ctrl-C has one thing to remove.
    pub temporary: PathBuf,
    /// Empty scratch folders, which are quicker to use again than to make.
    pub idle_folders: Mutex<Vec<TempDir>>,
    has_grown: AtomicBool,
    answers: Mutex<HashMap<String, Output>>,
    launchers: Mutex<HashMap<u64, Vec<Child>>>,
}

/// How long an entry may be used.
pub enum Keep {
    Always,
    /// The build read other files of the user's, which may change before the next run.
    ForThisRun,
}

impl Store {
    /// Creates no folder yet, so that `list` and `hint` work in a read-only checkout.
    pub fn at(cache: PathBuf) -> Store {
        let mut store = Store::default();
        store.temporary = cache.join(&*TEMPORARY);
        store.cache = cache;
        store
    }

    pub fn scratch(&self) -> Result<TempDir> {
        fs::create_dir_all(&self.temporary)?;
        Ok(TempDir::new_in(&self.temporary)?)
    }

    /// Gives access to the idle launchers that start programs with this size of stack.
    #[cfg(target_os = "linux")]
    pub fn idle_launchers<T>(&self, stack_kb: u64, change: impl FnOnce(&mut Vec<Child>) -> T) -> T {
        change(self.launchers.lock().unwrap().entry(stack_kb).or_default())
    }

    /// Runs a tool. If this run has given it the same command before, returns that answer.
    pub fn ask(&self, command: &mut Command) -> Result<Output> {
        let key = format!("{command:?} {:?}", command.get_current_dir());
        if let Some(known) = self.answers.lock().unwrap().get(&key) {
            return Ok(known.clone());
        }
        let answer = output_of(command)?;
        self.answers.lock().unwrap().insert(key, answer.clone());
        Ok(answer)
    }

    /// What a tool prints, if it can be run and succeeds.
    pub fn said_by(&self, command: &mut Command) -> Option<String> {
        let answer = self.ask(command).ok().filter(|it| it.status.success())?;
        Some(String::from_utf8_lossy(&answer.stdout).into())
    }

    /// Returns the folder that `fill` filled for this key. The key must hold all that the contents
    /// depend on. An entry appears whole and never changes, so two runs at once are safe.
    pub fn cached(
        &self,
        key: impl Hash,
        fill: impl FnOnce(&Path) -> Result<Keep>,
    ) -> Result<PathBuf> {
        let name = hash(key);
        let (lasting, passing) = (self.cache.join(&name), self.temporary.join(&name));
        for folder in [&lasting, &passing].into_iter().filter(|it| it.exists()) {
            let seal = folder.join(SEAL);
            if fs::read_to_string(&seal).ok() == Some(digest(folder)) {
                touch(&seal, SystemTime::now());
                return Ok(folder.clone());
            }
            // The entry is spoiled.
            fs::remove_dir_all(folder).ok();
        }
        let draft = self.scratch()?;
        let folder = match fill(draft.path())? {
            Keep::Always => lasting,
            Keep::ForThisRun => passing,
        };
        fs::write(draft.path().join(SEAL), digest(draft.path()))?;
        self.has_grown.store(true, Relaxed);
        match fs::rename(&draft, &folder) {
            // If the folder is there, another run has just made the same.
            Err(error) if !folder.exists() => Err(error.into()),
            _ => Ok(folder),
        }
    }

    /// Drops the entries that have been idle the longest, until the rest are within the limit.
    fn prune(&self, limit_bytes: u64) -> Result<()> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(&self.cache)?.flatten() {
            let folder = entry.path();
            let idle = age(&folder.join(SEAL)).or(age(&folder)).unwrap_or_default();
            if !entry.file_name().as_encoded_bytes().starts_with(b".tmp-") {
                entries.push((idle, folder));
            } else if idle > ABANDONED {
                fs::remove_dir_all(folder).ok();
            }
        }
        entries.sort();
        let (mut bytes, bin) = (0, self.scratch()?);
        for (idle, folder) in entries {
            bytes += files_in(&folder).map(|file| file.len()).sum::<u64>();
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
        let launchers = self.launchers.get_mut().unwrap();
        for launcher in launchers.values_mut().flatten() {
            // This closes the launcher's input, which ends it.
            launcher.wait().ok();
        }
        if self.has_grown.load(Relaxed) {
            self.prune(CACHE_LIMIT_BYTES).ok();
        }
        fs::remove_dir_all(&self.temporary).ok();
    }
}

pub fn output_of(command: &mut Command) -> Result<Output> {
    let output = command.output();
    output.with_context(|| format!("cannot run {}", command.get_program().display()))
}

pub fn hash(key: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    // The first part is the version of an entry's layout.
    (3, key).hash(&mut hasher);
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

    /// Returns the entry's folder, and whether it had to be filled.
    fn entry(store: &Store, key: u64, keep: Keep) -> (PathBuf, bool) {
        let mut was_filled = false;
        let folder = store.cached(key, |folder| {
            was_filled = true;
            fs::write(folder.join("program"), [0; 1000])?;
            Ok(keep)
        });
        (folder.unwrap(), was_filled)
    }

    #[test]
    fn an_entry_lasts_as_long_as_its_maker_says() {
        let home = TempDir::new().unwrap();
        for (always, for_this_run) in [(true, true), (false, true)] {
            let store = Store::at(home.path().into());
            assert_eq!(entry(&store, 1, Keep::Always).1, always);
            assert_eq!(entry(&store, 2, Keep::ForThisRun).1, for_this_run);
            assert!(!entry(&store, 2, Keep::ForThisRun).1);
        }
    }

    #[test]
    fn pruning_keeps_what_was_used_last_and_what_is_in_use() {
        let home = TempDir::new().unwrap();
        let store = Store::at(home.path().into());
        let folders = [0, 1, 60, 120].map(|idle_minutes| {
            let (folder, _) = entry(&store, idle_minutes, Keep::Always);
            let used = SystemTime::now() - Duration::from_secs(60 * idle_minutes);
            touch(&folder.join(SEAL), used);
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

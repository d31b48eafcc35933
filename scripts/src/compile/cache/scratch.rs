//! Folders that last only as long as this command.

use anyhow::Result;
use fs_err as fs;
use std::path::{Path, PathBuf};
use std::{process, sync::LazyLock, time::UNIX_EPOCH};
use tempfile::TempDir;

/// The name of each command's folder starts with this.
pub const PREFIX: &str = ".tmp-";

static NAME: LazyLock<String> = LazyLock::new(|| {
    let instant = UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
    format!("{PREFIX}{}-{instant}", process::id())
});

#[derive(Clone)]
pub struct Scratch {
    /// Holds every scratch folder of this command, so that Ctrl-C has one thing to remove.
    pub root: PathBuf,
}

impl Scratch {
    /// Creates no folder yet, so that `list` and `hint` work in a read-only checkout.
    pub fn under(parent: &Path) -> Scratch {
        Scratch {
            root: parent.join(&*NAME),
        }
    }

    /// An empty folder, which is removed when the result is dropped.
    pub fn folder(&self) -> Result<TempDir> {
        fs::create_dir_all(&self.root)?;
        Ok(TempDir::new_in(&self.root)?)
    }

    pub fn remove_all(&self) {
        fs::remove_dir_all(&self.root).ok();
    }
}

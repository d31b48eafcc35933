//! Gives each run a slot: an empty scratch folder and the launcher that goes with it.
//! Both are quicker to use again than to make.

use super::control::{Launcher, Setup};
use super::platform::Platform;
use crate::compile::workspace::Workspace;
use anyhow::Result;
use std::{fs, io, path::Path, sync::Mutex};
use tempfile::TempDir;

pub struct Launchers<'a> {
    pub workspace: &'a Workspace,
    idle: Mutex<Vec<Slot>>,
}

pub struct Slot {
    setup: Setup,
    pub(super) launcher: Box<dyn Launcher>,
    folder: TempDir,
}

impl<'a> Launchers<'a> {
    pub fn new(workspace: &'a Workspace) -> Launchers<'a> {
        Launchers {
            workspace,
            idle: Mutex::default(),
        }
    }

    pub(super) fn with_slot<T>(
        &self,
        setup: Setup,
        work: impl FnOnce(&mut Slot) -> Result<T>,
    ) -> Result<T> {
        let mut slot = self.take(setup)?;
        let result = work(&mut slot)?;
        if slot.empty_the_folder().is_ok() {
            self.idle.lock().unwrap().push(slot);
        }
        Ok(result)
    }

    fn take(&self, setup: Setup) -> Result<Slot> {
        let mut idle = self.idle.lock().unwrap();
        if let Some(index) = idle.iter().position(|slot| slot.setup == setup) {
            return Ok(idle.swap_remove(index));
        }
        let folder = self.workspace.scratch.folder()?;
        Ok(Slot {
            setup,
            launcher: Platform::current().new_launcher(self.workspace, setup, folder.path())?,
            folder,
        })
    }
}

impl Slot {
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    fn empty_the_folder(&self) -> io::Result<()> {
        for entry in fs::read_dir(self.folder())? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                fs::remove_dir_all(entry.path())?;
            } else {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }
}

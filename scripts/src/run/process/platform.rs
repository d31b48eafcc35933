//! What each kind of system lets us do with a process.

use super::control::{Launcher, Setup};
#[cfg(unix)]
use super::group;
#[cfg(windows)]
use super::windows;
#[cfg(target_os = "linux")]
use super::{confinement, linux};
use crate::compile::workspace::Workspace;
use anyhow::Result;
use std::{env, path::Path, sync::LazyLock};

/// Each platform measures CPU time and resident size, and stops a program with its children.
#[derive(Clone, Copy, PartialEq)]
pub enum Platform {
    /// It also confines a program, and measures its working memory.
    #[cfg(target_os = "linux")]
    Linux,
    /// This is macOS, above all.
    #[cfg(unix)]
    Unix,
    #[cfg(windows)]
    Windows,
}

/// With `JUDGE_PLATFORM=unix`, Linux runs programs as macOS does, so that it can test that code.
static CURRENT: LazyLock<Platform> = LazyLock::new(|| {
    let known = [
        #[cfg(target_os = "linux")]
        ("linux", Platform::Linux),
        #[cfg(unix)]
        ("unix", Platform::Unix),
        #[cfg(windows)]
        ("windows", Platform::Windows),
    ];
    let wanted = env::var("JUDGE_PLATFORM").unwrap_or_default();
    let found = known.into_iter().find(|(name, _)| *name == wanted);
    found.unwrap_or(known[0]).1
});

impl Platform {
    pub fn current() -> Platform {
        *CURRENT
    }

    pub fn can_preload_the_probe(self) -> bool {
        match self {
            #[cfg(target_os = "linux")]
            Platform::Linux => cfg!(target_env = "gnu"),
            _ => false,
        }
    }

    /// Whether a judged program can be kept from writing outside its folder.
    pub fn can_confine(self) -> bool {
        match self {
            #[cfg(target_os = "linux")]
            Platform::Linux => {
                static HAS_LANDLOCK: LazyLock<bool> = LazyLock::new(confinement::is_available);
                *HAS_LANDLOCK
            }
            _ => false,
        }
    }

    /// The largest stack that the shell's hard limit lets us give to a program, if there is a
    /// limit.
    pub fn largest_stack_kb(self) -> Option<u64> {
        match self {
            #[cfg(target_os = "linux")]
            Platform::Linux => super::unix::largest_stack_kb(),
            _ => None,
        }
    }

    // Only Linux has a use for every argument.
    #[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
    pub(super) fn new_launcher(
        self,
        workspace: &Workspace,
        setup: Setup,
        folder: &Path,
    ) -> Result<Box<dyn Launcher>> {
        Ok(match self {
            #[cfg(target_os = "linux")]
            Platform::Linux => Box::new(linux::Server::new(workspace, setup, folder)?),
            #[cfg(unix)]
            Platform::Unix => Box::new(group::GroupLauncher::new(workspace)?),
            #[cfg(windows)]
            Platform::Windows => Box::new(windows::JobLauncher),
        })
    }
}

/// On the other platforms, the programs are stopped when the runner exits.
pub(super) fn stop_everything() {
    #[cfg(target_os = "linux")]
    if Platform::current() == Platform::Linux {
        linux::kill_descendants(std::process::id());
    }
}

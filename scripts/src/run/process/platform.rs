//! What each kind of system lets us do with a process.

#[cfg(unix)]
use super::unix;
use super::{
    Exit, Glance, Handle, Streams,
    launchers::{Setup, Slot},
};
#[cfg(target_os = "linux")]
use super::{confinement, linux};
use crate::{compile::workspace::Workspace, model::outcome::Clock};
use anyhow::Result;
use std::process::{Child, Command};
use std::{env, path::Path, sync::LazyLock, time::Duration};

#[derive(Clone, Copy, PartialEq)]
pub enum Platform {
    /// CPU time and memory are measured, with those of every descendant.
    #[cfg(target_os = "linux")]
    Linux,
    /// CPU time is measured.
    #[cfg(unix)]
    Unix,
    /// Wall time is measured. This is Windows, above all.
    Other,
}

/// `JUDGE_PLATFORM` may name a platform that can do less, so that Linux can test all three.
static CURRENT: LazyLock<Platform> = LazyLock::new(|| {
    let known = [
        #[cfg(target_os = "linux")]
        ("linux", Platform::Linux),
        #[cfg(unix)]
        ("unix", Platform::Unix),
        ("other", Platform::Other),
    ];
    let wanted = env::var("JUDGE_PLATFORM").unwrap_or_default();
    let found = known.into_iter().find(|(name, _)| *name == wanted);
    found.unwrap_or(known[0]).1
});

// Only Linux has a use for every argument.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
impl Platform {
    pub fn current() -> Platform {
        *CURRENT
    }

    pub fn clock(self) -> Clock {
        if self == Platform::Other {
            Clock::Wall
        } else {
            Clock::Cpu
        }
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
            Platform::Linux => unix::largest_stack_kb(),
            _ => None,
        }
    }

    /// On Windows a program prints `\r\n` where on a judge it would print `\n`.
    pub(super) fn with_plain_line_ends(self, output: Vec<u8>) -> Vec<u8> {
        match str::from_utf8(&output) {
            Ok(text) if self == Platform::Other => text.replace("\r\n", "\n").into(),
            _ => output,
        }
    }

    /// Only Linux starts programs through a launcher.
    pub(super) fn new_launcher(
        self,
        workspace: &Workspace,
        setup: Setup,
        folder: &Path,
    ) -> Result<Option<Child>> {
        match self {
            #[cfg(target_os = "linux")]
            Platform::Linux => linux::new_launcher(workspace, setup, folder).map(Some),
            _ => Ok(None),
        }
    }

    /// Returns the program's process. On Linux, takes the slot's launcher and returns that.
    pub(super) fn start(
        self,
        slot: &mut Slot,
        mut command: Command,
        streams: [Handle; 3],
    ) -> Result<Child> {
        match self {
            #[cfg(target_os = "linux")]
            Platform::Linux => {
                let mut launcher = slot.launcher.take().expect("a slot has a launcher");
                return linux::start(&mut launcher, &command, streams).map(|()| launcher);
            }
            #[cfg(unix)]
            Platform::Unix => unix::start_afresh(&mut command, slot.setup.stack_kb),
            Platform::Other => {}
        }
        let [stdin, stdout, stderr] = streams;
        Ok(command.stdin(stdin).stdout(stdout).stderr(stderr).spawn()?)
    }

    /// On Linux, puts the launcher that `start` returned back in its slot.
    pub(super) fn finish(self, slot: &mut Slot, child: Child) {
        match self {
            #[cfg(target_os = "linux")]
            Platform::Linux => slot.launcher = Some(child),
            _ => {}
        }
    }

    /// Returns nothing if the program is still running.
    pub(super) fn try_wait(self, child: &mut Child, outputs_ended: bool) -> Result<Option<Exit>> {
        match self {
            #[cfg(target_os = "linux")]
            Platform::Linux => outputs_ended.then(|| linux::exit(child)).transpose(),
            #[cfg(unix)]
            Platform::Unix => Ok(unix::try_wait(child)?),
            Platform::Other => Ok(child.try_wait()?.map(|status| Exit {
                status,
                cpu: None,
                resident_kb: None,
            })),
        }
    }

    /// Waits until a stream can be read or has ended, and returns the indices of such streams.
    pub(super) fn readable(self, streams: &Streams, patience: Duration) -> Vec<usize> {
        match self {
            Platform::Other => vec![0, 1],
            #[cfg(unix)]
            _ => unix::readable(streams, patience),
        }
    }

    pub(super) fn glance(self, child: &Child) -> Option<Glance> {
        match self {
            #[cfg(target_os = "linux")]
            Platform::Linux => Some(linux::glance(child)),
            _ => None,
        }
    }

    pub(super) fn stop(self, child: &mut Child) {
        match self {
            // The launcher stays, to report.
            #[cfg(target_os = "linux")]
            Platform::Linux => linux::kill_descendants(child.id()),
            _ => drop(child.kill()),
        }
    }
}

/// On other systems, programs share our terminal, so Ctrl-C has already reached them.
pub(super) fn stop_everything() {
    #[cfg(target_os = "linux")]
    linux::kill_descendants(std::process::id());
}

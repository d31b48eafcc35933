//! Starts a program on a system where nothing is measured.

use super::{Exit, Glance};
use std::process::{Child, Command, ExitStatus};
use std::{ffi::OsString, path::Path};

pub(super) fn command(
    words: &[OsString],
    environment: &[(&str, &str)],
    _stack_kb: u64,
    _folder: &Path,
) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).envs(environment.iter().copied());
    command
}

pub fn launch_if_asked() {}

pub(super) fn exit(status: ExitStatus, _folder: &Path) -> anyhow::Result<Exit> {
    Ok(Exit {
        status,
        cpu: None,
        resident_kb: None,
    })
}

pub(super) fn glance(_child: &Child) -> Option<Glance> {
    None
}

pub(super) fn stop(child: &mut Child) {
    child.kill().ok();
}

/// Programs share the terminal, so its Ctrl-C has reached them.
pub(super) fn stop_everything() {}

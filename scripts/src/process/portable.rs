//! Starts and awaits a program on a system where nothing is measured.

use super::{Exit, Glance};
use std::io;
use std::process::{Child, Command};

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub fn wait(mut child: Child) -> io::Result<Exit> {
    Ok(Exit {
        status: child.wait()?,
        cpu: None,
        resident_kb: None,
    })
}

pub(super) fn glance(_pid: u32) -> Option<Glance> {
    None
}

//! What Linux and any other Unix share: a program's stack, and a launcher's reply.

use super::control::Exit;
use anyhow::{Result, bail};
use itertools::Itertools;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::{mem, time::Duration};

/// Gives the program the judge's stack, and none of the settings of the user's shell.
pub(super) fn start_afresh(command: &mut Command, stack_kb: u64) {
    let prepare = move || {
        let stack = (stack_kb << 10) as libc::rlim_t;
        // SAFETY: each pointer is to a live local, and zeros are a valid `rlimit`.
        unsafe {
            for (resource, wanted) in [(libc::RLIMIT_STACK, stack), (libc::RLIMIT_CORE, 0)] {
                let mut limit: libc::rlimit = mem::zeroed();
                libc::getrlimit(resource, &mut limit);
                limit.rlim_cur = limit.rlim_max.min(wanted);
                libc::setrlimit(resource, &limit);
            }
            // A signal that the shell ignores must still kill the program.
            for signal in 1..32 {
                libc::signal(signal, libc::SIG_DFL);
            }
        }
        Ok(())
    };
    // SAFETY: `prepare` only makes system calls.
    unsafe { command.pre_exec(prepare) };
}

/// Leaves this file open in the new process, and adds its number to the arguments.
pub(super) fn pass_as_an_argument(command: &mut Command, file: OwnedFd) {
    command.arg(file.as_raw_fd().to_string());
    let keep_it_open = move || {
        // SAFETY: this call takes numbers, not pointers.
        unsafe { libc::fcntl(file.as_raw_fd(), libc::F_SETFD, 0) };
        Ok(())
    };
    // SAFETY: the closure only makes a system call.
    unsafe { command.pre_exec(keep_it_open) };
}

#[cfg(target_os = "linux")]
pub(super) fn largest_stack_kb() -> Option<u64> {
    let mut limit = libc::rlimit {
        rlim_cur: 0,
        rlim_max: libc::RLIM_INFINITY,
    };
    // SAFETY: the pointer is to a live local.
    unsafe { libc::getrlimit(libc::RLIMIT_STACK, &mut limit) };
    (limit.rlim_max != libc::RLIM_INFINITY).then_some(limit.rlim_max >> 10)
}

/// Reads a launcher's line of figures. Any other line is its error.
pub(super) fn exit_from(reply: &str) -> Result<Exit> {
    let figures = reply.split(' ').map(str::parse::<u64>).collect_tuple();
    let Some((Ok(status), Ok(cpu), Ok(resident_kb))) = figures else {
        bail!("{reply}");
    };
    Ok(Exit {
        status: ExitStatus::from_raw(status as i32),
        cpu: Duration::from_micros(cpu),
        resident_kb,
    })
}

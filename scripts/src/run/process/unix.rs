//! What every Unix can do: set a program's stack, wait for its output, and tell its CPU time.

use super::{Exit, Streams};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::{io, mem, os::fd::AsRawFd, time::Duration};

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

pub(super) fn readable(streams: &Streams, patience: Duration) -> Vec<usize> {
    let mut open = Vec::from_iter((0..2).filter(|&stream| !streams.ended[stream]));
    let mut polled = Vec::from_iter(open.iter().map(|&stream| libc::pollfd {
        fd: streams.readers[stream].as_raw_fd(),
        events: libc::POLLIN,
        revents: 0,
    }));
    if !open.is_empty() {
        // SAFETY: the pointer and the length are those of a live vector.
        unsafe {
            libc::poll(
                polled.as_mut_ptr(),
                open.len() as _,
                patience.as_millis() as _,
            )
        };
    }
    open.retain(|_| polled.remove(0).revents != 0);
    open
}

pub(super) fn try_wait(child: &Child) -> io::Result<Option<Exit>> {
    let pid = child.id() as libc::pid_t;
    let mut status = 0;
    // SAFETY: zeros are a valid `rusage`.
    let mut usage: libc::rusage = unsafe { mem::zeroed() };
    // SAFETY: each pointer is to a live local.
    let waited = unsafe { libc::wait4(pid, &mut status, libc::WNOHANG, &mut usage) };
    match waited {
        -1 => Err(io::Error::last_os_error()),
        0 => Ok(None),
        _ => Ok(Some(Exit {
            status: ExitStatus::from_raw(status),
            cpu: Some(cpu_time(&usage)),
            // The peak in `usage` may be the runner's own, which a child inherits.
            resident_kb: None,
        })),
    }
}

fn cpu_time(usage: &libc::rusage) -> Duration {
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    duration(usage.ru_utime) + duration(usage.ru_stime)
}

//! Starts and awaits a program under `ptrace`, to measure it.
//!
//! `wait4`'s `ru_maxrss` includes the parent's peak, so it is no use for a small program. `VmHWM`
//! is right, but vanishes with the process: tracing holds the process just before it does.
//! Tracing also makes the kernel kill every descendant when the tracing thread ends.

use super::{Exit, Glance};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::{fs, io, time::Duration};

const OPTIONS: i32 = libc::PTRACE_O_TRACEEXIT
    | libc::PTRACE_O_TRACEEXEC
    | libc::PTRACE_O_TRACEFORK
    | libc::PTRACE_O_TRACEVFORK
    | libc::PTRACE_O_TRACECLONE
    | libc::PTRACE_O_EXITKILL;

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    // SAFETY: the closure makes one system call and allocates nothing. Where tracing is
    // forbidden the program still runs, and its resident size is not measured.
    unsafe {
        command.pre_exec(|| {
            libc::ptrace(libc::PTRACE_TRACEME, 0, 0_usize, 0_usize);
            Ok(())
        });
    }
    command.spawn()
}

pub fn wait(child: Child) -> io::Result<Exit> {
    let (mut cpu_before_start, mut resident_kb) = (None, None);
    loop {
        // SAFETY: all zeros is a valid `rusage`, and both pointers are to live locals.
        let (mut status, mut usage) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
        let pid = unsafe {
            libc::wait4(
                -1,
                &mut status,
                libc::__WALL | libc::__WNOTHREAD,
                &mut usage,
            )
        };
        if pid < 0 {
            return Err(io::Error::last_os_error());
        }
        let cpu = duration(usage.ru_utime) + duration(usage.ru_stime);
        if libc::WIFSTOPPED(status) {
            // The first stop ends `exec`. Until then the process was a copy of the runner.
            if cpu_before_start.is_none() {
                cpu_before_start = Some(cpu);
                // SAFETY: this request and the next take no pointer.
                unsafe { libc::ptrace(libc::PTRACE_SETOPTIONS, pid, 0_usize, OPTIONS as usize) };
            }
            if status >> 16 == libc::PTRACE_EVENT_EXIT {
                resident_kb = resident_kb.max(status_kb(pid as u32, "VmHWM:"));
            }
            let signal = match libc::WSTOPSIG(status) {
                libc::SIGTRAP | libc::SIGSTOP => 0,
                its_own => its_own,
            };
            unsafe { libc::ptrace(libc::PTRACE_CONT, pid, 0_usize, signal as usize) };
        } else if pid as u32 == child.id() {
            return Ok(Exit {
                status: ExitStatus::from_raw(status),
                cpu: Some(cpu.saturating_sub(cpu_before_start.unwrap_or_default())),
                resident_kb,
            });
        }
    }
}

pub(super) fn glance(pid: u32) -> Option<Glance> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    // After the name come the state and, 11 fields on, user and system time in hundredths.
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let hundredths = |index: usize| fields.get(index)?.parse::<u64>().ok();
    Some(Glance {
        runnable: fields[0] == "R",
        cpu: Duration::from_millis(10 * (hundredths(11)? + hundredths(12)?)),
        resident_kb: status_kb(pid, "VmRSS:").unwrap_or(0),
    })
}

fn status_kb(pid: u32, key: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    status
        .split_once(key)?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

fn duration(time: libc::timeval) -> Duration {
    Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000)
}

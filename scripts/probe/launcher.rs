//! Starts a program, waits for it, and writes down what it took.
//!
//! A process inherits its parent's peak resident size, so the parent must be small, and the runner
//! is not. This one also adopts every orphan, so that no descendant escapes the runner's guards or
//! outlives the run. Nothing is traced: signals, threads and sanitizers work as they do anywhere.
//!
//! Its arguments are the file to write, the stack in KB, settings of the form `A=1 B=2`, and then
//! the program's own words.

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() -> std::io::Result<()> {
    let arguments: Vec<std::ffi::OsString> = std::env::args_os().collect();
    let [_, report, stack_kb, settings, program, words @ ..] = &arguments[..] else {
        return Err(std::io::ErrorKind::InvalidInput.into());
    };
    // They are not in our own environment, since the probe must not be preloaded here.
    let settings = settings.to_string_lossy();
    let environment = settings.split(' ').filter_map(|pair| pair.split_once('='));
    let mut command = std::process::Command::new(program);
    command.args(words).envs(environment);
    let figures = linux::launch(command, stack_kb.to_string_lossy().parse().unwrap_or(0));
    std::fs::write(report, figures.unwrap_or_else(|error| error.to_string()))
}

#[cfg(target_os = "linux")]
mod linux {
    use std::ffi::{c_int, c_long, c_ulong};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::{fs, io, process, ptr};

    const PR_SET_PDEATHSIG: c_int = 1;
    const PR_SET_CHILD_SUBREAPER: c_int = 36;
    const RLIMIT_STACK: c_int = 3;
    const RLIMIT_CORE: c_int = 4;
    const RUSAGE_CHILDREN: c_int = -1;
    const SIGKILL: c_int = 9;
    const SIG_DFL: usize = 0;
    const WNOHANG: c_int = 1;

    unsafe extern "C" {
        fn prctl(option: c_int, ...) -> c_int;
        fn getrlimit(resource: c_int, soft_and_hard: *mut [c_ulong; 2]) -> c_int;
        fn setrlimit(resource: c_int, soft_and_hard: *const [c_ulong; 2]) -> c_int;
        fn signal(number: c_int, handler: usize) -> usize;
        fn waitpid(pid: c_int, status: *mut c_int, options: c_int) -> c_int;
        fn getrusage(who: c_int, usage: *mut [c_long; 40]) -> c_int;
        safe fn kill(pid: c_int, signal: c_int) -> c_int;
    }

    /// Returns the wait status, the CPU time in microseconds and the peak resident size.
    pub fn launch(mut command: process::Command, stack_kb: c_ulong) -> io::Result<String> {
        let mut usage = [0; 40];
        // SAFETY: this process has one thread, and each pointer is null or to a live local.
        let status = unsafe {
            let die_with_parent = || {
                prctl(PR_SET_PDEATHSIG, SIGKILL as c_ulong);
                Ok(())
            };
            die_with_parent()?;
            prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong);
            for (resource, wanted) in [(RLIMIT_STACK, stack_kb << 10), (RLIMIT_CORE, 0)] {
                let mut limits = [0; 2];
                getrlimit(resource, &mut limits);
                setrlimit(resource, &[wanted.min(limits[1]), limits[1]]);
            }
            // A signal that the user's shell ignores must still kill the program.
            for number in 1..32 {
                signal(number, SIG_DFL);
            }
            let status = command
                .process_group(0)
                .pre_exec(die_with_parent)
                .status()?;
            while waitpid(-1, ptr::null_mut(), WNOHANG) >= 0 {
                kill_children()?;
            }
            getrusage(RUSAGE_CHILDREN, &mut usage);
            status
        };
        let [user, user_micros, system, system_micros, resident_kb, ..] = usage;
        let micros = (user + system) * 1_000_000 + user_micros + system_micros;
        Ok(format!("{} {micros} {resident_kb}", status.into_raw()))
    }

    /// Their own children then become ours.
    fn kill_children() -> io::Result<()> {
        let own = format!("\nPPid:\t{}\n", process::id());
        for entry in fs::read_dir("/proc")?.flatten() {
            let status = fs::read(entry.path().join("status")).unwrap_or_default();
            if let Ok(pid) = entry.file_name().to_string_lossy().parse()
                && String::from_utf8_lossy(&status).contains(&own)
            {
                kill(pid, SIGKILL);
            }
        }
        Ok(())
    }
}

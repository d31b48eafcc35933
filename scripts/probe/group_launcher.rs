//! Starts one program on any Unix, and tells what it took. Linux has `launcher.rs`, which does more.
//!
//! A process may inherit its parent's peak resident size, so the parent must be small. The runner
//! is too large for that.
//!
//! The runner makes this launcher the leader of a new process group, which the program joins. The
//! arguments are the number of an open socket, and then the program and its arguments. The program
//! inherits the streams, the folder and the environment.
//!
//! The launcher stops the program when the runner closes the socket, or is killed. Once the program
//! has ended, the launcher writes a line of figures or an error there, and kills the whole group.

fn main() {
    #[cfg(unix)]
    unix::serve();
}

#[cfg(unix)]
mod unix {
    use std::ffi::{OsString, c_int, c_long};
    use std::io::{self, Read, Write};
    use std::os::{fd::FromRawFd, unix::net::UnixStream};
    use std::{env, process, thread};

    const SIGKILL: c_int = 9;

    #[cfg(target_vendor = "apple")]
    type Micros = c_int;
    #[cfg(not(target_vendor = "apple"))]
    type Micros = c_long;

    /// macOS gives the peak resident size in bytes, and the others in KB.
    const UNITS_IN_A_KB: c_long = if cfg!(target_vendor = "apple") {
        1024
    } else {
        1
    };

    /// C's `struct timeval`.
    #[repr(C)]
    #[derive(Default)]
    struct Time {
        seconds: c_long,
        micros: Micros,
    }

    /// C's `struct rusage`, with room to spare.
    #[repr(C)]
    #[derive(Default)]
    struct Usage {
        user: Time,
        system: Time,
        peak_resident: c_long,
        others: [c_long; 32],
    }

    // SAFETY: `kill` takes no pointer, and `wait4` writes only within the two references.
    unsafe extern "C" {
        safe fn kill(pid: c_int, signal: c_int) -> c_int;
        safe fn wait4(pid: c_int, status: &mut c_int, how: c_int, usage: &mut Usage) -> c_int;
    }

    pub fn serve() {
        let arguments = Vec::from_iter(env::args_os().skip(1));
        let number = arguments[0].to_string_lossy().parse();
        // SAFETY: the runner has left this socket open for us, and nothing else owns it.
        let inherited = unsafe { UnixStream::from_raw_fd(number.expect("a file descriptor")) };
        // Unlike the original, a copy is not passed on to the program.
        let mut runner = inherited.try_clone().expect("a copy of the socket");
        drop(inherited);

        let reply = launch(&arguments[1..], &runner).unwrap_or_else(|error| error.to_string());
        // The write fails if the runner has been killed. The group must end all the same.
        writeln!(runner, "{reply}").ok();
        kill(-(process::id() as c_int), SIGKILL);
    }

    /// Returns the wait status, the CPU time in microseconds and the peak resident size in KB.
    fn launch(words: &[OsString], runner: &UnixStream) -> io::Result<String> {
        let mut runner = runner.try_clone()?;
        let pid = process::Command::new(&words[0])
            .args(&words[1..])
            .spawn()?
            .id() as c_int;
        thread::spawn(move || {
            runner.read_to_end(&mut Vec::new()).ok();
            kill(pid, SIGKILL);
        });
        let mut status = 0;
        let mut usage = Usage::default();
        if wait4(pid, &mut status, 0, &mut usage) < 0 {
            return Err(io::Error::last_os_error());
        }
        let micros = |time: Time| time.seconds as u64 * 1_000_000 + time.micros as u64;
        let cpu = micros(usage.user) + micros(usage.system);
        let peak_kb = usage.peak_resident / UNITS_IN_A_KB;
        Ok(format!("{status} {cpu} {peak_kb}"))
    }
}

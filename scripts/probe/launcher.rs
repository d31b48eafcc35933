//! Starts programs, one after another, and tells what each took.
//!
//! A process inherits its parent's peak resident size, so the parent must be small. The runner is
//! too large for that. The launcher also adopts every orphan, so that no descendant escapes the
//! limits or outlives the run.
//!
//! The launcher's argument, if it has one, is the number of an open Landlock ruleset. Each program
//! is then confined by that ruleset. The launcher itself stays free.
//!
//! A request is a number of fields and then those fields, each ended by a null byte:
//! 1. the paths of the standard input, output and error;
//! 2. the folder to run in;
//! 3. all the variables, each as `A=1`, and then `--`;
//! 4. the program and its arguments.
//!
//! The reply is the line `started`, and then a line of figures. An error takes the place of either.

fn main() {
    #[cfg(target_os = "linux")]
    linux::serve();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::ffi::{OsStr, OsString, c_int, c_long, c_ulong};
    use std::fs::{self, File};
    use std::io::{self, BufRead};
    use std::os::unix::{ffi::OsStrExt, ffi::OsStringExt, process::CommandExt};
    use std::process::{self, Command};

    const PR_SET_PDEATHSIG: c_int = 1;
    const PR_SET_CHILD_SUBREAPER: c_int = 36;
    const PR_SET_NO_NEW_PRIVS: c_int = 38;
    const LANDLOCK_RESTRICT_SELF: c_long = 446;
    const F_SETFD: c_int = 2;
    const FD_CLOEXEC: c_int = 1;
    const F_SETFL: c_int = 4;
    const F_SETOWN: c_int = 8;
    const O_ASYNC: c_int = 0x2000;
    const SIGKILL: c_int = 9;
    const WNOHANG: c_int = 1;

    // SAFETY: `kill` takes no pointer, and `wait4` writes only within the two references.
    unsafe extern "C" {
        fn prctl(option: c_int, ...) -> c_int;
        fn fcntl(file: c_int, action: c_int, ...) -> c_int;
        fn syscall(number: c_long, ...) -> c_long;
        safe fn kill(pid: c_int, signal: c_int) -> c_int;
        safe fn wait4(
            pid: c_int,
            status: &mut c_int,
            how: c_int,
            usage: &mut [c_long; 40],
        ) -> c_int;
    }

    pub fn serve() {
        // If the runner is killed, its end of our standard error closes. The two `fcntl` calls
        // then make the kernel send SIGIO, which ends the launcher even while a program runs.
        // SAFETY: these calls take numbers, not pointers.
        unsafe {
            prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong);
            fcntl(2, F_SETOWN, process::id());
            fcntl(2, F_SETFL, O_ASYNC);
        }
        let argument = std::env::args().nth(1);
        let ruleset = argument.map(|number| number.parse().expect("a file descriptor"));
        if let Some(ruleset) = ruleset {
            // SAFETY: this call takes numbers, not pointers.
            unsafe { fcntl(ruleset, F_SETFD, FD_CLOEXEC) };
        }
        let mut fields = io::stdin().lock().split(0).map_while(Result::ok);
        while let Some(count) = fields.next() {
            let count = String::from_utf8_lossy(&count).parse().unwrap_or(0);
            let request = Vec::from_iter(fields.by_ref().take(count).map(OsString::from_vec));
            if let Err(error) = command(&request, ruleset).and_then(launch) {
                println!("{error}");
            }
        }
    }

    fn command(request: &[OsString], ruleset: Option<c_int>) -> io::Result<Command> {
        let mut halves = request.splitn(2, |field| field == "--");
        let (Some([stdin, stdout, stderr, folder, variables @ ..]), Some([program, words @ ..])) =
            (halves.next(), halves.next())
        else {
            return Err(io::ErrorKind::InvalidInput.into());
        };
        let mut command = Command::new(program);
        command.args(words).current_dir(folder).process_group(0);
        command.stdin(File::open(stdin)?);
        command.stdout(File::create(stdout)?);
        command.stderr(File::create(stderr)?);
        command.env_clear();
        for variable in variables {
            let mut parts = variable.as_bytes().splitn(2, |&byte| byte == b'=');
            let mut part = || OsStr::from_bytes(parts.next().unwrap_or_default());
            command.env(part(), part());
        }
        // SAFETY: `prepare` only makes system calls.
        unsafe { command.pre_exec(move || prepare(ruleset)) };
        Ok(command)
    }

    /// Runs in the new process, just before the program starts. After an error, it does not start.
    fn prepare(ruleset: Option<c_int>) -> io::Result<()> {
        const ONE: c_ulong = 1;
        const ZERO: c_ulong = 0;
        // SAFETY: these calls take numbers, not pointers.
        unsafe {
            prctl(PR_SET_PDEATHSIG, SIGKILL as c_ulong);
            if let Some(ruleset) = ruleset {
                prctl(PR_SET_NO_NEW_PRIVS, ONE, ZERO, ZERO, ZERO);
                if syscall(LANDLOCK_RESTRICT_SELF, ruleset as c_long, ZERO) != 0 {
                    return Err(io::Error::last_os_error());
                }
            }
        }
        Ok(())
    }

    /// Prints the wait status, the CPU time in microseconds and the peak resident size.
    /// `command` holds both outputs open until then, so their end tells the runner to read.
    fn launch(mut command: Command) -> io::Result<()> {
        let pid = command.spawn()?.id() as c_int;
        println!("started");
        let mut status = 0;
        let mut usage = [0; 40];
        let mut micros = 0;
        let mut peak_kb = 0;
        let mut ended = wait4(pid, &mut status, 0, &mut usage);
        while ended >= 0 {
            if ended == 0 {
                kill_children()?;
            } else {
                let [user, user_micros, system, system_micros, resident_kb, ..] = usage;
                micros += (user + system) * 1_000_000 + user_micros + system_micros;
                peak_kb = resident_kb.max(peak_kb);
            }
            ended = wait4(-1, &mut 0, WNOHANG, &mut usage);
        }
        println!("{status} {micros} {peak_kb}");
        Ok(())
    }

    /// The children of a killed process become ours, so the next call reaches them.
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

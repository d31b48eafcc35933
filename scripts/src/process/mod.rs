//! Runs a program on one input, and stops it if it runs away.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod system;

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{ffi::OsString, thread, time::Duration};

pub enum Program {
    /// Built by us from Rust, and held to the budgets.
    Rust(PathBuf),
    /// Anything else. It runs where the user stands.
    Command {
        words: Vec<OsString>,
        timeout: Duration,
        unset: &'static [&'static str],
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Feed {
    File,
    Pipe,
}

/// Why a program was stopped.
#[derive(Clone, Copy)]
pub enum Stop {
    Cpu(Duration),
    Wall(Duration),
    Resident(u64),
    Output(u64),
}

pub struct Exit {
    pub status: ExitStatus,
    pub cpu: Option<Duration>,
    pub resident_kb: Option<u64>,
}

pub struct Run {
    pub exit: Exit,
    pub stop: Option<Stop>,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

/// A running program at one instant.
struct Glance {
    runnable: bool,
    cpu: Duration,
    resident_kb: u64,
}

pub struct Job<'a> {
    pub program: &'a Program,
    pub input: &'a str,
    pub feed: Feed,
    /// The CPU time after which a Rust program is stopped.
    pub cpu_limit: Duration,
    /// A Rust program is stopped far above this budget, before it can exhaust the machine.
    pub memory_kb: u64,
}

const TICK: Duration = Duration::from_millis(10);
const ASLEEP_LIMIT: Duration = Duration::from_secs(3);
const OUTPUT_LIMIT: u64 = 32 << 20;
const RUST_HEADROOM_KB: u64 = 128 << 10;
const COMMAND_RESIDENT_LIMIT_KB: u64 = 4 << 20;

/// The process ids of the programs that run now.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A program has a process group of its own, so the terminal's Ctrl-C does not reach it.
pub fn stop_programs_on_interrupt() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        let running = running();
        running.iter().copied().for_each(kill_group);
        std::process::exit(130);
    })?)
}

fn kill_group(pid: u32) {
    #[cfg(unix)]
    // SAFETY: `killpg` takes no pointer.
    unsafe {
        libc::killpg(pid as i32, libc::SIGKILL)
    };
    #[cfg(windows)]
    Command::new("taskkill")
        .args(["/F", "/T", "/PID", &pid.to_string()])
        .output()
        .ok();
}

impl Job<'_> {
    /// Runs in an empty folder. Output goes to files there, which unlike pipes never fill up.
    pub fn run(&self, folder: &Path, environment: &[(&str, &str)]) -> Result<Run> {
        let mut command = self.command(folder)?;
        command
            .env("RUST_BACKTRACE", "0")
            .envs(environment.iter().copied());
        let outputs = ["stdout", "stderr"].map(|name| folder.join(name));
        command
            .stdout(File::create(&outputs[0])?)
            .stderr(File::create(&outputs[1])?);
        let piped = (self.feed == Feed::Pipe).then(|| self.input.to_owned());
        let (pid, ended) = start(command, piped)?;
        let (mut stop, mut waited) = (None, Duration::ZERO);
        let exit = loop {
            match ended.recv_timeout(TICK) {
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                exit => break exit?,
            }
            stop = stop
                .or(too_much(&outputs))
                .or(self.overrun(pid, &mut waited));
            if stop.is_some() {
                kill_group(pid);
            }
        };
        // Its children may still be there.
        kill_group(pid);
        running().retain(|&other| other != pid);
        Ok(Run {
            exit: exit?,
            stop: stop.or(too_much(&outputs)),
            stdout: read_capped(&outputs[0])?,
            stderr: String::from_utf8_lossy(&read_capped(&outputs[1])?).into(),
        })
    }

    fn command(&self, folder: &Path) -> Result<Command> {
        let mut command;
        match self.program {
            Program::Rust(path) => {
                command = Command::new(path);
                // Cargo sets this path, and searching it would add to every start-up.
                command.current_dir(folder).env_remove("LD_LIBRARY_PATH");
            }
            Program::Command { words, unset, .. } => {
                command = Command::new(&words[0]);
                command.args(&words[1..]);
                for variable in *unset {
                    command.env_remove(variable);
                }
            }
        }
        command.stdin(Stdio::piped());
        if self.feed == Feed::File {
            fs::write(folder.join("stdin"), self.input)?;
            command.stdin(File::open(folder.join("stdin"))?);
        }
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(command)
    }

    /// Called once a tick. A Rust program that only waits for a processor is not charged wall
    /// time, so that a busy machine cannot fail it.
    fn overrun(&self, pid: u32, waited: &mut Duration) -> Option<Stop> {
        let glance = system::glance(pid);
        let (is_rust, wall_limit, resident_limit) = match self.program {
            Program::Rust(_) => (true, ASLEEP_LIMIT, self.memory_kb + RUST_HEADROOM_KB),
            Program::Command { timeout, .. } => (false, *timeout, COMMAND_RESIDENT_LIMIT_KB),
        };
        match glance {
            Some(now) if now.resident_kb > resident_limit => {
                return Some(Stop::Resident(resident_limit));
            }
            Some(now) if is_rust && now.cpu > self.cpu_limit => {
                return Some(Stop::Cpu(self.cpu_limit));
            }
            Some(now) if is_rust && now.runnable => {}
            _ => *waited += TICK,
        }
        (*waited > wall_limit).then_some(Stop::Wall(wall_limit))
    }
}

/// Returns the program's process id, and where its exit will arrive. It gets a thread of its own,
/// because the thread that starts a traced program must be the one that waits for it.
fn start(mut command: Command, piped: Option<String>) -> Result<(u32, Receiver<io::Result<Exit>>)> {
    let name = command.get_program().display().to_string();
    let (send_start, started) = mpsc::channel();
    let (send_exit, ended) = mpsc::channel();
    thread::spawn(move || {
        let mut child = match system::spawn(&mut command) {
            Ok(child) => child,
            Err(error) => return send_start.send(Err(error)).ok(),
        };
        running().push(child.id());
        send_start.send(Ok(child.id())).ok();
        if let (Some(mut pipe), Some(input)) = (child.stdin.take(), piped) {
            // The write fails if the program ends without reading, which it may.
            thread::spawn(move || pipe.write_all(input.as_bytes()).ok());
        }
        send_exit.send(system::wait(child)).ok()
    });
    let pid = started
        .recv()?
        .with_context(|| format!("cannot run `{name}`"))?;
    Ok((pid, ended))
}

fn too_much(outputs: &[PathBuf]) -> Option<Stop> {
    let over = |path| fs::metadata(path).is_ok_and(|file| file.len() > OUTPUT_LIMIT);
    outputs
        .iter()
        .any(over)
        .then_some(Stop::Output(OUTPUT_LIMIT))
}

fn read_capped(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(OUTPUT_LIMIT)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

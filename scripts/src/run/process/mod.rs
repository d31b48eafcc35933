//! Runs a program on one input, and stops it if it goes far past a limit.

#[cfg(target_os = "linux")]
mod linux;
mod platform;
mod streams;
#[cfg(unix)]
mod unix;

use super::parallel::Cancel;
use crate::compile::{compiler::without_folder, program::Program, store::Store};
use crate::model::case::Feed;
use crate::model::outcome::{Clock, Run, Stop};
use anyhow::{Context, Result, ensure};
pub use platform::Platform;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};
use streams::{Handle, Streams};

/// How often a running program is looked at. Most runs end before the first look.
const TICK: Duration = Duration::from_millis(80);
/// Every pipe can hold this many bytes, so writing them never blocks.
const PIPE_BYTES: usize = 4096;
/// A program may wait at least this long without using the processor.
pub const LEAST_WAIT: Duration = Duration::from_secs(3);

/// When a program is stopped.
#[derive(Clone, Copy)]
pub struct Guard {
    /// The CPU clock does not count waiting for a processor. So a busy machine fails no program.
    pub clock: Clock,
    pub time: Duration,
    pub resident_kb: u64,
    pub output_kb: u64,
    pub stack_kb: u64,
}

pub struct Job<'a> {
    pub program: &'a Program,
    pub input: &'a str,
    pub feed: Feed,
    pub guard: Guard,
    /// A job that is cancelled ends with an error.
    pub cancel: Cancel<'a>,
}

/// A program and all its descendants, at one instant.
struct Glance {
    awake: bool,
    cpu: Duration,
    resident_kb: u64,
}

struct Exit {
    status: ExitStatus,
    cpu: Option<Duration>,
    resident_kb: Option<u64>,
}

impl Job<'_> {
    pub fn run(&self, store: &Store) -> Result<Run> {
        let idle = store.idle_folders.lock().unwrap().pop();
        let folder = idle.map_or_else(|| store.scratch(), Ok)?;
        let run = self.run_in(store, folder.path(), &[]);
        // The next run can have this folder, if the program has left it empty.
        if folder
            .path()
            .read_dir()
            .is_ok_and(|files| files.count() == 0)
        {
            store.idle_folders.lock().unwrap().push(folder);
        }
        run
    }

    /// Runs the program in this scratch folder, with these variables added to its environment.
    pub fn run_in(
        &self,
        store: &Store,
        folder: &Path,
        environment: &[(&str, &str)],
    ) -> Result<Run> {
        let (platform, stack_kb) = (Platform::current(), self.guard.stack_kb);
        let command = self.command(folder, environment);
        let (stdout, stderr) = (streams::channel()?, streams::channel()?);
        let mut streams = Streams {
            printed: Default::default(),
            readers: [stdout.0, stderr.0],
            ended: [false; 2],
            limit_kb: self.guard.output_kb,
        };
        let handles = [self.stdin(folder)?, stdout.1, stderr.1];
        let cannot_run = || format!("cannot run `{}`", self.program.words[0].display());
        let start = Instant::now();
        let child = platform.start(store, command, stack_kb, handles);
        let mut child = child.with_context(cannot_run)?;
        let (exit, mut stop) = self
            .watch(&mut child, &mut streams)
            .with_context(cannot_run)?;
        #[cfg(target_os = "linux")]
        if platform == Platform::Linux {
            store.idle_launchers(stack_kb, |idle| idle.push(child));
        }
        let wall = start.elapsed();
        ensure!(!(self.cancel)(), "the run was cancelled");

        streams.finish();
        if streams.are_full() {
            stop.get_or_insert(Stop::Output(self.guard.output_kb));
        }
        let [stdout, stderr] = streams.printed;
        let mut stderr = String::from_utf8_lossy(&stderr).into_owned();
        if let Some((_, folder)) = &self.program.source {
            stderr = without_folder(&stderr, folder);
        }
        Ok(Run {
            status: exit.status,
            time: exit.cpu.unwrap_or(wall),
            resident_kb: exit.resident_kb,
            stop,
            stderr,
            stdout: platform.with_plain_line_ends(stdout),
        })
    }

    fn command(&self, folder: &Path, environment: &[(&str, &str)]) -> Command {
        let mut command = Command::new(&self.program.words[0]);
        command.args(&self.program.words[1..]);
        command.env("RUST_BACKTRACE", "0");
        command.envs(environment.iter().copied());
        if !self.program.is_users_command {
            command.current_dir(folder);
            // Cargo sets the library path, and searching it would add to every start-up. A judge's
            // Node.js has no flags, and extra certificates only slow its start.
            for variable in ["LD_LIBRARY_PATH", "NODE_OPTIONS", "NODE_EXTRA_CA_CERTS"] {
                command.env_remove(variable);
            }
        }
        command
    }

    fn stdin(&self, folder: &Path) -> Result<Handle> {
        if self.feed == Feed::File {
            let mut file = tempfile::tempfile_in(folder)?;
            file.write_all(self.input.as_bytes())?;
            file.rewind()?;
            return Ok(file.into());
        }
        let ((end, mut pipe), input) = (io::pipe()?, self.input.to_owned());
        // A program may end without reading its input, so a failed write is not an error.
        let mut feed = move || drop(pipe.write_all(input.as_bytes()));
        if self.input.len() <= PIPE_BYTES {
            feed();
        } else {
            thread::spawn(feed);
        }
        Ok(end.into())
    }

    fn watch(&self, child: &mut Child, streams: &mut Streams) -> Result<(Exit, Option<Stop>)> {
        let (platform, start) = (Platform::current(), Instant::now());
        let (mut last_glance, mut asleep, mut stop) = (start, Duration::ZERO, None);
        loop {
            let outputs_ended = !streams.read_some(TICK);
            if let Some(exit) = platform.try_wait(child, outputs_ended)? {
                return Ok((exit, stop));
            }
            if outputs_ended {
                // The outputs end an instant before a program can be waited for.
                thread::sleep((start.elapsed() / 16).min(TICK / 16));
            }
            if last_glance.elapsed() < TICK {
                continue;
            }
            let glance = platform.glance(child);
            if glance.as_ref().is_some_and(|glance| !glance.awake) {
                asleep += last_glance.elapsed();
            }
            last_glance = Instant::now();
            if stop.is_none() {
                stop = self.guard.reason_to_stop(glance, start.elapsed(), asleep);
            }
            if stop.is_some() || streams.are_full() || (self.cancel)() {
                platform.stop(child);
            }
        }
    }
}

impl Guard {
    fn reason_to_stop(
        &self,
        glance: Option<Glance>,
        wall: Duration,
        asleep: Duration,
    ) -> Option<Stop> {
        let longest_wait = self.time.max(LEAST_WAIT);
        match (glance, self.clock) {
            (Some(now), _) if now.resident_kb > self.resident_kb => {
                Some(Stop::Resident(self.resident_kb))
            }
            (_, Clock::Wall) if wall > self.time => Some(Stop::Wall(self.time)),
            (Some(now), Clock::Cpu) if now.cpu > self.time => Some(Stop::Cpu(self.time)),
            (Some(_), Clock::Cpu) if asleep > longest_wait => Some(Stop::Wall(longest_wait)),
            // This system cannot show a running program's CPU time. Use the wall time, with a
            // margin.
            (None, Clock::Cpu) if wall > self.time + LEAST_WAIT => {
                Some(Stop::Wall(self.time + LEAST_WAIT))
            }
            _ => None,
        }
    }
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// On Ctrl-C, stops all that the runner has started, and removes its temporary folder.
pub fn clean_up_on_interrupt(temporary: PathBuf) -> Result<()> {
    Ok(ctrlc::set_handler(move || {
        INTERRUPTED.store(true, SeqCst);
        // Other threads still run, and may start a program or write a file meanwhile.
        for _ in 0..100 {
            platform::stop_everything();
            std::fs::remove_dir_all(&temporary).ok();
            if !temporary.exists() {
                break;
            }
        }
        platform::stop_everything();
        std::process::exit(130);
    })?)
}

/// After Ctrl-C, blocks this thread. It then reports no failure, and the clean-up ends the runner.
pub fn wait_if_interrupted() {
    while INTERRUPTED.load(SeqCst) {
        thread::park();
    }
}

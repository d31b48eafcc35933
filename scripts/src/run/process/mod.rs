//! Runs a program on one input, and stops it if it runs away.

#[cfg(target_os = "linux")]
mod linux;
mod platform;
mod streams;
#[cfg(unix)]
mod unix;

use super::parallel::Cancel;
use crate::build::{program::Program, store::Store};
use crate::model::case::Feed;
use crate::model::outcome::{Clock, Run, Stop};
use anyhow::{Context, Result, ensure};
use fs_err::{self as fs, File};
pub use platform::Platform;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{io::Write, thread};
use streams::Streams;

/// Most runs end before the first look at them.
const TICK: Duration = Duration::from_millis(80);
const LEAST_WAIT: Duration = Duration::from_secs(3);

/// When a program is stopped.
#[derive(Clone, Copy)]
pub struct Guard {
    /// On the CPU clock, waiting for a processor is free, so a busy machine cannot fail a program.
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
        self.run_in(store, store.scratch()?.path(), &[])
    }

    /// `folder` is a scratch one, for the program to run in.
    pub fn run_in(
        &self,
        store: &Store,
        folder: &Path,
        environment: &[(&str, &str)],
    ) -> Result<Run> {
        let environment = [&[("RUST_BACKTRACE", "0")], environment].concat();
        let (words, stack_kb) = (&self.program.words, self.guard.stack_kb);
        let platform = Platform::current();
        let command = platform.command(store, words, &environment, stack_kb, folder)?;
        let cannot_run = || format!("cannot run `{}`", self.program.words[0].display());
        let start = Instant::now();
        let mut child = self.start(command, folder).with_context(cannot_run)?;
        let mut streams = Streams::of(&mut child, self.guard.output_kb);
        let watched = self.watch(&mut child, &mut streams, folder);
        let (exit, mut stop) = watched.with_context(cannot_run)?;
        let wall = start.elapsed();
        ensure!(!(self.cancel)(), "the run was cancelled");

        streams.finish();
        if streams.are_full() {
            stop.get_or_insert(Stop::Output(self.guard.output_kb));
        }
        let stderr = String::from_utf8_lossy(&streams.stderr);
        Ok(Run {
            status: exit.status,
            clock: platform.clock(),
            time: exit.cpu.unwrap_or(wall),
            resident_kb: exit.resident_kb,
            stop,
            stderr: self.program.tidied(&stderr),
            stdout: platform.with_plain_line_ends(streams.stdout),
        })
    }

    fn start(&self, mut command: Command, folder: &Path) -> Result<Child> {
        if !self.program.is_users_command {
            command.current_dir(folder);
            // Cargo sets the library path, and searching it would add to every start-up. A judge's
            // Node.js has no flags, and extra certificates only slow its start.
            for variable in ["LD_LIBRARY_PATH", "NODE_OPTIONS", "NODE_EXTRA_CA_CERTS"] {
                command.env_remove(variable);
            }
        }
        // A program may open `/dev/stdout` again, which would empty a file but not a pipe.
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        match self.feed {
            Feed::Pipe => command.stdin(Stdio::piped()),
            Feed::File => {
                fs::write(folder.join("stdin"), self.input)?;
                command.stdin(File::open(folder.join("stdin"))?.into_file())
            }
        };
        let mut child = command.spawn()?;
        if let Some(mut pipe) = child.stdin.take() {
            let input = self.input.to_owned();
            // The write fails if the program ends without reading, which it may.
            thread::spawn(move || pipe.write_all(input.as_bytes()).ok());
        }
        Ok(child)
    }

    fn watch(
        &self,
        child: &mut Child,
        streams: &mut Streams,
        folder: &Path,
    ) -> Result<(Exit, Option<Stop>)> {
        let (platform, start) = (Platform::current(), Instant::now());
        let (mut last_glance, mut asleep, mut stop) = (start, Duration::ZERO, None);
        loop {
            if !streams.read_some(TICK) {
                // The streams close an instant before a program can be waited for.
                thread::sleep((start.elapsed() / 16).min(TICK / 16));
            }
            if let Some(exit) = platform.try_wait(child, folder)? {
                return Ok((exit, stop));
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
            // With no view of a running program, the wall clock has to do, with some slack.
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
            fs::remove_dir_all(&temporary).ok();
            if !temporary.exists() {
                break;
            }
        }
        platform::stop_everything();
        std::process::exit(130);
    })?)
}

/// What fails because of Ctrl-C is no news, and must not end the runner before the clean-up does.
pub fn wait_if_interrupted() {
    while INTERRUPTED.load(SeqCst) {
        thread::park();
    }
}

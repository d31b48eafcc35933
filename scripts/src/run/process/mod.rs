//! Runs a program on one input, and stops it if it runs away.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod system;

use super::parallel::GiveUp;
use crate::build::program::Program;
use crate::model::case::Feed;
use crate::model::outcome::{Run, Stop};
use anyhow::{Context, Result};
use fs_err::{self as fs, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{ffi::OsString, fmt, thread};
pub use system::launch_if_asked;

const TICK: Duration = Duration::from_millis(25);
const ASLEEP_LIMIT: Duration = Duration::from_secs(3);

/// When a program is stopped.
#[derive(Clone, Copy)]
pub struct Guard {
    pub time: Clock,
    pub resident_kb: u64,
    pub output_kb: u64,
    pub stack_kb: u64,
}

#[derive(Clone, Copy)]
pub enum Clock {
    /// Waiting for a processor is free, so that a busy machine cannot fail a program.
    Cpu(Duration),
    Wall(Duration),
}

pub struct Job<'a> {
    pub program: &'a Program,
    pub input: &'a str,
    pub feed: Feed,
    pub guard: Guard,
    pub give_up: GiveUp<'a>,
}

/// The error of a job that was given up.
#[derive(Debug)]
pub struct GivenUp;

impl fmt::Display for GivenUp {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the run was given up")
    }
}

impl std::error::Error for GivenUp {}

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
    /// Runs in an empty folder. Output goes to files there, which unlike pipes never fill up.
    pub fn run(&self, folder: &Path, environment: &[(&str, &str)]) -> Result<Run> {
        anyhow::ensure!(!(self.give_up)(), GivenUp);
        // Cargo sets the library path, and searching it would add to every start-up. A judge's
        // Node.js has no flags, and extra certificates only slow its start.
        let (words, unset): (Vec<OsString>, &[&str]) = match self.program {
            Program::Rust(path) => (vec![path.into()], &["LD_LIBRARY_PATH"]),
            Program::Other { words, .. } => {
                (words.clone(), &["NODE_OPTIONS", "NODE_EXTRA_CA_CERTS"])
            }
            Program::Command(words) => (words.clone(), &[]),
        };
        let environment = [&[("RUST_BACKTRACE", "0")], environment].concat();
        let mut command = system::command(&words, &environment, self.guard.stack_kb, folder);
        if !matches!(self.program, Program::Command(_)) {
            command.current_dir(folder);
        }
        for variable in unset {
            command.env_remove(variable);
        }
        let outputs = ["stdout", "stderr"].map(|name| folder.join(name));
        command
            .stdout(File::create(&outputs[0])?.into_file())
            .stderr(File::create(&outputs[1])?.into_file());
        command.stdin(Stdio::piped());
        if self.feed == Feed::File {
            fs::write(folder.join("stdin"), self.input)?;
            command.stdin(File::open(folder.join("stdin"))?.into_file());
        }
        let cannot_run = || format!("cannot run `{}`", words[0].display());
        let mut child = command.spawn().with_context(cannot_run)?;
        if let Some(mut pipe) = child.stdin.take() {
            let input = self.input.to_owned();
            // The write fails if the program ends without reading, which it may.
            thread::spawn(move || pipe.write_all(input.as_bytes()).ok());
        }
        let (status, stop) = self.watch(&mut child, &outputs)?;
        let Exit {
            status,
            cpu,
            resident_kb,
        } = system::exit(status, folder).with_context(cannot_run)?;
        let [stdout, stderr] = outputs.each_ref().map(|path| -> Result<Vec<u8>> {
            let mut bytes = Vec::new();
            File::open(path)?
                .take(self.guard.output_kb << 10)
                .read_to_end(&mut bytes)?;
            Ok(bytes)
        });
        let stderr = self
            .program
            .tidied(String::from_utf8_lossy(&stderr?).into());
        Ok(Run {
            status,
            cpu,
            resident_kb,
            stop: stop.or(self.too_much(&outputs)),
            stdout: stdout?,
            stderr,
        })
    }

    fn watch(&self, child: &mut Child, outputs: &[PathBuf]) -> Result<(ExitStatus, Option<Stop>)> {
        let (start, mut stop, mut given_up) = (Instant::now(), None, false);
        let (mut last_glance, mut asleep) = (start, Duration::ZERO);
        loop {
            // Short naps at first, since most programs end within a millisecond.
            thread::sleep((start.elapsed() / 16).clamp(Duration::from_micros(100), TICK / 5));
            if let Some(status) = child.try_wait()? {
                anyhow::ensure!(!given_up, GivenUp);
                return Ok((status, stop));
            }
            if last_glance.elapsed() < TICK {
                continue;
            }
            let now = system::glance(child);
            if !now.as_ref().is_some_and(|now| now.awake) {
                asleep += last_glance.elapsed();
            }
            last_glance = Instant::now();
            let Guard {
                time, resident_kb, ..
            } = self.guard;
            stop = stop.or(self.too_much(outputs)).or(match (now, time) {
                (Some(now), _) if now.resident_kb > resident_kb => {
                    Some(Stop::Resident(resident_kb))
                }
                (Some(now), Clock::Cpu(limit)) if now.cpu > limit => Some(Stop::Cpu(limit)),
                (Some(_), Clock::Cpu(_)) if asleep > ASLEEP_LIMIT => Some(Stop::Wall(ASLEEP_LIMIT)),
                (None, Clock::Cpu(limit)) if asleep > ASLEEP_LIMIT + limit => {
                    Some(Stop::Wall(ASLEEP_LIMIT + limit))
                }
                (_, Clock::Wall(limit)) if start.elapsed() > limit => Some(Stop::Wall(limit)),
                _ => None,
            });
            given_up |= (self.give_up)();
            if stop.is_some() || given_up {
                system::stop(child);
            }
        }
    }

    fn too_much(&self, outputs: &[PathBuf]) -> Option<Stop> {
        let size: u64 = outputs
            .iter()
            .flat_map(fs::metadata)
            .map(|file| file.len())
            .sum();
        (size > self.guard.output_kb << 10).then_some(Stop::Output(self.guard.output_kb))
    }
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// On Ctrl-C, stops all that the runner has started, and removes its temporary folder.
pub fn clean_up_on_interrupt(temporary: PathBuf) -> Result<()> {
    Ok(ctrlc::set_handler(move || {
        INTERRUPTED.store(true, SeqCst);
        // Other threads still run, and may start a program or write a file meanwhile.
        for _ in 0..100 {
            system::stop_everything();
            fs::remove_dir_all(&temporary).ok();
            if !temporary.exists() {
                break;
            }
        }
        system::stop_everything();
        std::process::exit(130);
    })?)
}

/// What fails because of Ctrl-C is no news, and must not end the runner before the clean-up does.
pub fn wait_if_interrupted() {
    while INTERRUPTED.load(SeqCst) {
        thread::park();
    }
}

//! Runs a program on one input, and stops it if it goes far past a limit.

#[cfg(target_os = "linux")]
mod confinement;
mod control;
mod environment;
#[cfg(unix)]
mod group;
mod interrupt;
mod launchers;
#[cfg(target_os = "linux")]
mod linux;
mod platform;
mod stopwatch;
mod streams;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use super::parallel::Cancel;
use crate::compile::{compilers::lone_file::without_folder, program::Program};
use crate::model::case::Feed;
use crate::model::outcome::{Run, Stop};
use anyhow::{Context, Result, ensure};
use control::{Exit, Process, Setup};
pub use control::{Guard, LEAST_WAIT};
pub use interrupt::{clean_up_on_interrupt, finish_despite_interrupt, wait_if_interrupted};
pub use launchers::{Launchers, Slot};
pub use platform::Platform;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::Duration;
use stopwatch::Stopwatch;
use streams::{Handle, Streams};

/// How often a running program is looked at. Most runs end before the first look.
const TICK: Duration = Duration::from_millis(80);
/// Every pipe can hold this many bytes, so writing them never blocks.
const PIPE_BYTES: usize = 4096;
pub struct Job<'a> {
    pub program: &'a Program,
    pub input: &'a str,
    pub feed: Feed,
    pub guard: Guard,
    /// A job that is cancelled ends with an error.
    pub cancel: Cancel<'a>,
}

impl Job<'_> {
    pub fn run(&self, launchers: &Launchers) -> Result<Run> {
        self.with_slot(launchers, |slot| self.run_in(slot, &[]))
    }

    /// Gives `work` a slot that suits this job, so that it can put files in the slot's folder.
    pub fn with_slot<T>(
        &self,
        launchers: &Launchers,
        work: impl FnOnce(&mut Slot) -> Result<T>,
    ) -> Result<T> {
        let setup = Setup {
            stack_kb: self.guard.stack_kb,
            is_confined: self.is_confined(),
        };
        launchers.with_slot(setup, work)
    }

    pub fn is_confined(&self) -> bool {
        self.program.role.is_confined() && Platform::current().can_confine()
    }

    /// Runs the program in this slot, with these variables added to its environment.
    pub fn run_in(&self, slot: &mut Slot, environment: &[(&str, &str)]) -> Result<Run> {
        let command = self.command(slot.folder(), environment);
        let (stdout_reader, stdout) = streams::channel()?;
        let (stderr_reader, stderr) = streams::channel()?;
        let mut streams = Streams {
            printed: Default::default(),
            readers: [stdout_reader, stderr_reader],
            ended: [false; 2],
            limit_kb: self.guard.output_kb,
        };
        let handles = [self.stdin(slot.folder())?, stdout, stderr];
        let cannot_run = || format!("cannot run `{}`", self.program.words[0].display());
        let stopwatch = Stopwatch::start();
        let process = slot.launcher.start(command, handles, self.guard);
        let ending = process.and_then(|process| self.watch(process, &mut streams, stopwatch));
        let (exit, mut stop) = ending.with_context(cannot_run)?;
        ensure!(!(self.cancel)(), "the run was cancelled");

        streams.finish();
        if streams.are_full() {
            stop.get_or_insert(Stop::Output(self.guard.output_kb));
        }
        let [stdout, stderr] = streams.printed;
        let mut stderr = String::from_utf8_lossy(&stderr).into_owned();
        if let Some((source, folder)) = &self.program.source {
            stderr = source
                .lines
                .with_own_places(&without_folder(&stderr, folder));
        }
        Ok(Run {
            status: exit.status,
            time: exit.cpu,
            resident_kb: exit.resident_kb,
            stop,
            stderr,
            stdout: streams::with_plain_line_ends(stdout),
        })
    }

    fn command(&self, folder: &Path, more: &[(&str, &str)]) -> Command {
        let mut command = Command::new(&self.program.words[0]);
        command.args(&self.program.words[1..]);
        command.env_clear();
        command.envs(environment::of(self.program.role, folder));
        command.envs(more.iter().copied());
        command.envs(self.program.environment.iter().copied());
        if !self.program.role.runs_in_place() {
            command.current_dir(folder);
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
        let (end, mut pipe) = io::pipe()?;
        let input = self.input.to_owned();
        // A program may end without reading its input, so a failed write is not an error.
        let mut feed = move || drop(pipe.write_all(input.as_bytes()));
        if self.input.len() <= PIPE_BYTES {
            feed();
        } else {
            thread::spawn(feed);
        }
        Ok(end.into())
    }

    /// Waits for the program's end. If it had to be stopped, also returns the reason.
    fn watch(
        &self,
        mut process: Box<dyn Process + '_>,
        streams: &mut Streams,
        mut stopwatch: Stopwatch,
    ) -> Result<(Exit, Option<Stop>)> {
        let mut last_snapshot = Duration::ZERO;
        let mut asleep = Duration::ZERO;
        let mut stop = None;
        loop {
            let outputs_ended = !streams.read_some(TICK);
            let wall = stopwatch.read();
            if let Some(exit) = process.try_wait(outputs_ended)? {
                return Ok((exit, stop));
            }
            if outputs_ended {
                // The outputs end an instant before a program can be waited for.
                thread::sleep((wall / 16).min(TICK / 16));
            }
            if wall - last_snapshot < TICK {
                continue;
            }
            let snapshot = process.snapshot()?;
            if !snapshot.awake {
                asleep += wall - last_snapshot;
            }
            last_snapshot = wall;
            if stop.is_none() {
                stop = self.guard.reason_to_stop(snapshot, wall, asleep);
            }
            if stop.is_some() || streams.are_full() || (self.cancel)() {
                process.stop();
            }
        }
    }
}

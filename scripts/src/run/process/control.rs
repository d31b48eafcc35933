//! What each platform must offer: a way to start a program, to look at it and to stop it.

use super::streams::Handle;
use crate::model::outcome::{Clock, Stop};
use anyhow::Result;
use std::process::{Command, ExitStatus};
use std::time::Duration;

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

/// What a launcher gives to every program that it starts.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Setup {
    pub stack_kb: u64,
    pub is_confined: bool,
}

/// A program and all its descendants, at one instant.
pub(super) struct Snapshot {
    pub awake: bool,
    pub cpu: Duration,
    pub resident_kb: u64,
}

/// How a program ended, and what it took.
pub(super) struct Exit {
    pub status: ExitStatus,
    pub cpu: Duration,
    /// The peak of the largest process.
    pub resident_kb: u64,
}

/// A platform's way to start programs, one after another.
pub(super) trait Launcher: Send {
    /// `streams` holds the standard input, output and error. The command names all of its
    /// variables, and inherits none.
    fn start(
        &mut self,
        command: Command,
        streams: [Handle; 3],
        guard: Guard,
    ) -> Result<Box<dyn Process + '_>>;
}

/// A program that has been started, with the processes that it starts.
pub(super) trait Process {
    /// Returns nothing if the program is still running.
    fn try_wait(&mut self, outputs_ended: bool) -> Result<Option<Exit>>;

    fn snapshot(&mut self) -> Result<Snapshot>;

    /// `try_wait` still gives the figures of a program that was stopped.
    fn stop(&mut self);
}

impl Guard {
    pub(super) fn reason_to_stop(
        &self,
        now: Snapshot,
        wall: Duration,
        asleep: Duration,
    ) -> Option<Stop> {
        let longest_wait = self.time.max(LEAST_WAIT);
        match self.clock {
            _ if now.resident_kb > self.resident_kb => Some(Stop::Resident(self.resident_kb)),
            Clock::Wall if wall > self.time => Some(Stop::Wall(self.time)),
            Clock::Cpu if now.cpu > self.time => Some(Stop::Cpu(self.time)),
            Clock::Cpu if asleep > longest_wait => Some(Stop::Wall(longest_wait)),
            _ => None,
        }
    }
}

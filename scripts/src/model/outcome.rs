//! What became of a program on one case.

use super::{language::Language, verdict::Verdict};
use std::{process::ExitStatus, time::Duration};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Clock {
    Cpu,
    Wall,
}

/// Why a program was stopped.
#[derive(Clone, Copy)]
pub enum Stop {
    Cpu(Duration),
    Wall(Duration),
    Resident(u64),
    Output(u64),
}

#[derive(Clone)]
pub struct Run {
    pub status: ExitStatus,
    pub clock: Clock,
    pub time: Duration,
    pub resident_kb: Option<u64>,
    pub stop: Option<Stop>,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

#[derive(Clone, Copy)]
pub struct WorkingMemory {
    pub heap: u64,
    pub stack: u64,
    pub statics: u64,
}

impl WorkingMemory {
    pub fn kb(self) -> u64 {
        (self.heap + self.stack + self.statics).div_ceil(1024)
    }
}

/// The most that a figure may be, in ms or in KB, and why.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Bound {
    pub most: u64,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Origin {
    Budget,
    ThreeBudgets,
    StatedLimit,
    AssumedLimit,
    /// The limit, with what Prologin allows to this language.
    Allowance(Language),
    /// The same, for a judge whose own allowances are unknown.
    AssumedAllowance(Language),
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Figure {
    Time,
    WorkingMemory,
    ResidentSize,
}

/// A figure above its bound.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Excess {
    pub figure: Figure,
    pub bound: Bound,
}

/// What can go wrong with a case. `CE` is not here, since it stops every case at once.
#[derive(Clone)]
pub enum Fault {
    WrongAnswer(Mismatch),
    Crash,
    AllocationFailed,
    Stopped(Stop),
    Over(Excess),
    /// Working memory could not be measured, and the run is strict.
    NotMeasured,
}

#[derive(Clone)]
pub enum Mismatch {
    Differs,
    NotUtf8,
    /// By the checker, for this reason.
    Rejected(String),
    /// The checker rejects the sample's own output.
    BadSample(String),
    NotRefused,
    /// The refusal lacks these words.
    WrongRefusal(String),
}

impl Fault {
    /// What went wrong with a run, whatever its figures and its answer.
    pub fn of_run(run: &Run) -> Option<Fault> {
        match run.stop {
            Some(stop) => Some(Fault::Stopped(stop)),
            None if run.status.success() => None,
            None if run.stderr.contains("memory allocation of ") => Some(Fault::AllocationFailed),
            None => Some(Fault::Crash),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Fault::WrongAnswer(_) => Verdict::WrongAnswer,
            Fault::Crash => Verdict::RuntimeError,
            Fault::Stopped(Stop::Cpu(_) | Stop::Wall(_)) => Verdict::TimeLimit,
            Fault::Stopped(Stop::Output(_)) => Verdict::OutputLimit,
            Fault::Stopped(Stop::Resident(_)) | Fault::AllocationFailed => Verdict::MemoryLimit,
            Fault::Over(excess) if excess.figure == Figure::Time => Verdict::TimeLimit,
            Fault::Over(_) => Verdict::MemoryLimit,
            Fault::NotMeasured => Verdict::Failed,
        }
    }

    /// As opposed to a right program that takes too much.
    pub fn is_a_mistake(&self) -> bool {
        matches!(
            self,
            Fault::WrongAnswer(_) | Fault::Crash | Fault::AllocationFailed
        )
    }
}

#[derive(Clone)]
pub struct Outcome {
    pub run: Run,
    pub memory: Option<WorkingMemory>,
    pub fault: Option<Fault>,
    /// The excesses that fail nothing.
    pub noted: Vec<Excess>,
    /// Working memory is bounded, and could not be measured.
    pub unmeasured: bool,
}

impl Outcome {
    pub fn new(run: Run, fault: Option<Fault>) -> Outcome {
        Outcome {
            run,
            memory: None,
            fault,
            noted: Vec::new(),
            unmeasured: false,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.fault {
            Some(fault) => fault.verdict(),
            None if self.unmeasured => Verdict::Unmeasured,
            None => Verdict::Accepted,
        }
    }
}

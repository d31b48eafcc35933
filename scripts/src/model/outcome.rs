//! What a program is held to, and what became of it on one case.

use std::{fmt, process::ExitStatus, time::Duration};

/// Whose program it is. Ours follows our reading of the statement, and refuses malformed input.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Us,
    Attempt,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Standard {
    /// Our Rust solution: the budget, with some slack for the time of a largest input.
    Budget,
    /// A Rust attempt: the statement's limit, and the budget only if asked.
    Limit { budget: bool },
    /// Any other program: a wall time, and nothing else.
    Timeout(Duration),
}

/// Why a program was stopped.
#[derive(Clone, Copy)]
pub enum Stop {
    Cpu(Duration),
    Wall(Duration),
    Resident(u64),
    Output(u64),
}

pub struct Run {
    pub status: ExitStatus,
    pub cpu: Option<Duration>,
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

#[derive(Clone, Copy)]
pub enum Bound {
    Budget,
    ThreeBudgets,
    StatedLimit,
    AssumedLimit,
}

/// What can go wrong with a case. `CE` is not here, since it stops every case at once.
pub enum Fault {
    /// With the reason, where a difference from the expected output is not the whole of it.
    WrongAnswer(Option<String>),
    RuntimeError,
    Stopped(Stop),
    OverTime(Bound, Duration),
    OverMemory(Bound, u64),
    OverResidentCap(u64),
    AllocationFailed,
}

impl Fault {
    pub fn verdict(&self) -> &'static str {
        match self {
            Fault::WrongAnswer(_) => "WA",
            Fault::RuntimeError => "RE",
            Fault::Stopped(Stop::Output(_)) => "OLE",
            Fault::Stopped(Stop::Resident(_))
            | Fault::OverMemory(..)
            | Fault::OverResidentCap(_)
            | Fault::AllocationFailed => "MLE",
            Fault::OverTime(..) | Fault::Stopped(_) => "TLE",
        }
    }

    /// What went wrong with a run, whatever its figures and its answer.
    pub fn of_run(run: &Run) -> Option<Fault> {
        match run.stop {
            Some(stop) => Some(Fault::Stopped(stop)),
            None if run.status.success() => None,
            None if run.stderr.contains("memory allocation of ") => Some(Fault::AllocationFailed),
            None => Some(Fault::RuntimeError),
        }
    }
}

pub struct Outcome {
    pub run: Run,
    pub fault: Option<Fault>,
    /// Excesses over the budget that fail nothing.
    pub over_budget: Vec<Fault>,
    pub memory: Option<WorkingMemory>,
    /// The answer is right, but a figure that a bound applies to could not be taken.
    pub unproved: bool,
}

impl Outcome {
    pub fn new(fault: Option<Fault>, run: Run) -> Outcome {
        Outcome {
            run,
            fault,
            over_budget: Vec::new(),
            memory: None,
            unproved: false,
        }
    }
}

/// The highest of each figure over several cases.
#[derive(Clone, Copy, Default)]
pub struct Worst {
    pub cpu: Option<Duration>,
    pub resident_kb: Option<u64>,
    pub working_kb: Option<u64>,
}

impl Worst {
    pub fn add(&mut self, outcome: &Outcome) {
        self.cpu = self.cpu.max(outcome.run.cpu);
        self.resident_kb = self.resident_kb.max(outcome.run.resident_kb);
        self.working_kb = self.working_kb.max(outcome.memory.map(WorkingMemory::kb));
    }
}

/// What a compiler said when it refused a program.
#[derive(Debug)]
pub struct CompileError(pub String);

impl fmt::Display for CompileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.0.trim_end())
    }
}

impl std::error::Error for CompileError {}

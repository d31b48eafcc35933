//! What became of a program on one case.

use super::{case::Case, limits::Limit, verdict::Verdict};
use crate::model::judge::Form;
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
    /// CPU time.
    pub time: Duration,
    pub resident_kb: u64,
    pub stop: Option<Stop>,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl Run {
    /// Whether the program ended by itself, with the status 0.
    pub fn has_succeeded(&self) -> bool {
        self.stop.is_none() && self.status.success()
    }
}

#[derive(Clone, Copy, Default)]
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

/// A limit or a budget that a figure is above. Each is in ms or in KB.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Excess {
    Time(Limit),
    ResidentSize(Limit),
    TimeBudget(u64),
    /// On a large input, a solution may take three times its budget. This is that time.
    ThreeTimeBudgets(u64),
    MemoryBudget(u64),
}

impl Excess {
    pub fn most(self) -> u64 {
        match self {
            Excess::Time(limit) | Excess::ResidentSize(limit) => limit.most,
            Excess::TimeBudget(most)
            | Excess::ThreeTimeBudgets(most)
            | Excess::MemoryBudget(most) => most,
        }
    }

    pub fn is_of_memory(self) -> bool {
        matches!(self, Excess::ResidentSize(_) | Excess::MemoryBudget(_))
    }

    pub fn is_of_a_budget(self) -> bool {
        !matches!(self, Excess::Time(_) | Excess::ResidentSize(_))
    }
}

/// What is known of a program's answer. Only `Right` can become `AC`.
#[derive(Clone)]
pub enum Answer {
    Right,
    Wrong(WrongAnswer),
    Unchecked(Unchecked),
}

/// Why an answer is not known to be right or wrong.
#[derive(Clone, Copy, PartialEq)]
pub enum Unchecked {
    /// Nothing has looked at the answer.
    NotCompared,
    /// The checker has accepted it, but had no expected output.
    OnlyByTheChecker,
}

/// What can go wrong with a case. `CE` is not here, since it stops every case at once.
#[derive(Clone)]
pub enum CaseFault {
    WrongAnswer(WrongAnswer),
    Crash,
    Stopped(Stop),
    Over(Excess),
    NotMeasured(Unmeasured),
}

/// Why working memory has no figure.
#[derive(Clone, Copy, PartialEq)]
pub enum Unmeasured {
    /// The probe needs Linux and glibc.
    OtherSystem,
    /// The probe slowed the program so much that it had to be stopped.
    TooSlow,
    /// The program ended in a way that the probe does not see.
    NoReport,
}

/// Which of the runs on one case an outcome tells of.
#[derive(Clone, Copy, PartialEq)]
pub enum WhichRun {
    First,
    /// A slow run is repeated. The first repeat has the number 2.
    Repeat(usize),
    Memory,
}

#[derive(Clone)]
pub enum WrongAnswer {
    Differs,
    NotUtf8,
    Rejected(Rejection),
    /// The answers from a file and from a pipe are both right, but they differ.
    DependsOnTheFeed,
    NotRefused,
    /// The refusal lacks these words.
    WrongRefusal(String),
}

/// A checker has not accepted an answer.
#[derive(Clone)]
pub struct Rejection {
    /// What the checker printed.
    pub words: String,
    /// The checker exited with 0, so its words alone kept the answer from passing.
    pub exited_with_0: bool,
}

impl CaseFault {
    /// What went wrong with a run, whatever its figures and its answer.
    pub fn of_run(run: &Run) -> Option<CaseFault> {
        match run.stop {
            Some(stop) => Some(CaseFault::Stopped(stop)),
            None if run.status.success() => None,
            None => Some(CaseFault::Crash),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            CaseFault::WrongAnswer(_) => Verdict::WrongAnswer,
            CaseFault::Crash => Verdict::RuntimeError,
            CaseFault::Stopped(Stop::Cpu(_) | Stop::Wall(_)) => Verdict::TimeLimit,
            CaseFault::Stopped(Stop::Output(_)) => Verdict::OutputLimit,
            CaseFault::Stopped(Stop::Resident(_)) => Verdict::MemoryLimit,
            CaseFault::Over(excess) if excess.is_of_memory() => Verdict::MemoryLimit,
            CaseFault::Over(_) => Verdict::TimeLimit,
            CaseFault::NotMeasured(_) => Verdict::Failed,
        }
    }

    /// Whether the program is wrong, and not merely too slow or too large.
    pub fn is_a_mistake(&self) -> bool {
        matches!(self, CaseFault::WrongAnswer(_) | CaseFault::Crash)
    }
}

#[derive(Clone)]
pub struct Outcome {
    pub run: Run,
    pub which_run: WhichRun,
    pub memory: Option<WorkingMemory>,
    pub answer: Answer,
    pub fault: Option<CaseFault>,
    /// The limit that the program had passed when it was stopped.
    pub stopped_for: Option<Excess>,
    /// The figures that get a note, but do not fail the case.
    pub noted: Vec<Excess>,
    /// Set if working memory has a budget, but could not be measured.
    pub unmeasured: Option<Unmeasured>,
    /// The program had to keep to that budget, so the missing figure leaves its verdict open.
    pub needs_the_figure: bool,
}

/// A case, and what became of the program on it.
#[derive(Clone)]
pub struct CaseResult {
    pub form: Form,
    pub case: Case,
    pub outcome: Outcome,
    pub other_feed: OtherFeed,
}

/// What became of the same input when it was fed in the other way.
#[derive(Clone, Copy, PartialEq)]
pub enum OtherFeed {
    NotTried,
    /// This result stands for both runs.
    Alike,
    /// The other run has a result of its own.
    Different,
}

impl Outcome {
    pub fn is_a_mistake(&self) -> bool {
        self.fault.as_ref().is_some_and(CaseFault::is_a_mistake)
    }

    pub fn ran_out_of_time(&self) -> bool {
        matches!(self.run.stop, Some(Stop::Cpu(_) | Stop::Wall(_)))
    }

    pub fn working_kb(&self) -> Option<u64> {
        self.memory.map(WorkingMemory::kb)
    }

    /// Whether a run was made to measure working memory, and gave no figure.
    pub fn has_a_failed_memory_run(&self) -> bool {
        matches!(
            self.unmeasured,
            Some(Unmeasured::TooSlow | Unmeasured::NoReport)
        )
    }

    /// The outcome of a run whose answer has not been looked at.
    pub fn of(run: Run) -> Outcome {
        Outcome {
            fault: CaseFault::of_run(&run),
            run,
            which_run: WhichRun::First,
            memory: None,
            answer: Answer::Unchecked(Unchecked::NotCompared),
            stopped_for: None,
            noted: Vec::new(),
            unmeasured: None,
            needs_the_figure: false,
        }
    }

    pub fn with_answer(run: Run, answer: Answer) -> Outcome {
        let fault = match &answer {
            Answer::Wrong(wrong) => Some(CaseFault::WrongAnswer(wrong.clone())),
            Answer::Right | Answer::Unchecked(_) => None,
        };
        Outcome {
            answer,
            fault,
            ..Outcome::of(run)
        }
    }

    pub fn unchecked(&self) -> Option<Unchecked> {
        match self.answer {
            Answer::Unchecked(reason) => Some(reason),
            Answer::Right | Answer::Wrong(_) => None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match (&self.fault, &self.answer) {
            (Some(fault), _) => fault.verdict(),
            (None, _) if self.needs_the_figure && self.has_a_failed_memory_run() => Verdict::Unsure,
            (None, Answer::Right) => Verdict::Accepted,
            (None, Answer::Unchecked(_)) => Verdict::Unsure,
            (None, Answer::Wrong(_)) => Verdict::WrongAnswer,
        }
    }
}

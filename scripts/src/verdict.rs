//! Judges one program on one case.

use crate::memory::{Meter, WorkingMemory};
use crate::process::{Job, Program, Run, Stop};
use crate::{cases::Case, compile::Rustc, oracle::Oracle, problem::Problem, store::Store, text};
use anyhow::Result;
use std::{path::PathBuf, time::Duration};

/// What can go wrong with a case. `CE` is not here, since it stops every case at once.
pub enum Fault {
    /// With the reason, where a difference from the expected output is not the whole of it.
    WrongAnswer(Option<String>),
    RuntimeError,
    Stopped(Stop),
    OverTime(Duration),
    OverMemory(WorkingMemory, u64),
    OverResidentCap(u64),
    AllocationFailed,
}

impl Fault {
    pub fn verdict(&self) -> &'static str {
        match self {
            Fault::WrongAnswer(_) => "WA",
            Fault::RuntimeError => "RE",
            Fault::OverTime(_) | Fault::Stopped(Stop::Cpu(_) | Stop::Wall(_)) => "TLE",
            Fault::Stopped(Stop::Output(_)) => "OLE",
            Fault::Stopped(Stop::Resident(_))
            | Fault::OverMemory(..)
            | Fault::OverResidentCap(_)
            | Fault::AllocationFailed => "MLE",
        }
    }

    /// What went wrong with a run, whatever its budgets and its answer.
    pub fn of_run(run: &Run) -> Option<Fault> {
        match run.stop {
            Some(stop) => Some(Fault::Stopped(stop)),
            None if run.exit.status.success() => None,
            None if run.stderr.contains("memory allocation of ") => Some(Fault::AllocationFailed),
            None => Some(Fault::RuntimeError),
        }
    }
}

pub struct Outcome {
    pub fault: Option<Fault>,
    pub run: Run,
    pub memory: Option<WorkingMemory>,
    /// Whether the program is held to the budgets.
    pub budgeted: bool,
}

pub struct Judge<'a> {
    store: &'a Store,
    problem: &'a Problem,
    checker: Option<&'a Oracle<'a>>,
    program: Program,
    meter: Option<Meter>,
}

impl<'a> Judge<'a> {
    pub fn new(
        store: &'a Store,
        problem: &'a Problem,
        oracle: Option<&'a Oracle>,
        program: Program,
    ) -> Self {
        let checker = oracle.filter(|oracle| oracle.has_checker);
        Judge {
            store,
            problem,
            checker,
            program,
            meter: None,
        }
    }

    pub fn of_rust(
        store: &'a Store,
        problem: &'a Problem,
        oracle: Option<&'a Oracle>,
        binary: PathBuf,
        built_by: &Rustc,
    ) -> Result<Self> {
        let meter = Meter::new(store, &binary, built_by)?;
        Ok(Judge {
            meter,
            ..Judge::new(store, problem, oracle, Program::Rust(binary))
        })
    }

    /// The CPU limit only ends a run that is hopeless. Budgets are applied afterwards.
    fn job<'b>(&'b self, case: &'b Case, timed: bool) -> Job<'b> {
        Job {
            program: &self.program,
            input: &case.input,
            feed: case.feed,
            cpu_limit: self.problem.time_budget() * if timed { 5 } else { 20 },
            memory_kb: self.problem.memory_budget_kb(case.feed),
        }
    }

    pub fn run(&self, case: &Case) -> Result<Run> {
        self.job(case, !case.largest)
            .run(self.store.scratch()?.path(), &[])
    }

    pub fn judge(&self, case: &Case) -> Result<Outcome> {
        let budgeted = matches!(self.program, Program::Rust(_));
        let budget = self.problem.time_budget();
        let slow = |run: &Run| budgeted && !case.largest && run.exit.cpu > Some(budget);
        let mut run = self.run(case)?;
        // Even CPU time has spikes on a busy machine, so a slow run gets a second chance.
        if slow(&run) && run.stop.is_none() {
            run = self.run(case)?;
        }
        let mut fault = Fault::of_run(&run);
        let mut memory = None;
        if let (None, Some(meter)) = (&fault, &self.meter) {
            memory = meter.measure(self.store, &self.job(case, false))?;
        }
        if budgeted {
            let kb = self.problem.memory_budget_kb(case.feed);
            let cap = self
                .problem
                .resident_cap_kb()
                .filter(|&cap| run.exit.resident_kb > Some(cap));
            fault = fault
                .or(memory
                    .filter(|used| used.kb() > kb)
                    .map(|used| Fault::OverMemory(used, kb)))
                .or(cap.map(Fault::OverResidentCap))
                .or(slow(&run).then_some(Fault::OverTime(budget)));
        }
        if fault.is_none() {
            fault = self.compare(case, &run.stdout)?;
        }
        Ok(Outcome {
            fault,
            run,
            memory,
            budgeted,
        })
    }

    fn compare(&self, case: &Case, stdout: &[u8]) -> Result<Option<Fault>> {
        let Ok(answer) = str::from_utf8(stdout) else {
            return Ok(Some(Fault::WrongAnswer(Some(
                "the output is not UTF-8".into(),
            ))));
        };
        let site = self.problem.facts.judge;
        if let Some(checker) = self.checker {
            // A sample's answer is not compared, so without this nothing would notice a wrong one.
            let check = |answer| checker.check(&case.input, site.compared(answer));
            let stored = if case.largest {
                None
            } else {
                check(&case.expected)?
            };
            let fault = match stored {
                Some(fault) => Some(format!("the expected output itself is {fault}")),
                None => check(answer)?,
            };
            return Ok(fault.map(|fault| Fault::WrongAnswer(Some(fault))));
        }
        // Blank lines that open an expected file may be part of the answer, or an editor's doing.
        let readings = [
            &case.expected,
            text::without_leading_blank_lines(&case.expected),
        ];
        let right = readings
            .iter()
            .any(|expected| site.compared(expected) == site.compared(answer));
        Ok((!right).then_some(Fault::WrongAnswer(None)))
    }
}

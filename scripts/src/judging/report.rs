//! The result of judging one program on all its cases.

use super::event::{CaseResult, Failure};
use crate::compile::program::Program;
use crate::model::outcome::{Origin, Outcome};
use crate::model::verdict::Verdict;
use common::judge::Form;
use std::{ops::AddAssign, time::Duration};

#[derive(Default)]
pub struct Report {
    /// The program that was judged, if it could be built.
    pub program: Option<Program>,
    pub counts: Counts,
    /// How many samples can fail the program, how many of them were judged, and how many passed.
    pub samples: usize,
    pub samples_judged: usize,
    pub samples_passed: usize,
    pub worst: Worst,
    pub is_over_budget: bool,
    pub first_failure: Option<Failure>,
}

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub passed: usize,
    pub failed: usize,
    pub skipped: usize,
    /// The cases that got `AC?`.
    pub unsure: usize,
}

/// The highest of each figure over the cases.
#[derive(Clone, Copy, Default)]
pub struct Worst {
    pub time: Option<Duration>,
    pub resident_kb: Option<u64>,
    pub working_kb: Option<u64>,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match &self.first_failure {
            Some(failure) => failure.verdict(),
            None if self.counts.unsure > 0 => Verdict::Unsure,
            None => Verdict::Accepted,
        }
    }

    pub fn has_passed(&self) -> bool {
        self.first_failure.is_none()
    }

    /// Whether this is the verdict that an approach declares.
    pub fn is_as(&self, declared: &str) -> bool {
        match declared {
            "AC" => self.has_passed(),
            "AC, over the budget" => self.has_passed() && self.is_over_budget,
            code => self.verdict().code() == code,
        }
    }

    pub(super) fn add_pass(&mut self, result: &CaseResult) {
        self.add_figures(result);
        if result.outcome.verdict() == Verdict::Unsure {
            self.counts.unsure += 1;
        } else {
            self.counts.passed += 1;
        }
        let mut noted = result.outcome.noted.iter();
        self.is_over_budget |= noted.any(|excess| excess.limit.origin == Origin::Budget);
    }

    pub(super) fn add_failure(&mut self, failure: Failure) {
        if let Failure::Case(failed) = &failure {
            self.add_figures(&failed.result);
        }
        self.counts.failed += 1;
        self.first_failure.get_or_insert(failure);
    }

    /// Leaves out the Node.js form's figures, because no budget applies to that form.
    fn add_figures(&mut self, result: &CaseResult) {
        if result.form == Form::Source {
            self.worst.add(&result.outcome);
        }
    }
}

impl Worst {
    fn add(&mut self, Outcome { run, memory, .. }: &Outcome) {
        self.time = self.time.max(Some(run.time));
        self.resident_kb = self.resident_kb.max(run.resident_kb);
        self.working_kb = self.working_kb.max(memory.map(|memory| memory.kb()));
    }
}

impl Counts {
    pub fn cases(&self) -> usize {
        self.passed + self.failed + self.unsure
    }

    /// Counts one check that is not a case.
    pub fn add_check(&mut self, has_passed: bool) {
        if has_passed {
            self.passed += 1;
        } else {
            self.failed += 1;
        }
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Counts) {
        self.passed += other.passed;
        self.failed += other.failed;
        self.skipped += other.skipped;
        self.unsure += other.unsure;
    }
}

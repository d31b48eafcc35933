//! What a whole judging comes to.

use super::event::{Failure, Judged};
use crate::model::outcome::{Clock, Origin, Outcome};
use crate::model::verdict::{Declared, Verdict};
use common::judge::Form;
use std::{ops::AddAssign, time::Duration};

#[derive(Default)]
pub struct Report {
    pub counts: Counts,
    /// Of the samples that count, how many there are and how many were judged and passed.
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
    pub unmeasured: usize,
}

/// The highest of each figure over the cases.
#[derive(Clone, Copy, Default)]
pub struct Worst {
    pub time: Option<(Clock, Duration)>,
    pub resident_kb: Option<u64>,
    pub working_kb: Option<u64>,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match &self.first_failure {
            Some(failure) => failure.verdict(),
            None if self.counts.unmeasured > 0 => Verdict::Unmeasured,
            None => Verdict::Accepted,
        }
    }

    pub fn has_passed(&self) -> bool {
        self.first_failure.is_none()
    }

    pub fn is_as(&self, declared: Declared) -> bool {
        match declared {
            Declared::ACCEPTED => self.has_passed(),
            Declared::OverBudget => self.has_passed() && self.is_over_budget,
            Declared::Verdict(verdict) => self.verdict() == verdict,
        }
    }

    pub(super) fn add_pass(&mut self, judged: &Judged) {
        self.add_figures(judged);
        if judged.outcome.unmeasured {
            self.counts.unmeasured += 1;
        } else {
            self.counts.passed += 1;
        }
        let mut noted = judged.outcome.noted.iter();
        self.is_over_budget |= noted.any(|excess| excess.bound.origin == Origin::Budget);
    }

    pub(super) fn add_failure(&mut self, failure: Failure) {
        if let Failure::Case(failed) = &failure {
            self.add_figures(&failed.judged);
        }
        self.counts.failed += 1;
        self.first_failure.get_or_insert(failure);
    }

    /// No budget applies to Node.js, so its figures are not the program's worst.
    fn add_figures(&mut self, judged: &Judged) {
        if judged.form == Form::Rust {
            self.worst.add(&judged.outcome);
        }
    }
}

impl Worst {
    fn add(&mut self, Outcome { run, memory, .. }: &Outcome) {
        if self.time.is_none_or(|(_, worst)| run.time > worst) {
            self.time = Some((run.clock, run.time));
        }
        self.resident_kb = self.resident_kb.max(run.resident_kb);
        self.working_kb = self.working_kb.max(memory.map(|memory| memory.kb()));
    }
}

impl Counts {
    pub fn cases(&self) -> usize {
        self.passed + self.failed + self.unmeasured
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
        self.unmeasured += other.unmeasured;
    }
}

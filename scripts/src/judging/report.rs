//! The result of judging one program on all its cases.

use super::failure::{Failure, SkippedCheck};
use crate::compile::{bundle::rust_version::VersionCheck, error::BuildError, program::Program};
use crate::model::judge::Form;
use crate::model::outcome::{CaseResult, OtherFeed, Outcome};
use crate::model::toolchain::Shortfall;
use crate::model::verdict::{Declared, Verdict};
use std::{ops::AddAssign, time::Duration};

#[derive(Default)]
pub struct Report {
    /// The program that was judged, if it could be built.
    pub program: Option<Program>,
    /// Its Node.js form, if that was built.
    pub node_script: Option<String>,
    pub version_check: VersionCheck,
    pub counts: Counts,
    /// How many samples can fail the program, how many of them were judged, and how many passed.
    pub samples: usize,
    pub samples_judged: usize,
    pub samples_passed: usize,
    pub worst: Worst,
    /// The cases that were timed many times.
    pub timed: Vec<CaseResult>,
    pub is_over_budget: bool,
    /// A case passed without a figure for its working memory.
    pub lacks_working_memory: bool,
    pub skipped: Vec<SkippedCheck>,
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

    /// What this machine's tools lack of the set-up, whether or not the program compiles.
    pub fn shortfalls(&self) -> &[Shortfall] {
        match (&self.program, &self.first_failure) {
            (Some(program), _) => &program.shortfalls,
            (None, Some(Failure::Build(BuildError::CCompiler { shortfalls, .. }))) => shortfalls,
            (None, _) => &[],
        }
    }

    /// `AC` if this is the verdict that an approach declares, and `FAIL` if it is another.
    /// `AC?` if that depends on something which could not be checked.
    pub fn against(&self, declared: Declared) -> Verdict {
        let is_as_declared = match declared {
            Declared::Verdict(verdict) => self.verdict() == verdict,
            Declared::AcceptedOverTheBudget => self.has_passed() && self.is_over_budget,
        };
        let rests_on_memory =
            declared == Declared::AcceptedOverTheBudget && self.lacks_working_memory;
        let is_unsure = declared == Declared::ACCEPTED && self.counts.unsure > 0;
        if is_as_declared {
            Verdict::Accepted
        } else if self.has_passed() && (rests_on_memory || is_unsure) {
            Verdict::Unsure
        } else {
            Verdict::Failed
        }
    }

    pub(super) fn add_pass(&mut self, result: &CaseResult) {
        self.add_figures(result);
        self.counts.add_result(result);
        self.lacks_working_memory |= result.outcome.unmeasured.is_some();
        let mut noted = result.outcome.noted.iter();
        self.is_over_budget |= noted.any(|excess| excess.is_of_a_budget());
    }

    pub fn add_failure(&mut self, failure: Failure) {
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
    fn add(&mut self, outcome: &Outcome) {
        let run = &outcome.run;
        self.time = self.time.max(Some(run.time));
        self.resident_kb = self.resident_kb.max(Some(run.resident_kb));
        self.working_kb = self.working_kb.max(outcome.working_kb());
    }
}

impl Counts {
    pub fn cases(&self) -> usize {
        self.passed + self.failed + self.unsure
    }

    /// Counts one check by its verdict.
    pub fn add(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Accepted => self.passed += 1,
            Verdict::Unsure => self.unsure += 1,
            _ => self.failed += 1,
        }
    }

    /// A pass from a file and from a pipe counts as two cases.
    pub fn add_result(&mut self, result: &CaseResult) {
        self.add(result.outcome.verdict());
        if result.other_feed == OtherFeed::Alike && result.outcome.fault.is_none() {
            self.add(result.outcome.verdict());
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

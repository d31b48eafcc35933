//! What the pipeline tells as it goes. The words are in `show/`.

use super::{advice::Advice, plan::Stage};
use crate::build::{bundle::Bundle, refusal::Refusal};
use crate::model::outcome::{Mismatch, Outcome};
use crate::model::{case::Case, verdict::Verdict};
use common::judge::Form;
use std::{path::PathBuf, time::Duration};

pub enum Event<'a> {
    Busy(Activity),
    /// A Rust program has compiled.
    Bundled(&'a Bundle),
    Passed(&'a Judged),
    /// Every case of a stage has passed, and they are too many to name.
    PassedStage {
        form: Form,
        stage: &'a Stage,
        cases: usize,
        distinct: usize,
    },
    Note(Note<'a>),
    Skipped(&'a Gap),
    Failed(&'a Failure),
}

pub enum Activity {
    BuildingTheOracle,
    Compiling(Form),
    MakingTheLargestInputs,
    /// Which case, out of how many, and how long one case may run.
    Judging(usize, usize, Duration),
    Shrinking,
}

#[derive(Clone)]
pub struct Judged {
    pub form: Form,
    pub case: Case,
    pub outcome: Outcome,
}

/// A note never fails a run.
pub enum Note<'a> {
    /// The program is wrong on a case that the statement does not clearly allow.
    MissedOurReading(&'a Judged),
    /// The statement can be read so that this answer is right. Our solution reads it otherwise.
    FollowsAnotherReading(&'a Judged, Mismatch),
    /// These files look like samples, but are not judged.
    StrayFiles(&'a [PathBuf]),
    FailsAllAlike,
    GeneratorIgnoresItsSeed,
}

/// A check that had to be skipped.
pub enum Gap {
    Oracle,
    /// The error names the tool that is missing.
    NodeForm(anyhow::Error),
    Clippy,
}

pub enum Failure {
    Case(Box<FailedCase>),
    Refused(Refusal),
    /// The program could not be judged.
    Error(anyhow::Error),
    /// A gap fails only a strict run.
    Gap(Gap),
    /// Warnings fail only a strict run.
    CompilerWarnings,
}

pub struct FailedCase {
    pub judged: Judged,
    pub advice: Vec<Advice>,
    /// Where its input has just been saved, if it had no file.
    pub saved: Option<anyhow::Result<PathBuf>>,
}

impl Failure {
    pub fn verdict(&self) -> Verdict {
        match self {
            Failure::Case(failed) => failed.judged.outcome.verdict(),
            Failure::Refused(_) | Failure::CompilerWarnings => Verdict::CompileError,
            Failure::Error(_) | Failure::Gap(_) => Verdict::Failed,
        }
    }
}

//! What the pipeline tells as it goes. The words are in `show/`.

use super::{advice::Advice, plan::Stage};
use crate::compile::{bundle::Bundle, refusal::Refusal};
use crate::model::outcome::{Outcome, WrongAnswer};
use crate::model::{case::Case, verdict::Verdict};
use common::judge::Form;
use std::{path::PathBuf, time::Duration};

pub enum Event<'a> {
    Busy(Activity),
    /// A Rust program has compiled.
    Bundled(&'a Bundle),
    Passed(&'a CaseResult),
    /// Every case of a stage has passed, and they are too many to name.
    PassedStage {
        form: Form,
        stage: &'a Stage,
        cases: usize,
        distinct: usize,
    },
    Note(Note<'a>),
    Skipped(&'a SkippedCheck),
    Failed(&'a Failure),
}

pub enum Activity {
    BuildingTheOracle,
    Compiling(Form),
    MakingTheLargestInputs,
    /// Which case, out of how many, and how long one case may run.
    Running(usize, usize, Duration),
    Shrinking,
}

#[derive(Clone)]
pub struct CaseResult {
    pub form: Form,
    pub case: Case,
    pub outcome: Outcome,
}

/// A note never fails a run.
pub enum Note<'a> {
    /// The program is wrong on a case that the statement does not clearly allow.
    MissedOurReading(&'a CaseResult),
    /// The statement can be read so that this answer is right. Our solution reads it otherwise.
    FollowsAnotherReading(&'a CaseResult, WrongAnswer),
    /// These files look like samples, but are not judged.
    StrayFiles(&'a [PathBuf]),
    FailsAllAlike,
    GeneratorIgnoresItsSeed,
}

/// A check that had to be skipped.
pub enum SkippedCheck {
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
    Skipped(SkippedCheck),
    /// Warnings fail only a strict run.
    CompilerWarnings,
}

pub struct FailedCase {
    pub result: CaseResult,
    pub advice: Vec<Advice>,
    /// Where its input has just been saved, if it had no file.
    pub saved: Option<anyhow::Result<PathBuf>>,
}

impl Failure {
    pub fn verdict(&self) -> Verdict {
        match self {
            Failure::Case(failed) => failed.result.outcome.verdict(),
            Failure::Refused(_) | Failure::CompilerWarnings => Verdict::CompileError,
            Failure::Error(_) | Failure::Skipped(_) => Verdict::Failed,
        }
    }
}

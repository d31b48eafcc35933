//! What the pipeline tells as it goes. The words are in `show/`.

use super::{advice::Advice, plan::Stage, rules::Rules};
use crate::build::error::BuildError;
use crate::model::outcome::{Mismatch, Outcome};
use crate::model::{case::Case, verdict::Verdict};
use common::judge::Form;
use std::path::PathBuf;

pub enum Event<'a> {
    Started(&'a Rules),
    Busy(Activity),
    CompilerWarnings(&'a str),
    Passed(&'a Judged),
    /// All its cases have passed. They are too many to name.
    PassedStage {
        form: Form,
        stage: &'a Stage,
        cases: usize,
    },
    Note(Note<'a>),
    Skipped(&'a Gap),
    Failed(&'a Failure),
}

pub enum Activity {
    BuildingTheOracle,
    Compiling(Form),
    MakingTheLargestInputs,
    Judging { done: usize, count: usize },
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
    /// Only our reading of the statement allows this case, and the program misses it.
    MissedOurReading(&'a Judged),
    /// Another reading accepts this answer, and ours does not.
    FollowsAnotherReading(&'a Judged, Mismatch),
    /// These look like samples, and are not judged.
    StrayFiles(&'a [PathBuf]),
    /// These are linked in the manifest's versions.
    UncheckedCrates(&'a [String]),
    /// The program brings these in, and a judge will not have them.
    OtherFiles(&'a [PathBuf]),
    FailsAllAlike,
}

/// A part of the proof that is missing.
pub enum Gap {
    NoOracle,
    /// With what is needed for it.
    NoNodeForm(anyhow::Error),
}

pub enum Failure {
    Case(Box<FailedCase>),
    /// The program, its oracle or its cases could not be got ready.
    Error(BuildError),
    /// These two fail only a strict run.
    Gap(Gap),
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
            Failure::Error(BuildError::Refused(_)) => Verdict::CompileError,
            Failure::CompilerWarnings => Verdict::CompileError,
            Failure::Error(BuildError::Other(_)) | Failure::Gap(_) => Verdict::Failed,
        }
    }
}

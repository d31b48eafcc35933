//! All that keeps a submission from passing.

use super::advice::Advice;
use crate::compile::error::BuildError;
use crate::model::outcome::{CaseResult, Rejection, Run, WrongAnswer};
use crate::model::{case::Case, verdict::Verdict};
use crate::run::oracle::OracleFailure;
use std::path::PathBuf;

pub enum Failure {
    /// The program went wrong on a case.
    Case(Box<FailedCase>),
    Build(BuildError),
    /// The paste fails the case of this name, and the same program passes it unpasted.
    Paste(String),
    /// The answer differs from a saved answer whose brute force is gone.
    Unconfirmed(Box<Case>),
    /// A program that helps to judge went wrong. The submission is not to blame.
    Helper(Box<HelperFailure>),
    /// Something else keeps the submission from being judged, such as a missing sample.
    Setup(anyhow::Error),
    /// Nothing failed, but nothing passed either. An attempt may fail every extra case.
    NoCasePassed,
    /// A skipped check fails only a strict run.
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

pub struct HelperFailure {
    pub role: HelperRole,
    pub cause: HelperCause,
    /// What the helper was working on.
    pub task: Task,
    /// Where that task has just been saved.
    pub saved: Option<anyhow::Result<PathBuf>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HelperRole {
    Generator,
    BruteForce,
    Checker,
    Oracle,
}

pub enum HelperCause {
    DoesNotBuild(BuildError),
    /// It crashed, or it had to be stopped.
    BadRun(Run),
    /// The oracle has ended, with these last words.
    OracleEnded(String),
    RejectsTheExpectedOutput(Rejection),
    /// The checker has accepted such an answer on every case that it was tried on.
    Accepts(Nonsense),
    /// The brute force has given this wrong answer to a sample.
    FailsASample {
        wrong: WrongAnswer,
        expected: String,
        answer: String,
    },
    /// The brute force's answer is empty, and no sample has an empty output.
    PrintsNothing {
        stderr: String,
    },
    /// The oracle's cases do not agree with the statement's bounds, in these ways.
    Bounds(Vec<String>),
    /// The generator printed one input for so many seeds in a row.
    SameInput {
        seeds: usize,
    },
}

pub enum Nonsense {
    Empty,
    Junk(String),
}

pub enum Task {
    None,
    Seed(u64),
    /// The name of a case, if it has one, and its input.
    Input(Option<String>, String),
}

/// A check that could not be made.
pub enum SkippedCheck {
    /// With no oracle, there are no largest, malformed or random inputs.
    Oracle,
    /// The error names the tool that is missing.
    NodeForm(anyhow::Error),
    RustVersion,
    /// These files look like samples, but are in no pair.
    StrayFiles(Vec<PathBuf>),
    Confinement,
}

impl Failure {
    pub fn of_helper(role: HelperRole, cause: HelperCause, task: Task) -> Failure {
        Failure::Helper(Box::new(HelperFailure {
            role,
            cause,
            task,
            saved: None,
        }))
    }

    pub fn of_case(result: CaseResult) -> Failure {
        Failure::Case(Box::new(FailedCase {
            result,
            advice: Vec::new(),
            saved: None,
        }))
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Failure::Case(failed) => failed.result.outcome.verdict(),
            Failure::Build(error) => error.verdict(),
            Failure::CompilerWarnings => Verdict::CompileError,
            Failure::Helper(_)
            | Failure::Paste(_)
            | Failure::Unconfirmed(_)
            | Failure::Setup(_)
            | Failure::NoCasePassed
            | Failure::Skipped(_) => Verdict::Failed,
        }
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Failure {
        Failure::Setup(error)
    }
}

impl From<BuildError> for Failure {
    fn from(error: BuildError) -> Failure {
        match error {
            BuildError::Setup(error) => Failure::Setup(error),
            refused => Failure::Build(refused),
        }
    }
}

impl From<OracleFailure> for Failure {
    fn from(OracleFailure { said, input }: OracleFailure) -> Failure {
        let task = input.map_or(Task::None, |input| Task::Input(None, input));
        Failure::of_helper(HelperRole::Oracle, HelperCause::OracleEnded(said), task)
    }
}

//! What the pipeline tells as it goes. The words are in `show/`.

use super::failure::{FailedCase, Failure, SkippedCheck};
use super::{plan::Stage, report::Report};
use crate::compile::bundle::Bundle;
use crate::model::outcome::{CaseResult, Run, Unchecked, WrongAnswer};
use crate::model::toolchain::Shortfall;
use crate::model::{case::Case, judge::Form};
use std::time::Duration;

/// A command hands one of these to the pipeline.
pub trait Reporter {
    fn hear(&mut self, event: Event);
}

pub enum Event<'a> {
    Busy(Activity),
    /// A Rust program has compiled.
    Bundled(&'a Bundle),
    Passed(&'a CaseResult),
    /// A case has passed many times. Its time is the median.
    Timed {
        result: &'a CaseResult,
        /// The median time of a program that does nothing.
        baseline: Duration,
    },
    /// No case of a stage has failed the program.
    PassedStage(StageResult<'a>),
    Note(Note<'a>),
    Skipped(&'a SkippedCheck),
    /// A case has gone wrong. The runner has not yet looked for the cause.
    WentWrong(&'a CaseResult),
    /// That case fails the program, and this is what the runner has found.
    Investigated(&'a FailedCase),
    /// Any other failure.
    Failed(&'a Failure),
    Ended(&'a Report),
}

pub enum Activity {
    BuildingTheOracle,
    Compiling(Form),
    MakingTheLargestInputs,
    Running {
        number: usize,
        count: usize,
        /// How long one case may run.
        limit: Duration,
    },
    Timing,
    Shrinking,
    TestingTheBruteForce,
    BuildingItUnpasted,
}

pub struct StageResult<'a> {
    pub form: Form,
    pub stage: &'a Stage,
    pub inputs: usize,
    /// How many of the random inputs differ from each other.
    pub distinct: usize,
    /// Set if any answer had no expected output to be compared with.
    pub unchecked: Option<Unchecked>,
}

/// A note never fails a run. So a note is never about something that a judge would refuse.
pub enum Note<'a> {
    /// The program fails on an input that the statement does not clearly allow.
    FailedAnExtraCase(&'a CaseResult),
    /// The statement can be read so that this answer is right. Our solution reads it otherwise.
    FollowsAnotherReading(&'a CaseResult, WrongAnswer),
    FailsAllAlike,
    /// The program has compiled natively. The build that fails next is that of the Node.js form.
    NodeFormDoesNotBuild,
    Shortfall(&'a Shortfall),
    /// The brute force has crashed on the sample of this name, or had to be stopped.
    BruteForceLeftASample(&'a str, &'a Run),
    /// This saved case no longer has the answer that is in its file.
    SavedAnswerChanged(&'a Case),
    /// One seed gave two inputs. Each input was judged, but `--seed` cannot make them again.
    GeneratorIgnoresItsSeed,
}

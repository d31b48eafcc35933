//! Tests a brute force on the samples, before any of its answers is believed.

use super::failure::{Failure, HelperCause, HelperRole, Task};
use super::helper::{Call, Helper};
use super::{checker::Checker, event::Note, suite::Suite};
use crate::model::outcome::Answer;
use crate::run::oracle::Interpretation;
use crate::run::parallel::{self, Cancel};
use crate::run::process::Guard;
use std::{ops::ControlFlow, time::Duration};

/// A sample may be too large for a brute force, so the brute force is stopped after this long.
const PATIENCE: Duration = Duration::from_secs(2);

/// Fails if the brute force gives a wrong answer to a sample.
pub fn prove(
    suite: &Suite,
    brute_force: &Helper,
    cancel: Cancel,
    tell: &mut dyn FnMut(Note),
) -> Result<(), Failure> {
    let mut samples = suite.samples_if_any()?;
    samples.retain(|sample| sample.open_point.is_none());
    let checker = Checker {
        suite,
        interpretation: Interpretation::AnyFair,
        cancel,
    };
    let guard = Guard {
        time: PATIENCE,
        ..brute_force.guard
    };
    let run_on = |index: usize, is_unwanted: Cancel| {
        let call = Call {
            input: &samples[index].input,
            ..Call::default()
        };
        Ok(brute_force.run_until(guard, call, &|| is_unwanted() || cancel())?)
    };
    parallel::in_order(parallel::workers(), samples.len(), run_on, |index, run| {
        let sample = &samples[index];
        if !run.has_succeeded() {
            tell(Note::BruteForceLeftASample(&sample.name, &run));
        } else if let Answer::Wrong(wrong) = checker.check(sample, &run.stdout)? {
            let cause = HelperCause::FailsASample {
                wrong,
                expected: sample.expected_output().unwrap_or_default().into(),
                answer: String::from_utf8_lossy(&run.stdout).into(),
            };
            let task = Task::Input(Some(sample.name.clone()), sample.input.clone());
            return Err(Failure::of_helper(HelperRole::BruteForce, cause, task));
        }
        Ok(ControlFlow::Continue(()))
    })
}

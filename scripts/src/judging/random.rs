//! Random cases. The inputs come from the user's generator, or else from the oracle. The answers
//! come from the user's brute force, or else from the oracle. With neither, they have no answers.

use super::failure::{Failure, HelperCause, HelperRole, Task};
use super::helper::{Call, Helper};
use super::suite::Suite;
use crate::model::case::{Case, Feed, Kind};
use crate::run::{oracle::Interpretation, parallel::Cancel};
use anyhow::Context;

impl Suite<'_> {
    pub fn has_random_inputs(&self) -> bool {
        self.oracle.is_some() || self.generator.is_some()
    }

    /// One of a seed's random inputs, from a file and from a pipe in turn.
    pub fn random(
        &self,
        interpretation: Interpretation,
        seed: u64,
        index: usize,
        cancel: Cancel,
    ) -> Result<Case, Failure> {
        let case = match &self.generator {
            Some(generator) => {
                let seed = seed.wrapping_add(index as u64);
                let input = generate(generator, seed, cancel)?;
                self.answered(seed, input, cancel)?
            }
            None => {
                let oracle = self.oracle.as_ref().context("there is no oracle")?;
                self.answered(seed, oracle.random(interpretation, seed, index)?, cancel)?
            }
        };
        Ok(case.fed_by([Feed::File, Feed::Pipe][index % 2]))
    }

    /// Fails if the user's brute force prints nothing on each of these inputs.
    pub(super) fn prove_the_brute_force_on(
        &self,
        cases: impl Iterator<Item = Result<Case, Failure>>,
    ) -> Result<(), Failure> {
        if self.brute_force.is_none() {
            return Ok(());
        }
        for case in cases {
            if case?.expected.is_some_and(|answer| !answer.is_empty()) {
                return Ok(());
            }
        }
        Err(Failure::of_helper(
            HelperRole::BruteForce,
            HelperCause::PrintsNothing,
            Task::None,
        ))
    }

    /// The case that has this random input.
    pub(super) fn answered(
        &self,
        seed: u64,
        input: String,
        cancel: Cancel,
    ) -> Result<Case, Failure> {
        let name = format!("random, seed {seed}");
        let expected = match (&self.brute_force, &self.oracle) {
            (Some(brute_force), _) => {
                let call = Call {
                    input: &input,
                    ..Call::default()
                };
                let task = Task::Input(Some(format!("seed {seed}")), input.clone());
                Some(brute_force.output(call, task, cancel)?)
            }
            (None, Some(oracle)) => Some(oracle.answer(&input)?),
            (None, None) => None,
        };
        Ok(Case::new(name, Kind::Random, input, expected))
    }
}

/// The input that the user's generator prints for this seed.
pub(super) fn generate(generator: &Helper, seed: u64, cancel: Cancel) -> Result<String, Failure> {
    let call = Call {
        arguments: &[&seed.to_string()],
        ..Call::default()
    };
    generator.output(call, Task::Seed(seed), cancel)
}

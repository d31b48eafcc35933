//! Random cases. The inputs come from the user's generator, or else from the oracle. The answers
//! come from the user's brute force, or else from the oracle. With neither, they have no answers.

use super::failure::{Failure, HelperCause, HelperRole, Task};
use super::helper::{Call, Helper, Printed};
use super::suite::Suite;
use crate::model::case::{Case, Expected, Feed, Kind};
use crate::run::{oracle::Interpretation, parallel::Cancel};
use anyhow::Context;

impl Suite<'_> {
    pub fn has_random_inputs(&self) -> bool {
        self.oracle.is_some() || self.generator.is_some()
    }

    /// One of a seed's random inputs. They come from a file and from a pipe in turn, unless the
    /// judge's way is known.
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

    /// The case that has this random input.
    pub(super) fn answered(
        &self,
        seed: u64,
        input: String,
        cancel: Cancel,
    ) -> Result<Case, Failure> {
        let name = format!("random, seed {seed}");
        let input = self.problem.judge.as_its_input(input);
        let expected = match (&self.brute_force, &self.oracle) {
            (Some(brute_force), _) => {
                Expected::Output(self.answer_of(brute_force, &input, seed, cancel)?)
            }
            (None, Some(oracle)) => Expected::Output(oracle.answer(&input)?),
            (None, None) => Expected::Unknown,
        };
        Ok(Case::new(name, Kind::Random, input, expected))
    }

    fn answer_of(
        &self,
        brute_force: &Helper,
        input: &str,
        seed: u64,
        cancel: Cancel,
    ) -> Result<String, Failure> {
        let call = Call {
            input,
            ..Call::default()
        };
        let task = || Task::Input(Some(format!("seed {seed}")), input.into());
        let Printed { stdout, stderr } = brute_force.output(call, task(), cancel)?;
        if !self.can_be_an_answer(&stdout)? {
            let cause = HelperCause::PrintsNothing { stderr };
            return Err(Failure::of_helper(HelperRole::BruteForce, cause, task()));
        }
        Ok(stdout)
    }
}

/// The input that the user's generator prints for this seed.
pub(super) fn generate(generator: &Helper, seed: u64, cancel: Cancel) -> Result<String, Failure> {
    let call = Call {
        arguments: &[&seed.to_string()],
        ..Call::default()
    };
    Ok(generator.output(call, Task::Seed(seed), cancel)?.stdout)
}

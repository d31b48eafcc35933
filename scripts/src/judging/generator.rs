//! Random cases from a contestant's own two programs, where a problem has no oracle.

use super::helper::Helper;
use crate::model::case::{Case, Kind};
use crate::{model::text, run::parallel::Cancel};
use anyhow::{Context, Result};

pub struct Generator<'a> {
    /// Prints an input for the seed in its first argument.
    pub generator: Helper<'a>,
    pub brute_force: Helper<'a>,
}

impl Generator<'_> {
    pub fn input(&self, seed: u64, cancel: Cancel) -> Result<String> {
        let run = self.generator.run(&[&seed.to_string()], &[], "", cancel)?;
        let failed = format!("the generator failed on seed {seed}");
        let input = text::read_from(&run.succeeded().context(failed)?.stdout[..])?;
        Ok(text::without_leading_blank_lines(&input).into())
    }

    pub fn case(&self, seed: u64, input: String, cancel: Cancel) -> Result<Case> {
        let run = self.brute_force.run(&[], &[], &input, cancel)?;
        let failed = format!("the brute force failed on seed {seed}");
        let expected = text::read_from(&run.succeeded().context(failed)?.stdout[..])?;
        let name = format!("random, seed {seed}");
        Ok(Case::new(name, Kind::Random, input, expected))
    }
}

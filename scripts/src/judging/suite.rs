//! A problem's cases: its samples, its saved inputs, and what its oracle gives.

use super::{generator::Generator, plan::Plan};
use crate::build::{error::BuildError, workspace::Workspace};
use crate::model::case::{Case, Feed, Kind};
use crate::model::samples::{self, Pair};
use crate::model::{problem::Problem, text};
use crate::run::oracle::{Oracle, Reading};
use crate::run::parallel::Cancel;
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Suite<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub oracle: Option<Oracle>,
    pub(super) generator: Option<Generator<'a>>,
    folders: Vec<PathBuf>,
}

impl<'a> Suite<'a> {
    pub fn open(workspace: &'a Workspace, problem: &'a Problem) -> Result<Self, BuildError> {
        let mut oracle = None;
        if let Some(binary) = workspace.example(problem, "oracle")? {
            oracle = Some(Oracle::start(&workspace.store, binary)?);
        }
        Ok(Suite {
            workspace,
            problem,
            oracle,
            generator: None,
            folders: Vec::new(),
        })
    }

    /// Adds the plan's own sources of cases.
    pub fn with(mut self, plan: &Plan) -> Result<Self, BuildError> {
        self.folders = plan.folders.clone();
        if let Some(helpers) = &plan.helpers {
            self.generator = Some(Generator::build(self.workspace, self.problem, helpers)?);
        }
        Ok(self)
    }

    pub fn has_random_inputs(&self) -> bool {
        self.oracle.is_some() || self.generator.is_some()
    }

    /// The problem's own, then those in each `FOLDER/<crate>/` or else in the folder itself.
    /// Also returns the files that look like samples and are not judged.
    pub fn samples(&self) -> Result<(Vec<Case>, Vec<PathBuf>)> {
        let own = samples::find(&self.workspace.samples(&self.problem.name))?;
        let (mut cases, mut strays) = (Vec::new(), own.strays);
        for pair in own.pairs {
            cases.push(self.marked(pair.read(Kind::Sample)?)?);
        }
        for folder in &self.folders {
            ensure!(folder.is_dir(), "{} is not a folder", folder.display());
            let inner = folder.join(&self.problem.name);
            let found = samples::find(if inner.is_dir() { &inner } else { folder })?;
            for pair in found.pairs {
                cases.push(self.read(&text::file_name(folder), pair, Kind::Sample)?);
            }
            strays.extend(found.strays);
        }
        Ok((cases, strays))
    }

    /// Each from a file and from a pipe, as in the next two.
    pub fn saved(&self) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for pair in samples::whole_pairs(&self.workspace.saved(self.problem))? {
            cases.extend(self.read("saved", pair, Kind::Saved)?.both_feeds());
        }
        Ok(cases)
    }

    /// Those that this reading allows.
    pub fn largest(&self, reading: Reading) -> Result<Vec<Case>> {
        let Some(oracle) = &self.oracle else {
            return Ok(Vec::new());
        };
        let mut cases = Vec::new();
        for case in oracle.largest(&self.workspace.store)? {
            if reading == Reading::Ours || oracle.reading_needed_by(&case.input)?.is_none() {
                cases.extend(case.both_feeds());
            }
        }
        Ok(cases)
    }

    pub fn malformed(&self, reading: Reading) -> Result<Vec<Case>> {
        let Some(oracle) = &self.oracle else {
            return Ok(Vec::new());
        };
        if reading != Reading::Ours {
            return Ok(Vec::new());
        }
        let cases = oracle.malformed()?.into_iter();
        Ok(cases.flat_map(Case::both_feeds).collect())
    }

    /// One of a seed's random inputs, from a file and from a pipe in turn.
    pub fn random(
        &self,
        reading: Reading,
        seed: u64,
        index: usize,
        cancel: Cancel,
    ) -> Result<Case> {
        let case = if let Some(generator) = &self.generator {
            let seed = seed.wrapping_add(index as u64);
            generator.case(seed, generator.input(seed, cancel)?, cancel)?
        } else {
            let oracle = self.oracle.as_ref().context("there is no oracle")?;
            Case {
                name: format!("random, seed {seed}"),
                ..oracle.random(reading, seed, index)?
            }
        };
        Ok(case.fed_by([Feed::File, Feed::Pipe][index % 2]))
    }

    /// The case of this name or in this file, from a file and from a pipe.
    pub fn named(&self, name: &Path, reading: Reading) -> Result<Vec<Case>> {
        let wanted = name.to_string_lossy();
        let stem = wanted.trim_end_matches(".in");
        let saved_name = format!("saved/{stem}");
        let is_it = |case: &Case| [&wanted, stem, &saved_name].contains(&case.name.as_str());
        // A contestant who works from `stress` alone has no samples.
        let samples = self.samples().map(|(cases, _)| cases);
        if let Some(sample) = samples.iter().flatten().find(|case| is_it(case)) {
            return Ok(sample.clone().both_feeds().into());
        }
        if name.is_file() {
            let mut case = self.marked(samples::pair_of(name)?.read(Kind::Saved)?)?;
            case.file = Some(name.into());
            return Ok(case.both_feeds().into());
        }
        let mut others = self.saved()?;
        for case in self.largest(Reading::Ours)? {
            others.push(self.marked(case)?);
        }
        others.extend(self.malformed(reading)?);
        if others.iter().any(is_it) {
            others.retain(is_it);
            return Ok(others);
        }
        let all = samples?.into_iter().chain(others);
        let names = all.map(|case| case.name).unique().join("\n  ");
        bail!("`{wanted}` is no file and no case. There are:\n  {names}")
    }

    /// A pair from outside the problem's own samples.
    fn read(&self, label: &str, pair: Pair, kind: Kind) -> Result<Case> {
        let mut case = self.marked(pair.read(kind)?)?;
        case.name = format!("{label}/{}", pair.name);
        case.file = Some(pair.input);
        Ok(case)
    }

    fn marked(&self, mut case: Case) -> Result<Case> {
        if let Some(oracle) = &self.oracle {
            case.our_reading = oracle.reading_needed_by(&case.input)?;
        }
        Ok(case)
    }
}

//! A problem's cases: its samples, its saved inputs, and what its oracle gives.

use super::{checker, generator::Generator, helper::Helper, plan::Plan};
use crate::compile::{cargo_programs, workspace::Workspace};
use crate::model::case::{Case, Feed, Kind};
use crate::model::problem::Example;
use crate::model::samples::{self, Pair};
use crate::model::{problem::Problem, text};
use crate::run::oracle::{Oracle, Strictness};
use crate::run::parallel::Cancel;
use crate::run::process::Launchers;
use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Suite<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub launchers: Launchers<'a>,
    pub oracle: Option<Oracle>,
    pub(super) generator: Option<Generator<'a>>,
    pub(super) checker: Option<Helper<'a>>,
    folders: &'a [PathBuf],
}

impl<'a> Suite<'a> {
    pub fn open(workspace: &'a Workspace, problem: &'a Problem, plan: &'a Plan) -> Result<Self> {
        // This makes a new error, so that the verdict is not `CE`. The submission is not to blame.
        let unbuilt = |error| anyhow!("cannot build the oracle\n{error:#}");
        let oracle =
            cargo_programs::example(workspace, problem, Example::Oracle).map_err(unbuilt)?;
        let oracle = oracle.map(|binary| Oracle::start(workspace, binary));
        let helper = |file: &Path| Helper::build(workspace, problem, file);
        let mut generator = None;
        if let Some((inputs, answers)) = &plan.helpers {
            generator = Some(Generator {
                generator: helper(inputs)?,
                brute_force: helper(answers)?,
            });
        }
        Ok(Suite {
            workspace,
            problem,
            launchers: Launchers::new(workspace),
            oracle: oracle.transpose()?,
            generator,
            checker: checker::file_of(problem)?
                .as_deref()
                .map(helper)
                .transpose()?,
            folders: &plan.folders,
        })
    }

    pub fn has_random_inputs(&self) -> bool {
        self.oracle.is_some() || self.generator.is_some()
    }

    /// The problem's own samples, then those of each extra folder. If that folder holds a folder
    /// named after the crate, the samples are taken from there.
    /// Also returns the files that look like samples and are not judged.
    pub fn samples(&self) -> Result<(Vec<Case>, Vec<PathBuf>)> {
        let own = samples::find(&self.workspace.samples(&self.problem.name))?;
        let (mut cases, mut strays) = (Vec::new(), own.strays);
        for pair in own.pairs {
            cases.push(self.marked(pair.read(Kind::Sample)?)?);
        }
        for folder in self.folders {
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

    /// The inputs on which some program once failed, each from a file and from a pipe.
    pub fn saved(&self) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for pair in samples::whole_pairs(&self.workspace.saved(self.problem))? {
            cases.extend(self.read("saved", pair, Kind::Saved)?.both_feeds());
        }
        Ok(cases)
    }

    /// The largest inputs that this reading allows, each from a file and from a pipe.
    pub fn largest(&self, strictness: Strictness) -> Result<Vec<Case>> {
        let Some(oracle) = &self.oracle else {
            return Ok(Vec::new());
        };
        let mut cases = Vec::new();
        for case in oracle.largest(self.workspace)? {
            if strictness == Strictness::OurReading || oracle.open_point_of(&case.input)?.is_none()
            {
                cases.extend(case.both_feeds());
            }
        }
        Ok(cases)
    }

    /// The inputs that our solution must refuse, each from a file and from a pipe.
    pub fn malformed(&self, strictness: Strictness) -> Result<Vec<Case>> {
        let (Some(oracle), Strictness::OurReading) = (&self.oracle, strictness) else {
            return Ok(Vec::new());
        };
        let cases = oracle.malformed()?.into_iter();
        Ok(cases.flat_map(Case::both_feeds).collect())
    }

    /// One of a seed's random inputs, from a file and from a pipe in turn.
    pub fn random(
        &self,
        strictness: Strictness,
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
                ..oracle.random(strictness, seed, index)?
            }
        };
        Ok(case.fed_by([Feed::File, Feed::Pipe][index % 2]))
    }

    /// The case of this name or in this file, from a file and from a pipe.
    pub fn named(&self, name: &Path, strictness: Strictness) -> Result<Vec<Case>> {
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
            let mut case = self.marked(samples::case_in(name)?)?;
            case.file = Some(name.into());
            return Ok(case.both_feeds().into());
        }
        let mut others = self.saved()?;
        for case in self.largest(Strictness::OurReading)? {
            others.push(self.marked(case)?);
        }
        others.extend(self.malformed(strictness)?);
        if others.iter().any(is_it) {
            others.retain(is_it);
            return Ok(others);
        }
        let all = samples?.into_iter().chain(others);
        let names = all.map(|case| case.name).unique().join("\n  ");
        bail!("`{wanted}` is not a file or the name of a case. The cases are:\n  {names}")
    }

    /// A pair from outside the problem's own samples.
    fn read(&self, label: &str, pair: Pair, kind: Kind) -> Result<Case> {
        let mut case = self.marked(pair.read(kind)?)?;
        case.name = format!("{label}/{}", pair.name);
        case.file = Some(pair.input);
        Ok(case)
    }

    /// Marks a case that only our reading of the statement allows.
    fn marked(&self, mut case: Case) -> Result<Case> {
        if let Some(oracle) = &self.oracle {
            case.open_point = oracle.open_point_of(&case.input)?;
        }
        Ok(case)
    }
}

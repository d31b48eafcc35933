//! A problem's cases: its samples, its saved inputs, and what its oracle gives.

use super::failure::{Failure, HelperCause, HelperRole, Task};
use super::{helper::Helper, helper_file, plan::Plan};
use crate::compile::{compilers::cargo_programs, workspace::Workspace};
use crate::model::case::{Case, Kind};
use crate::model::problem::{Example, Problem};
use crate::model::{samples, text};
use crate::run::oracle::{Interpretation, Oracle};
use crate::run::process::Launchers;
use anyhow::anyhow;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub struct Suite<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub launchers: Launchers<'a>,
    pub oracle: Option<Oracle>,
    pub(super) generator: Option<Helper<'a>>,
    pub(super) brute_force: Option<Helper<'a>>,
    pub(super) checker: Option<Helper<'a>>,
    has_an_empty_sample: OnceLock<bool>,
    folders: &'a [PathBuf],
}

pub struct SampleCases {
    pub cases: Vec<Case>,
    /// The files that look like samples, and are not judged.
    pub strays: Vec<PathBuf>,
}

impl<'a> Suite<'a> {
    pub fn open(
        workspace: &'a Workspace,
        problem: &'a Problem,
        plan: &'a Plan,
    ) -> Result<Suite<'a>, Failure> {
        problem.check_for_judging()?;
        let oracle =
            cargo_programs::example(workspace, problem, Example::Oracle).map_err(|error| {
                Failure::of_helper(
                    HelperRole::Oracle,
                    HelperCause::DoesNotBuild(error),
                    Task::None,
                )
            })?;
        let oracle = oracle.map(|binary| Oracle::start(workspace, binary));
        let helper = |role, file: &Option<PathBuf>| match file {
            Some(file) => Helper::build(workspace, problem, role, file).map(Some),
            None => Ok(None),
        };
        Ok(Suite {
            workspace,
            problem,
            launchers: Launchers::new(workspace),
            oracle: oracle.transpose()?,
            generator: helper(HelperRole::Generator, &plan.generator)?,
            brute_force: helper(HelperRole::BruteForce, &plan.brute_force)?,
            checker: helper(HelperRole::Checker, &helper_file::find(problem, "checker")?)?,
            has_an_empty_sample: OnceLock::new(),
            folders: &plan.folders,
        })
    }

    /// A contestant who works from `stress` alone has no samples.
    pub(super) fn samples_if_any(&self) -> Result<Vec<Case>, Failure> {
        if !self.workspace.has_samples(self.problem)? {
            return Ok(Vec::new());
        }
        Ok(self.samples()?.cases)
    }

    /// An empty output is no answer, unless a sample shows that it can be one.
    pub(super) fn can_be_an_answer(&self, output: &str) -> Result<bool, Failure> {
        if !output.trim().is_empty() {
            return Ok(true);
        }
        if let Some(&known) = self.has_an_empty_sample.get() {
            return Ok(known);
        }
        let samples = self.samples_if_any()?;
        let mut outputs = samples.iter().filter_map(Case::expected_output);
        let found = outputs.any(|output| output.trim().is_empty());
        Ok(*self.has_an_empty_sample.get_or_init(|| found))
    }

    /// The problem's own samples, then those of each extra folder. If that folder holds a folder
    /// named after the crate, the samples are taken from there.
    pub fn samples(&self) -> Result<SampleCases, Failure> {
        let own = samples::find(&self.workspace.samples(&self.problem.name))?;
        let mut cases = Vec::new();
        let mut strays = own.strays;
        for pair in own.pairs {
            let mut case = self.marked(pair.read(Kind::Sample)?)?;
            // `--case` would take the name for the file that the user has of that name.
            if Path::new(&case.name).is_file() {
                case.file = Some(pair.input);
            }
            cases.push(case);
        }
        for folder in self.folders {
            if !folder.is_dir() {
                return Err(anyhow!("{} is not a folder", folder.display()).into());
            }
            let found = samples::find(&samples::folder_of(&self.problem.name, folder))?;
            for pair in found.pairs {
                let mut case = self.marked(pair.read(Kind::Sample)?)?;
                case.name = format!("{}/{}", text::file_name(folder), pair.name);
                case.file = Some(pair.input);
                cases.push(case);
            }
            strays.extend(found.strays);
        }
        Ok(SampleCases { cases, strays })
    }

    /// The inputs on which some program once failed, shortest first. Such an input may have no
    /// expected output.
    pub fn saved(&self) -> Result<Vec<Case>, Failure> {
        let folder = self.workspace.saved(self.problem);
        let mut cases = Vec::new();
        for pair in samples::pairs_with_an_input(&folder)? {
            let mut case = pair.read(Kind::Saved)?;
            case.name = format!("saved/{}", pair.name);
            case.file = Some(pair.input);
            cases.push(self.marked(case)?);
        }
        cases.sort_by_key(|case| case.input.len());
        Ok(cases)
    }

    /// The largest inputs that a program with this interpretation must pass.
    pub fn largest(&self, interpretation: Interpretation) -> Result<Vec<Case>, Failure> {
        let Some(oracle) = &self.oracle else {
            return Ok(Vec::new());
        };
        let mut cases = Vec::new();
        for case in oracle.largest(self.workspace)? {
            if interpretation == Interpretation::OurReading
                || oracle.open_point_of(&case.input)?.is_none()
            {
                cases.push(self.with_its_newline(case));
            }
        }
        Ok(cases)
    }

    /// The inputs that our solution must refuse.
    pub fn malformed(&self, interpretation: Interpretation) -> Result<Vec<Case>, Failure> {
        let (Some(oracle), Interpretation::OurReading) = (&self.oracle, interpretation) else {
            return Ok(Vec::new());
        };
        Ok(oracle.malformed()?)
    }

    /// The case in this file. If there is no such file, the cases of this name.
    pub fn named(&self, name: &Path, interpretation: Interpretation) -> Result<Vec<Case>, Failure> {
        if name.is_file() {
            let case = samples::case_in(name, Kind::Given)?;
            return Ok(vec![self.with_its_newline(case)]);
        }
        let wanted = name.to_string_lossy();
        let stem = wanted.trim_end_matches(".in");
        let saved_name = format!("saved/{stem}");
        let is_it = |case: &Case| [&wanted, stem, &saved_name].contains(&case.name.as_str());
        let mut cases = self.samples_if_any()?;
        if let Some(sample) = cases.iter().find(|case| is_it(case)) {
            return Ok(vec![sample.clone()]);
        }
        cases.extend(self.saved()?);
        for case in self.largest(Interpretation::OurReading)? {
            cases.push(self.marked(case)?);
        }
        cases.extend(self.malformed(interpretation)?);
        if !cases.iter().any(is_it) {
            let names = cases.iter().map(|case| &case.name).unique().join("\n  ");
            let unknown = format!("`{wanted}` is not a file or the name of a case");
            return Err(anyhow!("{unknown}. The cases are:\n  {names}").into());
        }
        cases.retain(is_it);
        Ok(cases)
    }

    /// Fails if a generated input is outside the statement's bounds, or if no case reaches a bound.
    pub(super) fn check_the_bounds(&self) -> Result<(), Failure> {
        let Some(oracle) = &self.oracle else {
            return Ok(());
        };
        let samples = self.samples_if_any()?;
        let faults = oracle.faults_of_the_bounds(samples.iter().map(|case| &*case.input))?;
        if faults.is_empty() {
            return Ok(());
        }
        let cause = HelperCause::Bounds(faults);
        Err(Failure::of_helper(HelperRole::Oracle, cause, Task::None))
    }

    fn with_its_newline(&self, mut case: Case) -> Case {
        case.input = self.problem.judge.as_its_input(case.input);
        case
    }

    /// The case as the judge would give it, marked if only our reading of the statement allows it.
    fn marked(&self, case: Case) -> Result<Case, Failure> {
        let mut case = self.with_its_newline(case);
        if let Some(oracle) = &self.oracle {
            case.open_point = oracle.open_point_of(&case.input)?;
        }
        Ok(case)
    }
}

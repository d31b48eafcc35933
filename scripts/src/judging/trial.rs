//! A problem with its oracle, and the cases that they give.

use crate::build::workspace::Workspace;
use crate::model::case::{Case, Kind};
use crate::model::{outcome::Author, problem::Problem, samples, text};
use crate::{run::oracle::Oracle, show::terminal};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Trial<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub oracle: Option<Oracle>,
}

impl<'a> Trial<'a> {
    pub fn open(workspace: &'a Workspace, problem: &'a Problem) -> Result<Self> {
        let _progress = terminal::progress(format!("building the oracle of {}", problem.name));
        Ok(Trial {
            workspace,
            problem,
            oracle: Oracle::start(workspace, problem)?,
        })
    }

    /// The problem's own, then those in each `FOLDER/<crate>/` or else in the folder itself.
    pub fn samples(&self, folders: &[PathBuf]) -> Result<Vec<Case>> {
        let own = samples::pairs_in(&self.workspace.samples(&self.problem.name))?;
        let mut cases: Vec<Case> = own
            .iter()
            .map(|pair| pair.read("", Kind::Sample))
            .try_collect()?;
        for folder in folders {
            ensure!(folder.is_dir(), "{} is not a folder", folder.display());
            let (inner, label) = (
                folder.join(&self.problem.name),
                text::file_name(folder) + "/",
            );
            for pair in samples::pairs_in(if inner.is_dir() { &inner } else { folder })? {
                cases.push(Case {
                    file: Some(pair.files[0].clone()),
                    ..pair.read(&label, Kind::Sample)?
                });
            }
        }
        cases.into_iter().map(|case| self.marked(case)).collect()
    }

    /// Each from a file and from a pipe.
    pub fn largest(&self, author: Author) -> Result<Vec<Case>> {
        let _progress = terminal::progress("making the largest inputs".into());
        let cases = self
            .oracle
            .as_ref()
            .map(|oracle| oracle.largest(&self.workspace.store))
            .transpose()?;
        // The mark changes nothing for our solution, and takes time on these.
        let mark = |case| {
            if author == Author::Us {
                Ok(case)
            } else {
                self.marked(case)
            }
        };
        cases
            .into_iter()
            .flatten()
            .map(mark)
            .map_ok(Case::both_feeds)
            .flatten_ok()
            .collect()
    }

    pub fn malformed(&self) -> Result<Vec<Case>> {
        let cases = self.oracle.as_ref().map(Oracle::malformed).transpose()?;
        Ok(cases
            .into_iter()
            .flatten()
            .flat_map(Case::both_feeds)
            .collect())
    }

    /// The sample, largest input, saved input or file of this name, from a file and from a pipe.
    pub fn named(&self, name: &Path, folders: &[PathBuf]) -> Result<[Case; 2]> {
        let wanted = name.to_string_lossy();
        let is_it =
            |case: &Case| [&wanted, wanted.trim_end_matches(".in")].contains(&&case.name[..]);
        let mut known = self.samples(folders)?;
        let saved = self
            .workspace
            .saved(self.problem)
            .join(wanted.trim_end_matches(".in").to_owned() + ".in");
        if !known.iter().any(is_it) {
            if let Some(file) = [name, &saved].into_iter().find(|file| file.is_file()) {
                let case = samples::pair_of(file)?.read("", Kind::Sample)?;
                return Ok(self
                    .marked(Case {
                        file: Some(file.into()),
                        ..case
                    })?
                    .both_feeds());
            }
            known.extend(self.largest(Author::Attempt)?);
        }
        let names = known.iter().map(|case| &case.name).dedup().join("\n  ");
        let case = known.into_iter().find(is_it);
        Ok(case
            .with_context(|| format!("`{wanted}` is no file and no case. There are:\n  {names}"))?
            .both_feeds())
    }

    fn marked(&self, case: Case) -> Result<Case> {
        let our_reading = self
            .oracle
            .as_ref()
            .map_or(Ok(false), |oracle| oracle.needs_our_reading(&case.input))?;
        Ok(Case {
            our_reading,
            ..case
        })
    }
}

//! Gives each saved input the answer of today's brute force, because a saved answer must not
//! outlive the brute force that gave it. The saved files are never changed.

use super::failure::{Failure, HelperRole};
use super::helper::{Call, Helper};
use super::{brute_force, event::Note, helper_file, suite::Suite};
use crate::compile::{cache::inputs::Inputs, workspace::Workspace};
use crate::model::case::{Case, Expected};
use crate::model::text;
use crate::run::{oracle::Oracle, parallel::Cancel};
use fs_err as fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

/// The name of such a case starts with this. Any other saved answer is kept as it is.
pub const ANSWERED_BY_A_BRUTE_FORCE: &str = "shrunk";
/// The extension of the file that holds the path of that brute force. An oracle leaves no such file.
pub const RECORD: &str = "brute";

/// The path starts at the top of the checkout if it can, so that the checkout may be moved.
pub fn record_of(workspace: &Workspace, brute_force: &Path) -> String {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
    let path = real(brute_force);
    let path = path.strip_prefix(real(&workspace.root)).unwrap_or(&path);
    format!("{}\n", path.display())
}

pub struct Answers<'a> {
    pub suite: &'a Suite<'a>,
    /// The brute force that the command itself uses.
    pub chosen: Option<&'a Path>,
    pub cancel: Cancel<'a>,
    pub tell: &'a mut dyn FnMut(Note),
}

impl Answers<'_> {
    /// Leaves a case that is not saved as it is.
    pub fn renew(&mut self, case: &mut Case) -> Result<(), Failure> {
        let Some(file) = case.file.as_deref().filter(|file| self.is_saved(file)) else {
            return Ok(());
        };
        let is_from_a_brute_force = text::file_name(file).starts_with(ANSWERED_BY_A_BRUTE_FORCE);
        if case.expected_output().is_some() && !is_from_a_brute_force {
            return Ok(());
        }
        let recorded = self.recorded_for(file)?;
        let brute_force = match self.chosen {
            Some(file) => Some(file.into()),
            None => helper_file::find(self.suite.problem, "brute")?,
        };
        let brute_force = brute_force.or(recorded.clone().filter(|file| file.is_file()));
        let answer = match (brute_force, &self.suite.oracle) {
            (Some(file), _) => self.of_a_file(&file, &case.input)?,
            (None, Some(oracle)) => self.of_the_oracle(oracle, &case.input)?,
            (None, None) => None,
        };
        let comparison = self.suite.problem.comparison();
        let expected = match (answer, case.expected_output()) {
            (Some(new), Some(old)) if comparison.accepts(old, &new) => return Ok(()),
            (Some(new), Some(_)) => {
                (self.tell)(Note::SavedAnswerChanged(&case.name));
                Expected::Output(new)
            }
            (Some(new), None) => Expected::Output(new),
            (None, Some(_)) if recorded.is_some() => {
                (self.tell)(Note::SavedAnswerLost(&case.name));
                Expected::Unknown
            }
            // Nothing shows that this answer's brute force is gone.
            (None, _) => return Ok(()),
        };
        case.expected = expected;
        case.output_file = None;
        Ok(())
    }

    fn is_saved(&self, file: &Path) -> bool {
        let saved = self
            .suite
            .workspace
            .saved(self.suite.problem)
            .canonicalize();
        let file = file.canonicalize();
        matches!((file, saved), (Ok(file), Ok(saved)) if file.parent() == Some(&saved))
    }

    fn recorded_for(&self, input: &Path) -> Result<Option<PathBuf>, Failure> {
        let record = input.with_extension(RECORD);
        if !record.exists() {
            return Ok(None);
        }
        Ok(Some(
            self.suite.workspace.root.join(text::read(&record)?.trim()),
        ))
    }

    /// Returns nothing if the input is too much for the brute force.
    fn of_a_file(&mut self, file: &Path, input: &str) -> Result<Option<String>, Failure> {
        let Answers { suite, cancel, .. } = *self;
        let helper = Helper::build(suite.workspace, suite.problem, HelperRole::BruteForce, file)?;
        remembered(suite.workspace, (helper.fingerprint()?, input), || {
            brute_force::prove(suite, &helper, cancel, self.tell)?;
            let call = Call {
                input,
                ..Call::default()
            };
            let run = helper.run(call, cancel)?;
            let answer = text::read_from(&run.stdout[..])?;
            Ok((run.has_succeeded() && suite.can_be_an_answer(&answer)?).then_some(answer))
        })
    }

    /// A second oracle answers, because an input outside the statement's bounds may end an oracle.
    fn of_the_oracle(&self, oracle: &Oracle, input: &str) -> Result<Option<String>, Failure> {
        let workspace = self.suite.workspace;
        remembered(workspace, (&oracle.binary, input), || {
            Ok(Oracle::start(workspace, oracle.binary.clone())?
                .answer(input)
                .ok())
        })
    }
}

/// A brute force is slow, so it answers each saved input only once.
fn remembered(
    workspace: &Workspace,
    key: impl Hash,
    work_out: impl FnOnce() -> Result<Option<String>, Failure>,
) -> Result<Option<String>, Failure> {
    let folder = workspace.cache.entry(("answer", key), |folder| {
        if let Some(answer) = work_out()? {
            fs::write(folder.join("answer"), answer).map_err(anyhow::Error::from)?;
        }
        Ok::<_, Failure>(Inputs::default())
    })?;
    let file = folder.join("answer");
    Ok(file.exists().then(|| text::read(&file)).transpose()?)
}

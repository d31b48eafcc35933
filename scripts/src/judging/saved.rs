//! Gives each saved input the answer of today's brute force or oracle, because a saved answer must
//! not outlive the program that gave it. The saved files are never changed.

use super::failure::{Failure, HelperRole};
use super::helper::{Call, Helper};
use super::{brute_force, event::Note, helper_file, suite::Suite};
use crate::compile::{cache::inputs::Inputs, workspace::Workspace};
use crate::model::case::{Case, Expected};
use crate::model::text;
use crate::run::oracle::{Interpretation, Oracle};
use crate::run::parallel::Cancel;
use std::hash::Hash;
use std::path::{Path, PathBuf};

/// A saved `.out` is kept as it is, unless its name starts with one of these.
pub const ANSWERED_BY_A_BRUTE_FORCE: &str = "shrunk";
const LARGEST: &str = "largest-";
/// The extension of the file that holds the brute force's path. An oracle leaves no such file.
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

struct Reply {
    answer: String,
    /// This is not set if the oracle has answered.
    brute_force: Option<PathBuf>,
}

impl Answers<'_> {
    /// Leaves a case that is not saved as it is.
    pub fn renew(&mut self, case: &mut Case) -> Result<(), Failure> {
        let Some(file) = case.file.as_deref().filter(|file| self.is_saved(file)) else {
            return Ok(());
        };
        let name = text::file_name(file);
        let has_no_answer = case.expected_output().is_none();
        let (reply, recorded) = if has_no_answer || name.starts_with(ANSWERED_BY_A_BRUTE_FORCE) {
            let recorded = self.recorded_for(file)?;
            (self.ask(&case.input, recorded.as_deref())?, recorded)
        } else if name.starts_with(LARGEST) {
            (self.of_a_largest_input(&case.input)?, None)
        } else {
            return Ok(());
        };
        let old = case.expected_output().map(String::from);
        let Some(Reply {
            answer,
            brute_force,
        }) = reply
        else {
            // With no record, nothing shows that the answer's brute force is gone.
            if let (Some(old), Some(_)) = (old, recorded) {
                case.expected = Expected::Unconfirmed(old);
            }
            return Ok(());
        };
        let comparison = self.suite.problem.comparison();
        let has_changed = old.is_some_and(|old| !comparison.accepts(&old, &answer));
        case.expected = Expected::Output(answer);
        case.output_file = None;
        case.answered_by = brute_force;
        if has_changed {
            (self.tell)(Note::SavedAnswerChanged(case));
        }
        Ok(())
    }

    /// Asks the command's brute force or the crate's, then the oracle, then the recorded one.
    fn ask(&mut self, input: &str, recorded: Option<&Path>) -> Result<Option<Reply>, Failure> {
        let own = match self.chosen {
            Some(file) => Some(file.into()),
            None => helper_file::find(self.suite.problem, "brute")?,
        };
        if let Some(file) = own {
            return self.of_a_file(&file, input);
        }
        if let Some(oracle) = &self.suite.oracle
            && let Some(answer) = self.of_the_oracle(oracle, input)?
        {
            return Ok(Some(Reply {
                answer,
                brute_force: None,
            }));
        }
        // The user may have deleted that file since, or reused it for another problem.
        Ok(recorded.and_then(|file| self.of_a_file(file, input).unwrap_or(None)))
    }

    /// Such an input is too large for a brute force. The oracle gives it together with its answer.
    fn of_a_largest_input(&self, input: &str) -> Result<Option<Reply>, Failure> {
        let largest = self.suite.largest(Interpretation::OurReading)?;
        let same = largest.iter().find(|case| case.input == input);
        Ok(same.and_then(Case::expected_output).map(|answer| Reply {
            answer: answer.into(),
            brute_force: None,
        }))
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
    fn of_a_file(&mut self, file: &Path, input: &str) -> Result<Option<Reply>, Failure> {
        let Answers { suite, cancel, .. } = *self;
        let helper = Helper::build(suite.workspace, suite.problem, HelperRole::BruteForce, file)?;
        let answer = remembered(suite.workspace, (helper.fingerprint()?, input), || {
            brute_force::prove(suite, &helper, cancel, self.tell)?;
            let call = Call {
                input,
                ..Call::default()
            };
            let run = helper.run(call, cancel)?;
            let answer = text::read_from(&run.stdout[..])?;
            Ok((run.has_succeeded() && suite.can_be_an_answer(&answer)?).then_some(answer))
        })?;
        let brute_force = Some(file.into());
        Ok(answer.map(|answer| Reply {
            answer,
            brute_force,
        }))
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
    let with_no_inputs = || Ok((work_out()?, Inputs::default()));
    workspace.cache.value(("saved answer", key), with_no_inputs)
}

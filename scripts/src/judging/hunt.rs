//! Puts a program through cases, and makes the most of a failure: shrinks, explains and saves it.

use super::{entrant::Entrant, tally::Tally, trial::Trial};
use crate::build::{program::Program, store};
use crate::model::case::{Case, Kind};
use crate::model::outcome::{Author, Fault, Outcome};
use crate::run::parallel::{self, GiveUp};
use crate::run::{oracle::Oracle, overflow, process::GivenUp};
use crate::show::{report, terminal};
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// How many `test`, `practice` and `compare` try.
pub const RANDOM_INPUTS: usize = 100;
const SHRINKING: Duration = Duration::from_secs(8);

/// What to do after a failure.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// Go on with the cases of that kind.
    AllFailures,
    /// Look for a smaller input, which may show the fault better, or show another.
    SmallFailure,
    FirstFailure,
    /// Nothing is shrunk, explained or saved.
    VerdictOnly,
}

pub struct Hunt<'a> {
    pub trial: &'a Trial<'a>,
    pub entrant: &'a Entrant<'a>,
    pub tally: &'a mut Tally,
    pub aim: Aim,
    /// Goes before the name of each case.
    pub label: &'static str,
    /// The words of the command that runs one case again, before and after its name.
    pub replay: Option<[Vec<String>; 2]>,
    pub give_up: GiveUp<'a>,
}

impl<'a> Hunt<'a> {
    pub fn new(trial: &'a Trial, entrant: &'a Entrant, tally: &'a mut Tally, aim: Aim) -> Self {
        Hunt {
            trial,
            entrant,
            tally,
            aim,
            label: "",
            replay: None,
            give_up: &|| false,
        }
    }

    /// The samples, the largest inputs, then `count` random ones.
    pub fn all(&mut self, folders: &[PathBuf], count: usize, seed: u64) -> Result<()> {
        let samples = self.binding(self.trial.samples(folders)?);
        let mut failure = self.cases(&samples)?;
        if failure.is_none() {
            let largest = self.binding(self.trial.largest(self.entrant.referee.author)?);
            failure = self.cases(&largest)?;
        }
        let go_on = match &failure {
            None => true,
            Some(_) if self.aim != Aim::SmallFailure || count == 0 => false,
            Some((Kind::Largest, _)) => true,
            // A limit broken on a sample would be broken at every step of shrinking.
            Some((_, outcome)) => {
                is_a_mistake(outcome) && !self.fails_all_alike(&samples, outcome, seed)?
            }
        };
        if go_on {
            self.random(count, seed)?;
        }
        self.admit_no_oracle();
        Ok(())
    }

    pub fn admit_no_oracle(&mut self) {
        if self.trial.oracle.is_none() {
            self.tally
                .skip("the largest, malformed and random inputs: this problem has no oracle");
        }
    }

    /// Leaves out, for an attempt, what only our reading of the statement allows.
    pub fn binding(&mut self, mut cases: Vec<Case>) -> Vec<Case> {
        let is_attempt = self.entrant.referee.author == Author::Attempt;
        let left_out = cases.extract_if(.., |case| is_attempt && case.our_reading);
        let names = left_out.map(|case| case.name).dedup().join(", ");
        if !names.is_empty() {
            self.tally.mention(
                "note",
                &format!("only our reading of the statement allows {names}: left out"),
            );
        }
        cases
    }

    /// Returns the first failure.
    pub fn cases(&mut self, cases: &[Case]) -> Result<Option<(Kind, Outcome)>> {
        let (referee, give_up, mut first) = (&self.entrant.referee, self.give_up, None);
        let _progress = terminal::progress(format!("judging {}", self.trial.problem.name));
        let judge =
            |index: usize, late: GiveUp| referee.judge(&cases[index], &|| late() || give_up());
        parallel::in_order(self.workers(), cases.len(), judge, |index, outcome| {
            let stopped = matches!(outcome.fault, Some(Fault::Stopped(_)));
            self.record(&cases[index], &outcome);
            if outcome.fault.is_some() {
                first.get_or_insert((cases[index].kind, outcome));
            }
            first.is_none() || self.aim == Aim::AllFailures && !stopped
        })?;
        Ok(first)
    }

    pub fn random(&mut self, count: usize, seed: u64) -> Result<()> {
        let Some(oracle) = self.trial.oracle.as_ref().filter(|_| count > 0) else {
            return Ok(());
        };
        let (referee, give_up, mut failure) = (&self.entrant.referee, self.give_up, None);
        let progress = terminal::progress(String::new());
        let judge = |index, late: GiveUp| {
            let case = oracle.random(referee.author, seed, index)?;
            Ok((referee.judge(&case, &|| late() || give_up())?, case))
        };
        parallel::in_order(self.workers(), count, judge, |index, (outcome, case)| {
            progress.set_message(format!("random input {} of {count}", index + 1));
            if outcome.fault.is_some() {
                failure = Some((index, case, outcome));
                return false;
            }
            self.record(&case, &outcome);
            true
        })?;
        let Some((index, mut case, mut outcome)) = failure else {
            self.tally.mention(
                "AC",
                &format!("{}{count} random inputs, seed {seed}", self.label),
            );
            return Ok(());
        };
        case.name = format!("random, seed {seed}");
        if self.aim != Aim::VerdictOnly {
            oracle.shrink(referee.author, seed, index)?;
            self.shrink(oracle, &mut case, &mut outcome)?;
            case.name += ", shrunk";
        }
        self.record(&case, &outcome);
        Ok(())
    }

    /// Replaces a failure with the smallest one that is found in time.
    fn shrink(&self, oracle: &Oracle, smallest: &mut Case, outcome: &mut Outcome) -> Result<()> {
        let (referee, start, progress) = (
            &self.entrant.referee,
            Instant::now(),
            terminal::progress(String::new()),
        );
        let (late, give_up) = (|| start.elapsed() > SHRINKING, self.give_up);
        let (mut known, mut failed) = (HashMap::from([(smallest.input.clone(), true)]), true);
        while !late()
            && let Some(simpler) = oracle.simpler(referee.author, failed)?
        {
            // Most steps give a text that was already judged.
            if let Some(&verdict) = known.get(&simpler.input) {
                failed = verdict;
                continue;
            }
            progress.set_message(format!(
                "shrinking a failing input: {} bytes after {} tries",
                smallest.input.len(),
                known.len()
            ));
            let simpler = Case {
                name: smallest.name.clone(),
                feed: smallest.feed,
                ..simpler
            };
            let judged = match referee.judge(&simpler, &|| late() || give_up()) {
                Err(error) if error.is::<GivenUp>() && late() => break,
                judged => judged?,
            };
            failed = judged.fault.is_some();
            known.insert(simpler.input.clone(), failed);
            if failed && simpler.input.len() <= smallest.input.len() {
                (*smallest, *outcome) = (simpler, judged);
            }
        }
        Ok(())
    }

    /// Such a program is broken whatever its input, and a smaller one would teach nothing.
    fn fails_all_alike(&mut self, samples: &[Case], first: &Outcome, seed: u64) -> Result<bool> {
        let referee = &self.entrant.referee;
        let random = self
            .trial
            .oracle
            .as_ref()
            .map(|oracle| oracle.random(referee.author, seed, 0))
            .transpose()?;
        for case in samples.iter().chain(&random) {
            let Outcome { fault, run, .. } = referee.judge(case, self.give_up)?;
            if fault.is_none() || run.status != first.run.status || run.stdout != first.run.stdout {
                return Ok(false);
            }
        }
        self.tally.say(report::remark(
            "It fails every case alike, so nothing is shrunk or saved.",
        ));
        Ok(true)
    }

    fn workers(&self) -> usize {
        // A user's command may write files where it stands.
        if matches!(self.entrant.referee.program, Program::Command(_)) {
            1
        } else {
            parallel::workers()
        }
    }

    fn record(&mut self, case: &Case, outcome: &Outcome) {
        let (author, failed) = (self.entrant.referee.author, self.tally.failed);
        self.tally.case(
            &Case {
                name: format!("{}{}", self.label, case.name),
                ..case.clone()
            },
            outcome,
            author,
        );
        if outcome.fault.is_none() || self.tally.failed == failed || self.aim == Aim::VerdictOnly {
            return;
        }
        let mut remarks = Vec::from_iter(self.overflow(case, outcome));
        let mut name = case
            .file
            .as_deref()
            .map_or(case.name.clone(), terminal::path);
        if matches!(case.kind, Kind::Largest | Kind::Random) {
            let stem = if case.kind == Kind::Random {
                "shrunk".into()
            } else {
                case.name.replace('/', "-")
            };
            let files = [("in", &case.input[..]), ("out", &case.expected)];
            match store::save(
                &self.trial.workspace.saved(self.trial.problem),
                &stem,
                &files,
            ) {
                Ok(saved) => {
                    name = terminal::path(&saved);
                    remarks.push(format!("Saved as {name}, with its .out"));
                }
                Err(error) => remarks.push(format!("It could not be saved: {error:#}")),
            }
        }
        if let Some([before, after]) = &self.replay {
            let name = if name.starts_with('-') {
                vec![format!("--case={name}")]
            } else {
                vec!["--case".into(), name]
            };
            remarks.push(format!(
                "Again: {}",
                terminal::command_line(&[&before[..], &name, after].concat())
            ));
        }
        if self.tally.may_detail() {
            self.tally.say(
                remarks
                    .iter()
                    .map(|remark| report::remark(remark))
                    .join("\n"),
            );
        }
    }

    fn overflow(&self, case: &Case, outcome: &Outcome) -> Option<String> {
        let (referee, bundle) = (&self.entrant.referee, self.entrant.bundle.as_ref()?);
        let worth_it = referee.author == Author::Attempt && is_a_mistake(outcome);
        let job = worth_it.then(|| referee.job(case, 4, self.give_up))?;
        let (line, message) = overflow::find(referee.store, bundle, &job).ok()??;
        let file = &bundle.file_name;
        Some(format!(
            "Integer overflow at {file}:{line}, which the judge's build lets wrap: {message}"
        ))
    }
}

fn is_a_mistake(outcome: &Outcome) -> bool {
    matches!(
        outcome.fault,
        Some(Fault::WrongAnswer(_) | Fault::RuntimeError | Fault::AllocationFailed)
    )
}

/// The words of `try` for a file, with its other flags.
pub fn replay_of(problem: &str, file: &Path, flags: Vec<String>) -> [Vec<String>; 2] {
    let file = terminal::path(file);
    let file = if file.starts_with('-') {
        format!("./{file}")
    } else {
        file
    };
    [
        vec!["just".into(), "try".into(), problem.into(), file],
        flags,
    ]
}

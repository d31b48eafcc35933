//! Judges one program on one case.

use super::{rules::Rules, submission::Built, suite::Suite};
use crate::model::case::{Case, Kind};
use crate::model::outcome::{Fault, Mismatch, Outcome, Run};
use crate::run::oracle::Reading;
use crate::run::parallel::{self, Cancel};
use crate::run::process::Job;
use anyhow::Result;

pub struct Referee<'a> {
    pub suite: &'a Suite<'a>,
    pub built: &'a Built<'a>,
    pub rules: &'a Rules,
}

impl Referee<'_> {
    /// How many cases may run at once. A user's command may write files where it stands.
    pub fn workers(&self) -> usize {
        if self.built.program.is_users_command {
            1
        } else {
            parallel::workers()
        }
    }

    pub fn job<'b>(&'b self, case: &'b Case, cancel: Cancel<'b>) -> Job<'b> {
        Job {
            program: &self.built.program,
            input: &case.input,
            feed: case.feed,
            guard: self.rules.guard(case),
            cancel,
        }
    }

    pub fn judge(&self, case: &Case, cancel: Cancel) -> Result<Outcome> {
        let mut outcome = self.run_once(case, cancel)?;
        for _ in 1..self.rules.runs {
            if self.rules.deserves_another_run(case, &outcome) {
                let again = self.run_once(case, cancel)?;
                if again.run.time < outcome.run.time {
                    outcome = again;
                }
            }
        }
        if let Some(meter) = &self.built.meter
            && outcome.fault.is_none()
            && self.rules.measures_memory_on(case)
        {
            // The probe slows a program down.
            let mut job = self.job(case, cancel);
            job.guard.time *= 4;
            outcome.memory = meter.measure(&self.suite.workspace.store, &job)?;
        }
        self.rules.apply(case, &mut outcome);
        Ok(outcome)
    }

    /// Looks at how the run ended and at its answer, not yet at its figures.
    fn run_once(&self, case: &Case, cancel: Cancel) -> Result<Outcome> {
        let run = self.job(case, cancel).run(&self.suite.workspace.store)?;
        let fault = match Fault::of_run(&run) {
            None | Some(Fault::Crash) if case.kind == Kind::Malformed => {
                refusal_mismatch(case, &run).map(Fault::WrongAnswer)
            }
            None => {
                let mismatch = self.mismatch(case, &run.stdout, self.rules.reading)?;
                mismatch.map(Fault::WrongAnswer)
            }
            fault => fault,
        };
        Ok(Outcome::new(run, fault))
    }

    /// What is wrong with an answer under this reading of the statement, if anything.
    pub fn mismatch(
        &self,
        case: &Case,
        stdout: &[u8],
        reading: Reading,
    ) -> Result<Option<Mismatch>> {
        let Ok(answer) = str::from_utf8(stdout) else {
            return Ok(Some(Mismatch::NotUtf8));
        };
        let comparison = self.suite.problem.comparison();
        let is_same = comparison.accepts(&case.expected, answer);
        let oracle = self.suite.oracle.as_ref();
        let checker = oracle.and_then(|oracle| oracle.checker_for(reading));
        let (Some(oracle), Some(checker)) = (oracle, checker) else {
            return Ok((!is_same).then_some(Mismatch::Differs));
        };
        let check = |answer| oracle.check(checker, &case.input, comparison.compared(answer));
        // Nothing else would notice a wrong sample.
        if case.kind == Kind::Sample
            && let Some(reason) = check(&case.expected)?
        {
            return Ok(Some(Mismatch::BadSample(reason)));
        }
        if is_same {
            return Ok(None);
        }
        Ok(check(answer)?.map(Mismatch::Rejected))
    }
}

fn refusal_mismatch(case: &Case, run: &Run) -> Option<Mismatch> {
    if run.status.success() || !run.stdout.is_empty() {
        Some(Mismatch::NotRefused)
    } else if !run.stderr.contains(&case.expected) {
        Some(Mismatch::WrongRefusal(case.expected.clone()))
    } else {
        None
    }
}

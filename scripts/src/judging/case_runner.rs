//! Judges one program on one case.

use super::rules::{RUNS, Rules};
use super::{checker, event::CaseResult, suite::Suite};
use crate::compile::program::{Program, Trust};
use crate::model::case::{Case, Kind};
use crate::model::outcome::{CaseFault, Outcome, Run, WrongAnswer};
use crate::run::parallel::{self, Cancel};
use crate::run::{memory::Meter, oracle::Strictness, process::Job};
use anyhow::{Result, bail};
use common::judge::Form;

pub struct CaseRunner<'a> {
    pub suite: &'a Suite<'a>,
    pub program: &'a Program,
    pub form: Form,
    pub rules: &'a Rules,
    pub meter: Option<Meter>,
}

impl CaseRunner<'_> {
    /// How many cases may run at once. A user's command may write files where it stands.
    pub fn workers(&self) -> usize {
        if self.program.trust == Trust::UsersCommand {
            1
        } else {
            parallel::workers()
        }
    }

    pub fn job<'b>(&'b self, case: &'b Case, cancel: Cancel<'b>) -> Job<'b> {
        Job {
            program: self.program,
            input: &case.input,
            feed: case.feed,
            guard: self.rules.guard(case),
            cancel,
        }
    }

    pub fn judge(&self, case: Case, cancel: Cancel) -> Result<CaseResult> {
        let (launchers, mut job) = (&self.suite.launchers, self.job(&case, cancel));
        let mut outcome = self.outcome_of(&case, job.run(launchers)?)?;
        for _ in 1..RUNS {
            if self.rules.deserves_another_run(&case, &outcome) {
                let again = self.outcome_of(&case, job.run(launchers)?)?;
                outcome = std::cmp::min_by_key(outcome, again, |it| it.run.time);
            }
        }
        if let Some(meter) = &self.meter
            && outcome.fault.is_none()
            && self.rules.measures_memory_on(&case)
        {
            // The probe slows a program down.
            job.guard.time *= 4;
            let (run, memory) = meter.measure(launchers, &job)?;
            // A run that went wrong may have ended before it used its memory.
            if self.outcome_of(&case, run)?.fault.is_none() {
                outcome.memory = memory;
            }
        }
        self.rules.apply(&case, &mut outcome);
        Ok(CaseResult {
            form: self.form,
            case,
            outcome,
        })
    }

    /// Looks at how the run ended and at its answer. It does not look at time or memory.
    fn outcome_of(&self, case: &Case, run: Run) -> Result<Outcome> {
        let mismatch = match CaseFault::of_run(&run) {
            None | Some(CaseFault::Crash) if case.kind == Kind::Malformed => {
                refusal_mismatch(case, &run)
            }
            None if case.kind != Kind::Unchecked => {
                self.mismatch(case, &run.stdout, self.rules.strictness)?
            }
            fault => return Ok(Outcome::new(run, fault)),
        };
        Ok(Outcome::new(run, mismatch.map(CaseFault::WrongAnswer)))
    }

    /// What is wrong with an answer under this reading of the statement, if anything.
    pub fn mismatch(
        &self,
        case: &Case,
        stdout: &[u8],
        strictness: Strictness,
    ) -> Result<Option<WrongAnswer>> {
        let Ok(answer) = str::from_utf8(stdout) else {
            return Ok(Some(WrongAnswer::NotUtf8));
        };
        let mismatch = self.check(case, answer, strictness)?;
        // If the expected answer is rejected too, then the checker or the sample is wrong.
        if (case.kind == Kind::Sample || mismatch.is_some())
            && let Some(WrongAnswer::Rejected(reason)) =
                self.check(case, &case.expected, strictness)?
        {
            bail!(
                "the checker rejects the expected answer of {}: {reason}",
                case.name
            );
        }
        Ok(mismatch)
    }

    /// Asks the problem's checker file, or else its oracle's checker, or else compares the texts.
    fn check(
        &self,
        case: &Case,
        answer: &str,
        strictness: Strictness,
    ) -> Result<Option<WrongAnswer>> {
        if let Some(file) = &self.suite.checker {
            return Ok(checker::check(file, case, answer)?.map(WrongAnswer::Rejected));
        }
        let comparison = self.suite.problem.comparison();
        let differs = !comparison.accepts(&case.expected, answer);
        if let Some(oracle) = &self.suite.oracle
            && (differs || case.kind == Kind::Sample)
            && let Some(reason) =
                oracle.check(strictness, &case.input, comparison.compared(answer))?
        {
            return Ok(reason.map(WrongAnswer::Rejected));
        }
        Ok(differs.then_some(WrongAnswer::Differs))
    }
}

fn refusal_mismatch(case: &Case, run: &Run) -> Option<WrongAnswer> {
    if run.status.success() || !run.stdout.is_empty() {
        Some(WrongAnswer::NotRefused)
    } else if !run.stderr.contains(&case.expected) {
        Some(WrongAnswer::WrongRefusal(case.expected.clone()))
    } else {
        None
    }
}

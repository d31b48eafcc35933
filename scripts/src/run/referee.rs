//! Judges one program on one case.

use super::process::{Clock, Guard, Job};
use super::{memory::Meter, oracle::Oracle, parallel::GiveUp};
use crate::build::{program::Program, store::Store};
use crate::model::case::{Case, Kind};
use crate::model::outcome::{Author, Bound, Fault, Outcome, Run, Standard, Stop};
use crate::model::problem::Problem;
use anyhow::Result;
use std::time::Duration;

/// How far above its bound a Rust program's resident size may go before it is stopped.
const HEADROOM_KB: u64 = 128 << 10;
/// More than the code and the libraries of a Rust program keep resident.
const CODE_KB: u64 = 8 << 10;
pub const ANY_RESIDENT_KB: u64 = 4 << 20;
const RUNS_WHEN_SLOW: usize = 3;

pub struct Referee<'a> {
    pub store: &'a Store,
    pub problem: &'a Problem,
    pub oracle: Option<&'a Oracle>,
    pub program: Program,
    pub meter: Option<Meter>,
    pub author: Author,
    pub standard: Standard,
}

impl Referee<'_> {
    /// The CPU time above which the case fails.
    fn time_bound(&self, case: &Case) -> (Bound, Duration) {
        let (problem, budget) = (self.problem, self.problem.time_budget());
        let limit = (
            limit_bound(problem.facts.stated_time_ms),
            problem.time_limit(),
        );
        let own = match self.standard {
            Standard::Budget if case.kind == Kind::Largest => (Bound::ThreeBudgets, 3 * budget),
            Standard::Budget | Standard::Limit { budget: true } => (Bound::Budget, budget),
            _ => limit,
        };
        if own.1 <= limit.1 { own } else { limit }
    }

    /// The working memory above which the case fails.
    fn memory_bound(&self, case: &Case) -> (Bound, u64) {
        let problem = self.problem;
        match self.standard {
            Standard::Limit { budget: false } => (
                limit_bound(problem.facts.stated_memory_kb),
                problem.memory_limit_kb(),
            ),
            _ => (Bound::Budget, problem.memory_budget_kb(case.feed)),
        }
    }

    /// A guard only ends a run that is hopeless. `patience` multiplies its time.
    pub fn job<'b>(&'b self, case: &'b Case, patience: u32, give_up: GiveUp<'b>) -> Job<'b> {
        let (time, resident_kb) = match self.standard {
            Standard::Timeout(timeout) => (Clock::Wall(timeout), ANY_RESIDENT_KB),
            _ => {
                let hopeless = self.time_bound(case).1 + Duration::from_millis(500);
                (
                    Clock::Cpu(patience * hopeless),
                    self.memory_bound(case).1.saturating_add(HEADROOM_KB),
                )
            }
        };
        let site = self.problem.site;
        let guard = Guard {
            time,
            resident_kb,
            output_kb: site.output_limit_kb,
            stack_kb: site.stack_kb,
        };
        Job {
            program: &self.program,
            input: &case.input,
            feed: case.feed,
            guard,
            give_up,
        }
    }

    pub fn run(&self, case: &Case, give_up: GiveUp) -> Result<Run> {
        self.job(case, 1, give_up)
            .run(self.store.scratch()?.path(), &[])
    }

    pub fn judge(&self, case: &Case, give_up: GiveUp) -> Result<Outcome> {
        let (mut run, mut reruns) = (self.run(case, give_up)?, RUNS_WHEN_SLOW - 1);
        // Our budgets are small enough for a bad spike to reach the guard.
        let forgiven = self.standard == Standard::Budget && case.kind == Kind::Largest;
        while forgiven && reruns > 0 && matches!(run.stop, Some(Stop::Cpu(_))) {
            (run, reruns) = (self.run(case, give_up)?, reruns - 1);
        }
        let fault = match Fault::of_run(&run) {
            None | Some(Fault::RuntimeError) if case.kind == Kind::Malformed => {
                refusal_fault(case, &run)
            }
            None => self.answer_fault(case, &run.stdout)?,
            fault => fault,
        };
        let mut outcome = Outcome::new(fault, run);
        let bounded =
            !matches!(self.standard, Standard::Timeout(_)) && case.kind != Kind::Malformed;
        if bounded && outcome.fault.is_none() {
            self.hold_to_time(case, &mut outcome, reruns, give_up)?;
        }
        if bounded && outcome.fault.is_none() {
            self.hold_to_memory(case, &mut outcome, give_up)?;
        }
        Ok(outcome)
    }

    fn hold_to_time(
        &self,
        case: &Case,
        outcome: &mut Outcome,
        reruns: usize,
        give_up: GiveUp,
    ) -> Result<()> {
        let ((bound, most), budget) = (self.time_bound(case), self.problem.time_budget());
        // Even CPU time has spikes on a busy machine, so the best of a few runs counts.
        let good_enough = if self.standard == Standard::Budget {
            budget.min(most)
        } else {
            most
        };
        for _ in 0..reruns {
            if outcome.run.cpu > Some(good_enough) {
                let again = self.run(case, give_up)?;
                if again.status.success() {
                    outcome.run.cpu = outcome.run.cpu.min(again.cpu);
                }
            }
        }
        if outcome.run.cpu > Some(most) {
            outcome.fault = Some(Fault::OverTime(bound, most));
        } else if outcome.run.cpu > Some(budget) {
            outcome
                .over_budget
                .push(Fault::OverTime(Bound::Budget, budget));
        }
        Ok(())
    }

    fn hold_to_memory(&self, case: &Case, outcome: &mut Outcome, give_up: GiveUp) -> Result<()> {
        // Random inputs are small and many, and a measure is a second run.
        let worth_measuring = case.kind != Kind::Random;
        if let Some(meter) = self.meter.as_ref().filter(|_| worth_measuring) {
            outcome.memory = meter.measure(self.store, &self.job(case, 4, give_up))?;
        }
        let ((bound, most), budget) = (
            self.memory_bound(case),
            self.problem.memory_budget_kb(case.feed),
        );
        // With no measure, a large resident size can still prove an excess.
        let at_least = outcome
            .run
            .resident_kb
            .map(|resident| resident.saturating_sub(CODE_KB));
        let used = outcome.memory.map(|memory| memory.kb()).or(at_least);
        let cap = self
            .problem
            .resident_cap_kb()
            .filter(|&cap| outcome.run.resident_kb > Some(cap));
        outcome.fault = (used > Some(most))
            .then_some(Fault::OverMemory(bound, most))
            .or(cap.map(Fault::OverResidentCap));
        if outcome.fault.is_none() {
            outcome.unproved = worth_measuring && outcome.memory.is_none();
            outcome
                .over_budget
                .extend((used > Some(budget)).then_some(Fault::OverMemory(Bound::Budget, budget)));
        }
        Ok(())
    }

    fn answer_fault(&self, case: &Case, stdout: &[u8]) -> Result<Option<Fault>> {
        let wrong = |reason: String| Some(Fault::WrongAnswer(Some(reason)));
        let Ok(answer) = str::from_utf8(stdout) else {
            return Ok(wrong("the output is not UTF-8".into()));
        };
        let rule = &self.problem.site.comparison;
        let same = rule.accepts(&case.expected, answer, self.problem.facts.tolerance);
        let Some(oracle) = self.oracle.filter(|oracle| oracle.has_checker(self.author)) else {
            return Ok((!same).then_some(Fault::WrongAnswer(None)));
        };
        let check = |answer| oracle.check(self.author, &case.input, rule.compared(answer));
        // Nothing else would notice a wrong sample.
        if case.kind == Kind::Sample
            && let Some(reason) = check(&case.expected)?
        {
            return Ok(wrong(format!(
                "the expected output itself is rejected: {reason}"
            )));
        }
        Ok(if same {
            None
        } else {
            check(answer)?.and_then(|reason| wrong(format!("rejected: {reason}")))
        })
    }
}

fn limit_bound(stated: Option<u64>) -> Bound {
    if stated.is_some() {
        Bound::StatedLimit
    } else {
        Bound::AssumedLimit
    }
}

fn refusal_fault(case: &Case, run: &Run) -> Option<Fault> {
    let reason = if run.status.success() || !run.stdout.is_empty() {
        "this input is malformed: it must get a failing exit and no answer".into()
    } else if !run.stderr.contains(&case.expected) {
        format!("the refusal must say {:?}", case.expected)
    } else {
        return None;
    };
    Some(Fault::WrongAnswer(Some(reason)))
}

//! Holds the time and the memory of a run to the rules.

use super::rules::Rules;
use crate::model::case::{Case, Kind};
use crate::model::outcome::{CaseFault, Excess, Outcome, Stop, Unmeasured};
use crate::model::role::Role;

/// A solution may take this many times its budget on a large input, so that a machine slower than
/// ours does not fail it.
const BUDGETS_ON_A_LARGE_INPUT: u64 = 3;

/// What a figure above a limit or a budget does to a case.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Fails,
    Noted,
}

impl Effect {
    fn fails_if(condition: bool) -> Effect {
        if condition {
            Effect::Fails
        } else {
            Effect::Noted
        }
    }
}

impl Rules {
    /// Each figure that the program must not exceed on this case, the judge's limits first.
    fn checks(&self, case: &Case) -> Vec<(Excess, Effect)> {
        if self.is_debug {
            return Vec::new();
        }
        let mut checks = vec![
            (
                Excess::Time(self.limits.time_ms),
                Effect::fails_if(self.timeout.is_none()),
            ),
            // We do not know the language of a command, so we do not know its real limit.
            (
                Excess::ResidentSize(self.limits.resident_kb),
                Effect::fails_if(self.role != Role::Command),
            ),
        ];
        let Some(budget) = self.budget else {
            return checks;
        };
        let effect = Effect::fails_if(self.is_held_to_the_budget);
        match budget.time_ms {
            Some(ms) if self.role == Role::Solution && case.may_be_large() => {
                let most = ms.saturating_mul(BUDGETS_ON_A_LARGE_INPUT);
                checks.push((Excess::ThreeTimeBudgets(most), Effect::Fails));
                checks.push((Excess::TimeBudget(ms), Effect::Noted));
            }
            Some(ms) => checks.push((Excess::TimeBudget(ms), effect)),
            None => {}
        }
        if let Some(kb) = budget.memory_kb_from(case.feed) {
            checks.push((Excess::MemoryBudget(kb), effect));
        }
        checks
    }

    /// The least CPU time that fails the program on this case.
    pub fn failing_time(&self, case: &Case) -> Option<Excess> {
        let checks = self.checks(case).into_iter();
        let failing =
            checks.filter(|(excess, effect)| *effect == Effect::Fails && !excess.is_of_memory());
        failing
            .map(|(excess, _)| excess)
            .min_by_key(|excess| excess.most())
    }

    /// The resident size that fails the program.
    pub fn failing_size(&self) -> Option<Excess> {
        let applies = !self.is_debug && self.role != Role::Command;
        applies.then_some(Excess::ResidentSize(self.limits.resident_kb))
    }

    /// Whether working memory is to be measured on this case, which takes a run of its own.
    pub fn needs_a_memory_run(&self, case: &Case, outcome: &Outcome) -> bool {
        let is_too_slow = self
            .failing_time(case)
            .is_some_and(|it| is_over(it, outcome));
        self.has_a_memory_budget()
            && !matches!(case.kind, Kind::Random | Kind::Malformed)
            && outcome.fault.is_none()
            && !is_too_slow
    }

    /// A spike of a busy machine can make a run a little too slow. It cannot get a program stopped.
    pub fn deserves_another_run(&self, case: &Case, outcome: &Outcome) -> bool {
        let matters = |(excess, effect): (Excess, Effect)| {
            let counts = effect == Effect::Fails || self.role == Role::Solution;
            counts && !excess.is_of_memory() && is_over(excess, outcome)
        };
        outcome.fault.is_none() && self.checks(case).into_iter().any(matters)
    }

    /// Holds a run with no fault to the limits and the budget.
    pub fn apply(&self, case: &Case, outcome: &mut Outcome) {
        outcome.stopped_for = match outcome.run.stop {
            Some(Stop::Cpu(_) | Stop::Wall(_)) => self.failing_time(case),
            Some(Stop::Resident(_)) => self.failing_size(),
            Some(Stop::Output(_)) | None => None,
        };
        if outcome.fault.is_some() || case.kind == Kind::Malformed {
            return;
        }
        for (excess, effect) in self.checks(case) {
            match effect {
                _ if !is_over(excess, outcome) => {}
                Effect::Noted => outcome.noted.push(excess),
                Effect::Fails => {
                    outcome.fault = Some(CaseFault::Over(excess));
                    return;
                }
            }
        }
        if let Some(reason) = outcome.unmeasured
            && self.is_held_to_the_budget
        {
            outcome.needs_the_figure = true;
            if reason == Unmeasured::NoReport || self.is_strict {
                outcome.fault = Some(CaseFault::NotMeasured(reason));
            }
        }
    }

    /// A median has no spikes, so it gets no more time on a large input.
    pub fn apply_to_a_median(&self, outcome: &mut Outcome) {
        let budget = self.budget.and_then(|budget| budget.time_ms);
        let most = budget.map_or(Excess::Time(self.limits.time_ms), Excess::TimeBudget);
        if is_over(most, outcome) {
            outcome.fault = Some(CaseFault::Over(most));
        }
    }
}

/// A figure that was not measured is not over anything.
fn is_over(excess: Excess, outcome: &Outcome) -> bool {
    match excess {
        Excess::ResidentSize(limit) => outcome.run.resident_kb > limit.most,
        Excess::MemoryBudget(most) => outcome.working_kb() > Some(most),
        Excess::Time(_) | Excess::TimeBudget(_) | Excess::ThreeTimeBudgets(_) => {
            outcome.run.time.as_micros().div_ceil(1000) > u128::from(excess.most())
        }
    }
}

#[cfg(test)]
mod tests;

//! What a program is held to: its limits of time and memory, and the cases that can fail it.

use crate::model::case::{Case, Kind};
use crate::model::judge::{ANY_OUTPUT_KB, Allowances};
use crate::model::language::Language;
use crate::model::outcome::{
    CaseFault, CaseResult, Clock, Excess, Figure, Limit, Origin, Outcome, Scaled, Stop, Unmeasured,
};
use crate::model::problem::{ASSUMED_MEMORY_KB, ASSUMED_TIME_MS, Problem};
use crate::model::{role::Role, toolchain::Toolchain};
use crate::run::oracle::Interpretation;
use crate::run::process::{Guard, LEAST_WAIT, Platform};
use std::time::Duration;

/// Even CPU time has spikes on a busy machine, so the best of this many runs counts.
pub const RUNS: usize = 3;
/// A program is stopped when it is this far past a hard limit.
const SLACK_MS: u64 = 500;
const SLACK_KB: u64 = 128 << 10;
/// A program that has no other limit is stopped here.
const ANY_TIME: Duration = Duration::from_secs(30);
const ANY_RESIDENT_KB: u64 = 4 << 20;
/// A debug build is taken to hang after this long.
const DEBUG_TIME: Duration = Duration::from_secs(60);
const DEBUG_STACK_KB: u64 = 1 << 20;
/// On Linux, the code and the libraries of a Rust program take less resident memory than this.
const CODE_KB: u64 = 8 << 10;

/// The flags that change the rules.
#[derive(Clone, Copy, Default)]
pub struct Options {
    /// Holds a Rust attempt to our budget.
    pub budget: bool,
    /// The wall time that a program not in Rust may take, in place of the limit.
    pub timeout: Option<Duration>,
    /// Also fail on a compiler's warning, a skipped check or a figure that is not measured.
    pub strict: bool,
    /// The build has run-time checks. It is slow and large, so no limit applies to it.
    pub debug: bool,
}

/// A case fails if it exceeds the hard limit, and gets a note if it exceeds the soft limit.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Thresholds {
    pub hard: Option<Limit>,
    pub soft: Option<Limit>,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub role: Role,
    pub interpretation: Interpretation,
    pub time_ms: Thresholds,
    /// Replaces `time_ms` on a large input.
    pub time_ms_on_largest: Option<Thresholds>,
    /// For an input from a file, and for an input from a pipe.
    pub working_kb: [Thresholds; 2],
    /// On a system that cannot measure working memory, only the limits of resident size apply.
    pub can_measure_working_memory: bool,
    pub resident_kb: Thresholds,
    /// A wall time at which the program is stopped, whatever its CPU time.
    pub timeout: Option<Duration>,
    pub stack_kb: u64,
    pub output_kb: u64,
    /// `--strict` turns off these three.
    pub allows_warnings: bool,
    pub allows_skips: bool,
    pub allows_unmeasured: bool,
}

impl Rules {
    /// The `match` has one arm for each row of the manual's table of rules.
    pub fn of(role: Role, problem: &Problem, options: Options) -> Rules {
        let language = match role {
            Role::Attempt(language) => language,
            // A command is measured as a compiled program would be.
            Role::Solution | Role::Command | Role::Helper => Language::Rust,
        };
        let facts = &problem.facts;
        let [time_limit, memory_limit, resident_limit] = limits_of(problem, language);
        let time_budget = limit(facts.time_ms, Origin::Budget);
        let memory_budgets = [facts.memory_kb, facts.memory_kb_from_pipe()];
        let memory_budgets = memory_budgets.map(|kb| limit(kb, Origin::Budget));
        // The probe can measure only a compiled program.
        let is_measured = matches!(role, Role::Attempt(Language::C | Language::Cpp));
        let as_the_judge = Rules {
            role,
            interpretation: match role {
                Role::Solution => Interpretation::OurReading,
                _ => Interpretation::AnyFair,
            },
            time_ms: thresholds(time_limit, None),
            time_ms_on_largest: None,
            working_kb: [thresholds(is_measured.then_some(memory_limit), None); 2],
            can_measure_working_memory: Platform::current().can_preload_the_probe(),
            resident_kb: thresholds(resident_limit, None),
            timeout: None,
            stack_kb: Toolchain::of(problem.judge, language).stack_kb,
            output_kb: problem.judge.output_limit_kb,
            allows_warnings: !options.strict,
            allows_skips: !options.strict,
            allows_unmeasured: !options.strict,
        };
        let within_budget = Rules {
            time_ms: thresholds(lower(time_budget, time_limit), None),
            working_kb: memory_budgets.map(|budget| thresholds(budget, None)),
            ..as_the_judge
        };
        match role {
            _ if options.debug => Rules {
                timeout: options.timeout.or(Some(DEBUG_TIME)),
                time_ms: Thresholds::default(),
                working_kb: Default::default(),
                resident_kb: Thresholds::default(),
                // Unoptimised code has much larger frames.
                stack_kb: as_the_judge.stack_kb.max(DEBUG_STACK_KB),
                output_kb: ANY_OUTPUT_KB,
                ..as_the_judge
            },
            Role::Solution => {
                // A slower machine than ours must not fail a largest input.
                let slack = limit(facts.time_ms.saturating_mul(3), Origin::ThreeBudgets);
                Rules {
                    time_ms_on_largest: Some(thresholds(lower(slack, time_limit), time_budget)),
                    ..within_budget
                }
            }
            Role::Attempt(Language::Rust) if options.budget => within_budget,
            Role::Attempt(Language::Rust) => Rules {
                time_ms: thresholds(time_limit, time_budget),
                working_kb: memory_budgets.map(|budget| thresholds(memory_limit, budget)),
                ..as_the_judge
            },
            Role::Attempt(_) if options.timeout.is_none() => as_the_judge,
            Role::Attempt(_) => Rules {
                timeout: options.timeout,
                time_ms: thresholds(None, time_limit),
                ..as_the_judge
            },
            Role::Command | Role::Helper => Rules {
                timeout: options.timeout.or(Some(ANY_TIME)),
                time_ms: thresholds(None, time_limit),
                resident_kb: thresholds(None, resident_limit),
                ..as_the_judge
            },
        }
    }

    /// The Node.js form has the limits of JavaScript, and the same reading as the Rust program.
    pub fn for_node(&self, problem: &Problem, options: Options) -> Rules {
        Rules {
            interpretation: self.interpretation,
            ..Rules::of(Role::Attempt(Language::JavaScript), problem, options)
        }
    }

    /// Whether this case can fail the program. Any other case gives at most a note.
    pub fn can_fail_on(&self, case: &Case) -> bool {
        self.interpretation == Interpretation::OurReading || case.open_point.is_none()
    }

    pub fn is_failed_by(&self, result: &CaseResult) -> bool {
        result.outcome.fault.is_some() && self.can_fail_on(&result.case)
    }

    pub fn limits_working_memory(&self) -> bool {
        self.working_kb[0].hard.is_some()
    }

    /// Whether working memory is to be measured on this case, which takes a run of its own.
    pub fn needs_a_memory_run(&self, case: &Case, outcome: &Outcome) -> bool {
        let has_failed =
            outcome.fault.is_some() || is_over(millis(outcome), self.time_on(case).hard);
        self.limits_working_memory()
            && !matches!(case.kind, Kind::Random | Kind::Malformed)
            && !has_failed
    }

    /// A spike of a busy machine can make a run a little too slow. It cannot get a program stopped.
    pub fn deserves_another_run(&self, case: &Case, outcome: &Outcome) -> bool {
        let thresholds = self.time_on(case);
        let limit = match self.role {
            Role::Solution => thresholds.soft.or(thresholds.hard),
            _ => thresholds.hard,
        };
        outcome.fault.is_none() && is_over(millis(outcome), limit)
    }

    /// About how long one case may run before it is stopped.
    pub fn longest_run(&self) -> Duration {
        let most = self.time_ms.hard.map_or(0, |limit| limit.most);
        self.timeout
            .unwrap_or(Duration::from_millis(most).max(LEAST_WAIT))
    }

    /// Holds a right answer to the limits.
    pub fn apply(&self, case: &Case, outcome: &mut Outcome) {
        outcome.stopped_for = outcome.run.stop.and_then(|stop| self.behind(stop, case));
        if outcome.fault.is_some() || case.kind == Kind::Malformed {
            return;
        }
        let resident = outcome.run.resident_kb;
        // If working memory was not measured, a large resident size still proves an excess.
        let at_least = Some(resident.saturating_sub(CODE_KB));
        let working = outcome.working_kb().or(at_least);
        for (figure, value, limits) in [
            (Figure::Time, millis(outcome), self.time_on(case)),
            (Figure::WorkingMemory, working, self.working_on(case)),
            (Figure::ResidentSize, Some(resident), self.resident_kb),
        ] {
            let excess = |limit| Excess { figure, limit };
            if is_over(value, limits.hard) {
                outcome.fault = limits.hard.map(excess).map(CaseFault::Over);
                return;
            }
            if is_over(value, limits.soft) {
                outcome.noted.extend(limits.soft.map(excess));
            }
        }
        outcome.unchecked = case.expected.is_none();
        if let Some(reason) = outcome.unmeasured
            && (reason == Unmeasured::NoReport || !self.allows_unmeasured)
        {
            outcome.fault = Some(CaseFault::NotMeasured(reason));
        }
    }

    /// A median has no spikes, so it gets no more time on a large input.
    pub fn apply_to_a_median(&self, outcome: &mut Outcome) {
        let figure = Figure::Time;
        if let Some(limit) = self.time_ms.hard
            && is_over(millis(outcome), Some(limit))
        {
            outcome.fault = Some(CaseFault::Over(Excess { figure, limit }));
        }
    }

    /// When to stop a run that can no longer pass.
    pub fn guard(&self, case: &Case) -> Guard {
        let mut guard = Guard {
            output_kb: self.output_kb,
            ..loose_guard(self.stack_kb)
        };
        if let Some(timeout) = self.timeout {
            guard.time = timeout;
        } else if let Some(limit) = self.time_on(case).hard {
            guard.clock = Clock::Cpu;
            guard.time = Duration::from_millis(limit.most.saturating_add(SLACK_MS));
        }
        if let Some(limit) = self.working_on(case).hard.or(self.resident_kb.hard) {
            guard.resident_kb = limit.most.saturating_add(SLACK_KB);
        }
        guard
    }

    /// The limit that made the guard stop a program.
    fn behind(&self, stop: Stop, case: &Case) -> Option<Excess> {
        let (figure, limit) = match (stop, self.working_on(case).hard) {
            (Stop::Cpu(_) | Stop::Wall(_), _) => (Figure::Time, self.time_on(case).hard?),
            (Stop::Resident(_), Some(limit)) => (Figure::WorkingMemory, limit),
            (Stop::Resident(_), None) => (Figure::ResidentSize, self.resident_kb.hard?),
            (Stop::Output(_), _) => return None,
        };
        Some(Excess { figure, limit })
    }

    fn time_on(&self, case: &Case) -> Thresholds {
        let on_largest = self.time_ms_on_largest.filter(|_| is_large(case));
        on_largest.unwrap_or(self.time_ms)
    }

    fn working_on(&self, case: &Case) -> Thresholds {
        if self.can_measure_working_memory {
            self.working_kb[case.feed as usize]
        } else {
            Thresholds::default()
        }
    }
}

/// When to stop a run that no limit applies to.
pub fn loose_guard(stack_kb: u64) -> Guard {
    Guard {
        clock: Clock::Wall,
        time: ANY_TIME,
        resident_kb: ANY_RESIDENT_KB,
        output_kb: ANY_OUTPUT_KB,
        stack_kb,
    }
}

/// A saved input, or a file of the user's, may be as large as a largest input.
fn is_large(case: &Case) -> bool {
    matches!(case.kind, Kind::Largest | Kind::Saved | Kind::Given)
}

fn millis(outcome: &Outcome) -> Option<u64> {
    outcome.run.time.as_micros().div_ceil(1000).try_into().ok()
}

fn is_over(value: Option<u64>, limit: Option<Limit>) -> bool {
    limit.is_some_and(|limit| value > Some(limit.most))
}

/// What the judge allows to a language: time in ms, working memory in KB and resident size in KB.
fn limits_of(problem: &Problem, language: Language) -> [Limit; 3] {
    let facts = &problem.facts;
    let allowance = language.facts();
    // If the statement gives no limit, we assume one that is never below the budget.
    let stated_or = |stated: Option<u64>, assumed: u64| match stated {
        Some(most) => limit(most, Origin::StatedLimit),
        None => limit(assumed, Origin::AssumedLimit),
    };
    let time = stated_or(facts.stated_time_ms, ASSUMED_TIME_MS.max(facts.time_ms));
    let memory = stated_or(
        facts.stated_memory_kb,
        ASSUMED_MEMORY_KB.max(facts.memory_kb),
    );
    let more_time = time.most.saturating_mul(allowance.time_factor);
    let more_memory = |kb: u64| kb.min(1 << 40) * allowance.memory_factor + allowance.extra_kb;
    let scaled = |own: Limit, most: u64, origin: Origin| {
        if most == own.most {
            return own;
        }
        let base = own.most;
        Limit {
            scaled: Some(Scaled { base, language }),
            ..limit(most, origin)
        }
    };
    match problem.judge.allowances {
        Allowances::None => [time, memory, memory],
        Allowances::Unknown => [
            scaled(time, more_time, Origin::AssumedLimit),
            memory,
            scaled(memory, more_memory(memory.most), Origin::AssumedLimit),
        ],
        // Prologin caps a program well above the memory that it allows.
        Allowances::Prologin => {
            let own = stated_or(facts.stated_memory_kb, facts.memory_kb);
            let cap = 4096 + 2 * more_memory(own.most);
            [
                scaled(time, more_time, time.origin),
                memory,
                scaled(own, cap, own.origin),
            ]
        }
    }
}

fn limit(most: u64, origin: Origin) -> Limit {
    Limit {
        most,
        origin,
        scaled: None,
    }
}

fn lower(first: Limit, second: Limit) -> Limit {
    std::cmp::min_by_key(first, second, |limit| limit.most)
}

fn thresholds(hard: impl Into<Option<Limit>>, soft: impl Into<Option<Limit>>) -> Thresholds {
    Thresholds {
        hard: hard.into(),
        soft: soft.into(),
    }
}

#[cfg(test)]
mod tests;

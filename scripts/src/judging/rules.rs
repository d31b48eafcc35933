//! What a program is held to. All that fails a run, and all that is only a note, is decided here.

use crate::model::case::{Case, Kind};
use crate::model::language::Language;
use crate::model::outcome::{Bound, Clock, Excess, Fault, Figure, Origin, Outcome, Stop};
use crate::model::problem::{ASSUMED_MEMORY_KB, ASSUMED_TIME_MS, Problem};
use crate::model::toolchain::Toolchain;
use crate::run::oracle::Reading;
use crate::run::process::{Guard, LEAST_WAIT};
use common::judge::{ANY_OUTPUT_KB, Allowances};
use std::time::Duration;

/// Even CPU time has spikes on a busy machine, so the best of this many runs counts.
pub const RUNS: usize = 3;
/// A program is stopped when it is this far past a hard limit.
const SLACK_MS: u64 = 500;
const SLACK_KB: u64 = 128 << 10;
/// A program that has no other limit is stopped here.
const ANY_TIME: Duration = Duration::from_secs(30);
const ANY_RESIDENT_KB: u64 = 4 << 20;
/// The code and the libraries of a Rust program take less resident memory than this.
const CODE_KB: u64 = 8 << 10;

/// What kind of program it is.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Role {
    /// A crate's own `main.rs`.
    Solution,
    Attempt(Language),
    /// The words after `--`, in no known language.
    Command,
}

/// The flags that change the rules.
#[derive(Clone, Copy, Default)]
pub struct Options {
    /// Holds a Rust attempt to our budget.
    pub budget: bool,
    /// The wall time that a program not in Rust may take, in place of the limit.
    pub timeout: Option<Duration>,
    /// Also fail on a compiler's warning, a skipped check or a figure that is not measured.
    pub strict: bool,
}

/// A case fails if it exceeds the hard limit, and gets a note if it exceeds the soft limit.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Limits {
    pub hard: Option<Bound>,
    pub soft: Option<Bound>,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub role: Role,
    pub reading: Reading,
    pub time_ms: Limits,
    /// Replaces `time_ms` on a large input.
    pub time_ms_on_largest: Option<Limits>,
    /// For an input from a file, and for an input from a pipe.
    pub working_kb: [Limits; 2],
    pub resident_kb: Limits,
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
            Role::Solution | Role::Command => Language::Rust,
        };
        let facts = &problem.facts;
        let [time_limit, memory_limit, resident_limit] = limits_of(problem, language);
        let time_budget = bound(facts.time_ms, Origin::Budget);
        let memory_budgets = [facts.memory_kb, facts.memory_kb_from_pipe()];
        let memory_budgets = memory_budgets.map(|kb| bound(kb, Origin::Budget));
        let as_the_judge = Rules {
            role,
            reading: Reading::Any,
            time_ms: limits(time_limit, None),
            time_ms_on_largest: None,
            working_kb: Default::default(),
            resident_kb: limits(resident_limit, None),
            timeout: None,
            stack_kb: Toolchain::of(problem.judge, language).stack_kb,
            output_kb: problem.judge.output_limit_kb,
            allows_warnings: !options.strict,
            allows_skips: !options.strict,
            allows_unmeasured: !options.strict,
        };
        let within_budget = Rules {
            time_ms: limits(lower(time_budget, time_limit), None),
            working_kb: memory_budgets.map(|budget| limits(budget, None)),
            ..as_the_judge
        };
        match role {
            Role::Solution => {
                // A slower machine than ours must not fail a largest input.
                let slack = bound(facts.time_ms.saturating_mul(3), Origin::ThreeBudgets);
                Rules {
                    reading: Reading::Ours,
                    time_ms_on_largest: Some(limits(lower(slack, time_limit), time_budget)),
                    ..within_budget
                }
            }
            Role::Attempt(Language::Rust) if options.budget => within_budget,
            Role::Attempt(Language::Rust) => Rules {
                time_ms: limits(time_limit, time_budget),
                working_kb: memory_budgets.map(|budget| limits(memory_limit, budget)),
                ..as_the_judge
            },
            Role::Attempt(_) if options.timeout.is_none() => as_the_judge,
            Role::Attempt(_) => Rules {
                timeout: options.timeout,
                time_ms: limits(None, time_limit),
                ..as_the_judge
            },
            Role::Command => Rules {
                timeout: options.timeout.or(Some(ANY_TIME)),
                time_ms: limits(None, time_limit),
                resident_kb: limits(None, resident_limit),
                ..as_the_judge
            },
        }
    }

    /// The Node.js form has the limits of JavaScript, and the same reading as the Rust program.
    pub fn for_node(&self, problem: &Problem, options: Options) -> Rules {
        Rules {
            reading: self.reading,
            ..Rules::of(Role::Attempt(Language::JavaScript), problem, options)
        }
    }

    /// Whether this case can fail the program. Any other case gives at most a note.
    pub fn can_fail_on(&self, case: &Case) -> bool {
        self.reading == Reading::Ours || case.our_reading.is_none()
    }

    pub fn limits_working_memory(&self) -> bool {
        self.working_kb[0].hard.is_some()
    }

    /// Whether working memory is measured on this case, which takes a second run.
    pub fn measures_memory_on(&self, case: &Case) -> bool {
        self.limits_working_memory() && !matches!(case.kind, Kind::Random | Kind::Malformed)
    }

    pub fn deserves_another_run(&self, case: &Case, outcome: &Outcome) -> bool {
        let limits = self.time_on(case);
        let is_solution = self.role == Role::Solution;
        match outcome.fault {
            // Our budgets are so small that a busy machine can get a good program stopped.
            Some(Fault::Stopped(Stop::Cpu(_))) => is_solution && is_large(case),
            Some(_) => false,
            None if is_solution => is_over(millis(outcome), limits.soft.or(limits.hard)),
            None => is_over(millis(outcome), limits.hard),
        }
    }

    /// About how long one case may run before it is stopped.
    pub fn longest_run(&self) -> Duration {
        let most = self.time_ms.hard.map_or(0, |bound| bound.most);
        self.timeout
            .unwrap_or(Duration::from_millis(most).max(LEAST_WAIT))
    }

    /// Holds a right answer to the limits.
    pub fn apply(&self, case: &Case, outcome: &mut Outcome) {
        if outcome.fault.is_some() || case.kind == Kind::Malformed {
            return;
        }
        let resident = outcome.run.resident_kb;
        // If working memory was not measured, a large resident size still proves an excess.
        let at_least = resident.map(|resident| resident.saturating_sub(CODE_KB));
        let working = outcome.memory.map(|memory| memory.kb()).or(at_least);
        for (figure, value, limits) in [
            (Figure::Time, millis(outcome), self.time_on(case)),
            (Figure::WorkingMemory, working, self.working_on(case)),
            (Figure::ResidentSize, resident, self.resident_kb),
        ] {
            let excess = |bound| Excess { figure, bound };
            if is_over(value, limits.hard) {
                outcome.fault = limits.hard.map(excess).map(Fault::Over);
                return;
            }
            if is_over(value, limits.soft) {
                outcome.noted.extend(limits.soft.map(excess));
            }
        }
        outcome.unmeasured = self.measures_memory_on(case) && outcome.memory.is_none();
        outcome.unchecked = case.kind == Kind::Unchecked;
        if outcome.unmeasured && !self.allows_unmeasured {
            outcome.fault = Some(Fault::NotMeasured);
        }
    }

    /// When to stop a run that can no longer pass.
    pub fn guard(&self, case: &Case) -> Guard {
        let mut guard = Guard {
            output_kb: self.output_kb,
            ..self.loose_guard()
        };
        if let Some(timeout) = self.timeout {
            guard.time = timeout;
        } else if let Some(bound) = self.time_on(case).hard {
            guard.clock = Clock::Cpu;
            guard.time = Duration::from_millis(bound.most.saturating_add(SLACK_MS));
        }
        if let Some(bound) = self.working_on(case).hard.or(self.resident_kb.hard) {
            guard.resident_kb = bound.most.saturating_add(SLACK_KB);
        }
        guard
    }

    /// When to stop a run that is not judged.
    pub fn loose_guard(&self) -> Guard {
        Guard {
            clock: Clock::Wall,
            time: ANY_TIME,
            resident_kb: ANY_RESIDENT_KB,
            output_kb: ANY_OUTPUT_KB,
            stack_kb: self.stack_kb,
        }
    }

    fn time_on(&self, case: &Case) -> Limits {
        let on_largest = self.time_ms_on_largest.filter(|_| is_large(case));
        on_largest.unwrap_or(self.time_ms)
    }

    fn working_on(&self, case: &Case) -> Limits {
        self.working_kb[case.feed as usize]
    }
}

/// A saved input, or a file with no expected output, may be as large as a largest input.
fn is_large(case: &Case) -> bool {
    matches!(case.kind, Kind::Largest | Kind::Saved | Kind::Unchecked)
}

fn millis(outcome: &Outcome) -> Option<u64> {
    outcome.run.time.as_micros().div_ceil(1000).try_into().ok()
}

fn is_over(value: Option<u64>, bound: Option<Bound>) -> bool {
    bound.is_some_and(|bound| value > Some(bound.most))
}

/// What the judge allows to a language: time in ms, working memory in KB and resident size in KB.
fn limits_of(problem: &Problem, language: Language) -> [Bound; 3] {
    let (facts, language) = (&problem.facts, language.facts());
    // If the statement gives no limit, we assume one that is never below the budget.
    let limit = |stated: Option<u64>, assumed: u64| match stated {
        Some(most) => bound(most, Origin::StatedLimit),
        None => bound(assumed, Origin::AssumedLimit),
    };
    let time = limit(facts.stated_time_ms, ASSUMED_TIME_MS.max(facts.time_ms));
    let memory = limit(
        facts.stated_memory_kb,
        ASSUMED_MEMORY_KB.max(facts.memory_kb),
    );
    let more_time = time.most.saturating_mul(language.time_factor);
    let more_memory = |kb: u64| kb.min(1 << 40) * language.memory_factor + language.extra_kb;
    match problem.judge.allowances {
        Allowances::None => [time, memory, memory],
        Allowances::Unknown => {
            let assumed = |most| bound(most, Origin::AssumedLimit);
            let time = if more_time == time.most {
                time
            } else {
                assumed(more_time)
            };
            [time, memory, assumed(more_memory(memory.most))]
        }
        // Prologin caps a program well above the memory that it allows.
        Allowances::Prologin => {
            let cap = 4096 + 2 * more_memory(facts.stated_memory_kb.unwrap_or(facts.memory_kb));
            [
                bound(more_time, time.origin),
                memory,
                bound(cap, memory.origin),
            ]
        }
    }
}

fn bound(most: u64, origin: Origin) -> Bound {
    Bound { most, origin }
}

fn lower(first: Bound, second: Bound) -> Bound {
    std::cmp::min_by_key(first, second, |bound| bound.most)
}

fn limits(hard: impl Into<Option<Bound>>, soft: impl Into<Option<Bound>>) -> Limits {
    Limits {
        hard: hard.into(),
        soft: soft.into(),
    }
}

#[cfg(test)]
mod tests;

//! What a program is held to. All that fails a run, and all that is only a note, is decided here.

use crate::model::case::{Case, Feed, Kind};
use crate::model::language::Language;
use crate::model::outcome::{Bound, Clock, Excess, Fault, Figure, Origin, Outcome, Stop};
use crate::model::problem::{ASSUMED_MEMORY_KB, ASSUMED_TIME_MS, Problem};
use crate::model::toolchain::Toolchain;
use crate::run::{oracle::Reading, process::Guard};
use common::judge::{ANY_OUTPUT_KB, Allowances};
use std::time::Duration;

/// A program is stopped this far past a bound that fails it.
const SLACK_MS: u64 = 500;
const SLACK_KB: u64 = 128 << 10;
/// Where nothing else would stop a program.
const ANY_TIME: Duration = Duration::from_secs(30);
const ANY_RESIDENT_KB: u64 = 4 << 20;
/// More than the code and the libraries of a Rust program keep resident.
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
    /// A gap in the proof fails too: a compiler's warning, a skip or a figure that is not measured.
    pub strict: bool,
}

/// Above one a case fails, and above the other it gets a note.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Bounds {
    pub fail: Option<Bound>,
    pub note: Option<Bound>,
}

#[derive(Clone)]
pub struct Rules {
    pub role: Role,
    pub reading: Reading,
    pub time_ms: Bounds,
    pub time_ms_on_largest: Bounds,
    pub working_kb: Bounds,
    pub working_kb_from_pipe: Bounds,
    pub resident_kb: Bounds,
    /// A wall time at which the program is stopped, whatever its CPU time.
    pub timeout: Option<Duration>,
    pub stack_kb: u64,
    pub output_kb: u64,
    /// Even CPU time has spikes on a busy machine, so the best of this many runs counts.
    pub runs: usize,
    pub strict: bool,
}

impl Rules {
    pub fn of(role: Role, problem: &Problem, options: Options) -> Rules {
        let language = match role {
            Role::Attempt(language) => language,
            // A command is measured as a compiled program would be.
            Role::Solution | Role::Command => Language::Rust,
        };
        let facts = &problem.facts;
        let time_limit = time_limit(problem, language);
        let resident_limit = resident_limit(problem, language);
        let time_budget = bound(facts.time_ms, Origin::Budget);
        let memory_budget = bound(facts.memory_kb, Origin::Budget);
        let pipe_budget = bound(facts.memory_kb_from_pipe(), Origin::Budget);

        // Every source file is held to what its judge allows to its language.
        let mut rules = Rules {
            role,
            reading: Reading::Any,
            time_ms: fails_above(time_limit),
            time_ms_on_largest: fails_above(time_limit),
            working_kb: Bounds::default(),
            working_kb_from_pipe: Bounds::default(),
            resident_kb: fails_above(resident_limit),
            timeout: None,
            stack_kb: Toolchain::of(problem.judge, language).stack_kb,
            output_kb: problem.judge.output_limit_kb,
            runs: 3,
            strict: options.strict,
        };
        let is_rust_attempt = role == Role::Attempt(Language::Rust);
        if role == Role::Solution || is_rust_attempt && options.budget {
            rules.time_ms = fails_above(lower(time_budget, time_limit));
            rules.working_kb = fails_above(memory_budget);
            rules.working_kb_from_pipe = fails_above(pipe_budget);
        } else if is_rust_attempt {
            let memory_limit = fails_above(memory_limit(problem));
            rules.time_ms.note = Some(time_budget);
            rules.working_kb = memory_limit.with_note(memory_budget);
            rules.working_kb_from_pipe = memory_limit.with_note(pipe_budget);
        } else if role == Role::Command {
            rules.timeout = Some(options.timeout.unwrap_or(ANY_TIME));
            rules.time_ms = Bounds::default().with_note(time_limit);
            rules.resident_kb = Bounds::default().with_note(resident_limit);
        } else if options.timeout.is_some() {
            rules.timeout = options.timeout;
            rules.time_ms = Bounds::default().with_note(time_limit);
        }

        rules.time_ms_on_largest = rules.time_ms;
        if role == Role::Solution {
            rules.reading = Reading::Ours;
            // A slower machine than ours must not fail a largest input.
            let slack = bound(facts.time_ms.saturating_mul(3), Origin::ThreeBudgets);
            rules.time_ms_on_largest = fails_above(lower(slack, time_limit)).with_note(time_budget);
        }
        rules
    }

    /// Whether a case can fail the program. One that cannot is at most a note.
    pub fn counts(&self, case: &Case) -> bool {
        self.reading == Reading::Ours || case.our_reading.is_none()
    }

    /// Whether working memory is measured, which takes a second run.
    pub fn measures_memory_on(&self, case: &Case) -> bool {
        let is_small = matches!(case.kind, Kind::Random | Kind::Malformed);
        self.working_kb.fail.is_some() && !is_small
    }

    pub fn deserves_another_run(&self, case: &Case, outcome: &Outcome) -> bool {
        let bounds = self.time_on(case);
        let is_solution = self.role == Role::Solution;
        match outcome.fault {
            // Our budgets are small enough for a bad spike to reach the guard.
            Some(Fault::Stopped(Stop::Cpu(_))) => is_solution && is_large(case),
            Some(_) => false,
            None if is_solution => is_over(millis(outcome), bounds.note.or(bounds.fail)),
            None => is_over(millis(outcome), bounds.fail),
        }
    }

    /// Holds a right answer to the bounds.
    pub fn apply(&self, case: &Case, outcome: &mut Outcome) {
        if outcome.fault.is_some() || case.kind == Kind::Malformed {
            return;
        }
        let resident = outcome.run.resident_kb;
        // With no measure, a large resident size can still prove an excess.
        let at_least = resident.map(|resident| resident.saturating_sub(CODE_KB));
        let working = outcome.memory.map(|memory| memory.kb()).or(at_least);
        for (figure, value, bounds) in [
            (Figure::Time, millis(outcome), self.time_on(case)),
            (Figure::WorkingMemory, working, self.working_on(case)),
            (Figure::ResidentSize, resident, self.resident_kb),
        ] {
            let excess = |bound| Excess { figure, bound };
            if is_over(value, bounds.fail) {
                outcome.fault = bounds.fail.map(excess).map(Fault::Over);
                return;
            }
            if is_over(value, bounds.note) {
                outcome.noted.extend(bounds.note.map(excess));
            }
        }
        outcome.unmeasured = self.measures_memory_on(case) && outcome.memory.is_none();
        if outcome.unmeasured && self.strict {
            outcome.fault = Some(Fault::NotMeasured);
        }
    }

    /// A guard only ends a run that is hopeless.
    pub fn guard(&self, case: &Case) -> Guard {
        let mut guard = Guard {
            output_kb: self.output_kb,
            ..self.loose_guard()
        };
        if let Some(timeout) = self.timeout {
            guard.time = timeout;
        } else if let Some(bound) = self.time_on(case).fail {
            guard.clock = Clock::Cpu;
            guard.time = Duration::from_millis(bound.most.saturating_add(SLACK_MS));
        }
        if let Some(bound) = self.working_on(case).fail.or(self.resident_kb.fail) {
            guard.resident_kb = bound.most.saturating_add(SLACK_KB);
        }
        guard
    }

    /// For a run that is not judged.
    pub fn loose_guard(&self) -> Guard {
        Guard {
            clock: Clock::Wall,
            time: ANY_TIME,
            resident_kb: ANY_RESIDENT_KB,
            output_kb: ANY_OUTPUT_KB,
            stack_kb: self.stack_kb,
        }
    }

    fn time_on(&self, case: &Case) -> Bounds {
        if is_large(case) {
            self.time_ms_on_largest
        } else {
            self.time_ms
        }
    }

    fn working_on(&self, case: &Case) -> Bounds {
        match case.feed {
            Feed::File => self.working_kb,
            Feed::Pipe => self.working_kb_from_pipe,
        }
    }
}

/// A saved input may be a largest one.
fn is_large(case: &Case) -> bool {
    matches!(case.kind, Kind::Largest | Kind::Saved)
}

fn millis(outcome: &Outcome) -> Option<u64> {
    outcome.run.time.as_micros().div_ceil(1000).try_into().ok()
}

fn is_over(value: Option<u64>, bound: Option<Bound>) -> bool {
    bound.is_some_and(|bound| value > Some(bound.most))
}

/// The statement's, or else an assumed one that is never below the budget.
fn limit(stated: Option<u64>, assumed: u64, budget: u64) -> Bound {
    match stated {
        Some(most) => bound(most, Origin::StatedLimit),
        None => bound(assumed.max(budget), Origin::AssumedLimit),
    }
}

fn memory_limit(problem: &Problem) -> Bound {
    let facts = &problem.facts;
    limit(facts.stated_memory_kb, ASSUMED_MEMORY_KB, facts.memory_kb)
}

fn time_limit(problem: &Problem, language: Language) -> Bound {
    let facts = &problem.facts;
    let limit = limit(facts.stated_time_ms, ASSUMED_TIME_MS, facts.time_ms);
    let allowed = limit.most.saturating_mul(language.facts().time_factor);
    match problem.judge.allowances {
        _ if allowed == limit.most => limit,
        Allowances::None => limit,
        Allowances::Prologin => bound(allowed, Origin::Allowance(language)),
        Allowances::Unknown => bound(allowed, Origin::AssumedAllowance(language)),
    }
}

fn resident_limit(problem: &Problem, language: Language) -> Bound {
    let (facts, limit) = (language.facts(), memory_limit(problem));
    let allowed = |kb: u64| kb.min(1 << 40) * facts.memory_factor + facts.extra_kb;
    match problem.judge.allowances {
        Allowances::None => limit,
        Allowances::Unknown => bound(allowed(limit.most), Origin::AssumedAllowance(language)),
        // Its cap is well above what it allows, and its statements always give a limit.
        Allowances::Prologin => {
            let stated = problem.facts.stated_memory_kb;
            let cap = 4096 + 2 * allowed(stated.unwrap_or(problem.facts.memory_kb));
            bound(cap, Origin::Allowance(language))
        }
    }
}

fn bound(most: u64, origin: Origin) -> Bound {
    Bound { most, origin }
}

fn lower(first: Bound, second: Bound) -> Bound {
    std::cmp::min_by_key(first, second, |bound| bound.most)
}

fn fails_above(bound: Bound) -> Bounds {
    Bounds {
        fail: Some(bound),
        note: None,
    }
}

impl Bounds {
    fn with_note(self, bound: Bound) -> Bounds {
        Bounds {
            note: Some(bound),
            ..self
        }
    }
}

#[cfg(test)]
mod tests;

//! What a program is held to: its judge's limits, perhaps a budget, and the cases that can fail it.

use crate::model::case::{Case, Feed, Kind};
use crate::model::outcome::CaseResult;
use crate::model::{budget::Budget, language::Language, limits::Limits};
use crate::model::{problem::Problem, role::Role};
use crate::run::oracle::Interpretation;
use std::time::Duration;

/// A command after `--` is stopped after this long.
const COMMAND_TIME: Duration = Duration::from_secs(30);
/// A debug build is taken to hang after this long.
const DEBUG_TIME: Duration = Duration::from_secs(60);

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

#[derive(Clone, Copy)]
pub struct Rules {
    pub role: Role,
    pub language: Language,
    pub interpretation: Interpretation,
    pub limits: Limits,
    /// Only a Rust program has one.
    pub budget: Option<Budget>,
    /// Whether a figure above the budget fails the program. Otherwise it gets a note.
    pub is_held_to_the_budget: bool,
    /// A wall time at which the program is stopped. The limit of time then gives only a note.
    pub timeout: Option<Duration>,
    pub is_debug: bool,
    pub is_strict: bool,
}

impl Rules {
    pub fn of(role: Role, problem: &Problem, options: Options) -> Rules {
        let language = match role {
            Role::Attempt(language) => language,
            // A command is measured as a compiled program would be.
            Role::Solution | Role::Command | Role::Helper => Language::Rust,
        };
        let is_rust = matches!(role, Role::Solution | Role::Attempt(Language::Rust));
        let timeout = match role {
            _ if options.debug => options.timeout.or(Some(DEBUG_TIME)),
            _ if is_rust => None,
            Role::Command => options.timeout.or(Some(COMMAND_TIME)),
            _ => options.timeout,
        };
        let budget = Budget::of(problem).filter(|_| is_rust && !options.debug);
        Rules {
            role,
            language,
            interpretation: match role {
                Role::Solution => Interpretation::OurReading,
                _ => Interpretation::AnyFair,
            },
            limits: Limits::of(problem, language),
            budget,
            is_held_to_the_budget: budget.is_some() && (role == Role::Solution || options.budget),
            timeout,
            is_debug: options.debug,
            is_strict: options.strict,
        }
    }

    /// The Node.js form has the limits of JavaScript, and the same reading as the Rust program.
    pub fn for_node(&self, problem: &Problem, options: Options) -> Rules {
        let mut rules = Rules::of(Role::Attempt(Language::JavaScript), problem, options);
        rules.interpretation = self.interpretation;
        // Node.js reads a file and a pipe alike, and it is too slow to start twice.
        rules.limits.feed = Some(Feed::Pipe);
        rules
    }

    /// Whether this case can fail the program. Any other case gives at most a note.
    pub fn can_fail_on(&self, case: &Case) -> bool {
        self.interpretation == Interpretation::OurReading || case.open_point.is_none()
    }

    pub fn is_failed_by(&self, result: &CaseResult) -> bool {
        result.outcome.fault.is_some() && self.can_fail_on(&result.case)
    }

    /// Each way in which the program gets this input.
    pub fn feeds(&self, case: &Case) -> Vec<Feed> {
        let names_both =
            self.is_held_to_the_budget && self.budget.is_some_and(|it| it.pipe_memory_kb.is_some());
        let deserves_both =
            case.may_be_large() || case.kind == Kind::Malformed || case.layout.is_some();
        match self.limits.feed {
            Some(feed) if !(names_both && deserves_both) => vec![feed],
            None if !deserves_both => vec![case.feed],
            _ => vec![Feed::File, Feed::Pipe],
        }
    }

    pub fn has_a_memory_budget(&self) -> bool {
        self.budget.is_some_and(|budget| budget.memory_kb.is_some())
    }
}

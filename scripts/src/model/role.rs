//! What kind of program it is. Its build, its limits and its rights all follow from this.

use super::toolchain::{self, Toolchain};
use super::{language::Language, limits::Limits, problem::Problem};

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub enum Role {
    /// A crate's own `main.rs`.
    #[default]
    Solution,
    Attempt(Language),
    /// The words after `--`, in no known language.
    Command,
    /// A generator, a brute force or a checker.
    Helper,
}

impl Role {
    /// Whether the program is built as the judge builds it. A helper is never submitted.
    pub fn is_submitted(self) -> bool {
        self != Role::Helper
    }

    pub fn toolchain(self, problem: &Problem, language: Language) -> Toolchain {
        if self.is_submitted() {
            problem.judge.toolchains.of(language)
        } else {
            toolchain::HELPERS.of(language)
        }
    }

    pub fn stack_kb(self, problem: &Problem, language: Language) -> u64 {
        let memory_kb = Limits::of(problem, language).resident_kb.most;
        self.toolchain(problem, language).stack.kb(memory_kb)
    }

    /// Whether the program gets a short list of variables, in place of the user's environment.
    pub fn has_a_clean_environment(self) -> bool {
        matches!(self, Role::Solution | Role::Attempt(_))
    }

    /// Whether the program may write only in its scratch folder, where the system can enforce that.
    pub fn is_confined(self) -> bool {
        matches!(self, Role::Solution | Role::Attempt(_))
    }

    /// Whether the program runs in the user's current folder. Any other program starts in a scratch
    /// folder.
    pub fn runs_in_place(self) -> bool {
        self == Role::Command
    }
}

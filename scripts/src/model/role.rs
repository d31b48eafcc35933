//! What kind of program it is. Its build, its limits and its rights all follow from this.

use super::language::Language;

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

//! Keeps the compiler's lints out of the code that a paste adds to the program.

use super::edits::Edit;
use crate::syntax::attributes;
use crate::syntax::tokens::{self, Token, before};
use itertools::Itertools;

/// The lints that a program turns on, with `#![…]` at its top.
#[derive(Default)]
pub struct Lints {
    turned_on: Vec<String>,
    /// An `allow` cannot undo a `forbid`, so the paste says `deny` instead.
    pub edits: Vec<Edit>,
}

impl Lints {
    /// The stand-ins have no unsafe code. So that lint stays forbidden, unless there are libraries.
    pub fn of(program: &[Token], has_libraries: bool) -> Lints {
        let mut all = Lints::default();
        tokens::visit_all(attributes::split_inner(program).0, &mut |list, index| {
            let level = before(list, index, 1);
            if !matches!(level, "warn" | "deny" | "forbid") {
                return;
            }
            let arguments = tokens::split_at_commas(list[index].inner());
            let names = arguments.map(|path| path.iter().map(|token| &token.text).join(""));
            let mut names = names
                .filter(|name| !name.starts_with("reason="))
                .collect_vec();
            names.retain(|name| has_libraries || name != "unsafe_code");
            if level == "forbid" && !names.is_empty() {
                all.edits.push((list[index - 1].bytes(), "deny".into()));
            }
            all.turned_on.extend(names);
        });
        all
    }

    /// The attribute for an import or a stand-in. Of the lints that are on by default, only those
    /// about unused code apply.
    pub fn allow_for_our_code(&self) -> String {
        let mut lints = vec!["unused"];
        if !self.turned_on.is_empty() {
            // The program may name a lint that this compiler does not have.
            lints.extend(["unknown_lints", "renamed_and_removed_lints"]);
        }
        self.allow(lints)
    }

    /// The attribute for a library whose manifest allows these lints. Edition 2024 denies a
    /// reference to a `static mut`.
    pub fn allow_for_a_library(&self, allowed: &[String]) -> String {
        let is_a_name = |lint: &&str| {
            lint.starts_with(char::is_alphabetic)
                && lint.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        let mut lints = vec!["warnings", "static_mut_refs"];
        lints.extend(allowed.iter().map(String::as_str).filter(is_a_name));
        self.allow(lints)
    }

    fn allow<'a>(&'a self, mut lints: Vec<&'a str>) -> String {
        lints.extend(self.turned_on.iter().map(String::as_str));
        format!("#[allow({})]", lints.iter().unique().join(", "))
    }
}

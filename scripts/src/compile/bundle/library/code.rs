//! Writes a library's tokens so that they mean the same inside a paste. A literal never changes.

use super::names::{Names, Target};
use super::page::Page;
use super::spelling;
use super::tree::{CrateId, Kind, ModuleId, PROGRAM};
use crate::compile::bundle::attributes;
use crate::compile::bundle::tokens::{self, Token, at, before};
use crate::compile::error::{BuildError, Obstacle};
use crate::model::line_map::LineMap;
use itertools::Itertools;

/// These macros read something that only the author's computer has.
const NEED_THE_AUTHORS_BUILD: [&str; 4] = ["env", "include", "include_str", "include_bytes"];

/// The macros of the standard library that every module has.
#[rustfmt::skip]
const STD_MACROS: [&str; 24] = [
    "assert", "assert_eq", "assert_ne", "cfg", "concat", "dbg", "debug_assert", "debug_assert_eq",
    "debug_assert_ne", "eprint", "eprintln", "format", "format_args", "matches", "panic", "print",
    "println", "stringify", "thread_local", "todo", "unreachable", "vec", "write", "writeln",
];

#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub names: &'a Names,
    pub origins: &'a LineMap,
    pub owner: CrateId,
    pub module: ModuleId,
    /// The crates in which the code takes effect. For a macro's rules, these are its callers.
    pub users: &'a [CrateId],
    pub is_in_rules: bool,
    /// The macro has `#[macro_export(local_inner_macros)]`.
    pub calls_its_own_macros: bool,
    /// The tokens are inside a `cfg` or a `cfg_attr`.
    pub is_a_condition: bool,
    /// The editions in which a judge may read the paste. There are none if we compile it ourselves.
    pub editions: &'a [&'a str],
}

impl Code<'_> {
    pub fn write(&self, tokens: &[Token], page: &mut Page) -> Result<(), BuildError> {
        let mut index = 0;
        while let Some(token) = tokens.get(index) {
            let mut length = 1;
            if let Some((text, its_length)) = self.replacement(tokens, index)? {
                length = its_length;
                let last = tokens[index + length - 1].last;
                page.write(&text, [token.first, last], self.origins);
            } else if token.is_group() {
                let name = match before(tokens, index, 1) {
                    "!" => before(tokens, index, 2),
                    name => name,
                };
                let inner = Code {
                    is_a_condition: self.is_a_condition || matches!(name, "cfg" | "cfg_attr"),
                    is_in_rules: self.is_in_rules || before(tokens, index, 3) == "macro_rules",
                    ..*self
                };
                page.write(&token.text[..1], [token.first; 2], self.origins);
                inner.write(token.inner(), page)?;
                page.write(&token.text[1..], [token.last; 2], self.origins);
            } else {
                page.write(&token.text, [token.first, token.last], self.origins);
            }
            index += length;
        }
        Ok(())
    }

    /// What to write for the tokens from this index on, and how many tokens that replaces.
    fn replacement(
        &self,
        tokens: &[Token],
        index: usize,
    ) -> Result<Option<(String, usize)>, BuildError> {
        let tree = &self.names.tree;
        let token = &tokens[index];
        let edition = tree.crates[self.owner].edition.as_str();
        let (previous, next) = (before(tokens, index, 1), at(tokens, index + 1));
        let is_call = next == "!" && tokens.get(index + 2).is_some_and(Token::is_group);
        let is_a_fragment = previous == ":" && before(tokens, index, 3) == "$";
        let library = &tree.crates[self.owner].pasted_name;
        let one = |text: String| Some((text, 1));
        Ok(match token.text.as_str() {
            "crate" if previous == "$" => one(format!("crate::{library}")),
            _ if previous == "$" || previous == "'" => None,
            "crate" if matches!(next, "::" | "as") => self.users_root().and_then(one),
            "pub" if !self.is_in_rules && next == "()" => {
                let is_for_the_crate =
                    |it: &[Token]| matches!(it, [.., end] if end.text == "crate");
                let narrow = format!("pub(in crate::{library})");
                is_for_the_crate(tokens[index + 1].inner()).then_some((narrow, 2))
            }
            "extern" if next == "crate" => self.extern_crate(&tokens[index..]),
            "::" if tokens::starts_a_path(tokens, index) => {
                let name = tokens[index + 1].name();
                Some((spelling::global(self.names, self.owner, name), 2))
            }
            "feature" if self.is_a_condition && next == "=" => self.feature(&tokens[index..])?,
            // A macro may put this argument into a condition. A judge would have the feature off.
            "feature" if matches!(previous, "" | ",") && next == "=" => {
                let condition = &tokens[index..tokens.len().min(index + 3)];
                let is_on = attributes::holds(condition, &tree.crates[self.owner].features);
                (is_on == Some(true)).then(|| ("all()".into(), 3))
            }
            "pat" if is_a_fragment && edition < "2021" => one("pat_param".into()),
            "expr" if is_a_fragment && edition < "2024" && self.editions.contains(&"2024") => {
                one("expr_2021".into())
            }
            _ if !token.is_name() => None,
            name if is_call && NEED_THE_AUTHORS_BUILD.contains(&name) => {
                return Err(self.refusal(Obstacle::Macro(name.into()), token));
            }
            _ if previous == "use" && edition == "2015" => {
                one(spelling::global(self.names, self.owner, token.name()))
            }
            name if is_call && self.calls_its_own_macros && previous != "::" => {
                one(format!("$crate::{library}::{name}"))
            }
            name if is_call
                && previous != "::"
                && tree.roots[PROGRAM].macros.contains_key(name) =>
            {
                self.past_the_programs_macro(name).and_then(one)
            }
            name if spelling::is_reserved_later(name, edition) => one(spelling::name(name)),
            _ => None,
        })
    }

    /// What `crate` means. In a macro, it means the crate of the caller.
    fn users_root(&self) -> Option<String> {
        let library = self.users.iter().find(|&&user| user != PROGRAM)?;
        Some(spelling::path_of_crate(&self.names.tree, *library))
    }

    /// A macro of the program is in scope in the libraries, because they come after it. This is a
    /// path to the macro that a library means by the same name.
    fn past_the_programs_macro(&self, name: &str) -> Option<String> {
        let (names, tree) = (self.names, &self.names.tree);
        // In rules that only the program calls, the name does mean the program's macro.
        self.users_root()?;
        let targets = names.resolve(self.module, &[name.into()]).targets;
        let is_outside = targets.iter().any(|it| matches!(it, Target::Outside(_)));
        match targets.iter().rev().find_map(|it| names.as_macro(it)) {
            Some(own) if tree.items[own].kind == (Kind::Macro { is_exported: true }) => {
                Some(spelling::path_of(tree, &Target::Item(own)))
            }
            // This definition is nearer than the program's.
            Some(own) if names.sees_macro(self.module, own) => None,
            None if !is_outside => STD_MACROS.contains(&name).then(|| format!("::std::{name}")),
            _ => Some(format!("self::{name}")),
        }
    }

    fn extern_crate(&self, tokens: &[Token]) -> Option<(String, usize)> {
        let name = tokens.get(2)?.name();
        let target = self.names.crate_named(self.owner, name)?;
        let path = spelling::path_of(&self.names.tree, &target);
        match at(tokens, 3) {
            "as" => Some((format!("use {path}"), 3)),
            _ => Some((format!("use {path} as {name}"), 3)),
        }
    }

    /// A judge sets no feature, so `feature = "…"` becomes a condition that is always the same.
    fn feature(&self, tokens: &[Token]) -> Result<Option<(String, usize)>, BuildError> {
        let condition = &tokens[..tokens.len().min(3)];
        let crates = self.users.iter().map(|&it| &self.names.tree.crates[it]);
        let values = crates.map(|user| attributes::holds(condition, &user.features));
        match values.dedup().collect_vec()[..] {
            [Some(true)] => Ok(Some(("all()".into(), 3))),
            [Some(false)] => Ok(Some(("any()".into(), 3))),
            [] => Ok(None),
            _ => Err(self.refusal(Obstacle::FeatureInAMacro, &tokens[0])),
        }
    }

    fn refusal(&self, obstacle: Obstacle, token: &Token) -> BuildError {
        let (file, line) = self.origins.origin(token.line()).unwrap_or_default();
        let place = format!("{file}:{line}");
        BuildError::CannotPaste(vec![(obstacle, place)])
    }
}

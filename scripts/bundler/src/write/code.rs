//! Writes a library's tokens so that they mean the same inside a paste. A literal never changes.

use super::page::Page;
use super::{macro_calls, spelling};
use crate::error::Error;
use crate::input::{Edition, JudgeSetup};
use crate::line_map::LineMap;
use crate::reach::names::Names;
use crate::reach::tree::{CrateId, PROGRAM, Site};
use crate::syntax::attributes;
use crate::syntax::tokens::{self, Token, at, before};
use itertools::Itertools;

/// These macros read something that only the author's computer has.
const NEED_THE_AUTHORS_BUILD: [&str; 4] = ["env", "include", "include_str", "include_bytes"];

#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub names: &'a Names,
    pub judge: &'a JudgeSetup,
    pub origins: &'a LineMap,
    pub owner: CrateId,
    /// The whole item that is being written.
    pub item: &'a [Token],
    /// Where the code takes effect. For a macro's rules, these are its calls.
    pub sites: &'a [Site],
    /// The tokens are inside a `cfg` or a `cfg_attr`.
    pub is_a_condition: bool,
}

impl Code<'_> {
    pub fn write(&self, tokens: &[Token], page: &mut Page) -> Result<(), Error> {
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
    ) -> Result<Option<(String, usize)>, Error> {
        let tree = &self.names.tree;
        let token = &tokens[index];
        let edition = tree.crates[self.owner].edition;
        let (previous, next) = (before(tokens, index, 1), at(tokens, index + 1));
        let is_call = next == "!" && tokens.get(index + 2).is_some_and(Token::is_group);
        let is_a_fragment = previous == ":" && before(tokens, index, 3) == "$";
        let library = &tree.crates[self.owner].pasted_name;
        let one = |text: String| Some((text, 1));
        Ok(match token.text.as_str() {
            "crate" if previous == "$" => one(format!("crate::{library}")),
            _ if previous == "$" || previous == "'" => None,
            "crate" if matches!(next, "::" | "as") => self.users_root().and_then(one),
            "pub" if next == "()" => self.visibility(&tokens[index + 1]),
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
            "pat" if is_a_fragment && edition < Edition::Of2021 => one("pat_param".into()),
            "expr"
                if is_a_fragment
                    && edition < Edition::Of2024
                    && self.judge.editions.contains(&Edition::Of2024) =>
            {
                one("expr_2021".into())
            }
            _ if !token.is_name() => None,
            name if is_call && NEED_THE_AUTHORS_BUILD.contains(&name) => {
                return Err(Error::ReadsTheComputer {
                    macro_name: name.into(),
                    place: self.origins.place(token.line()),
                });
            }
            _ if previous == "use" && edition == Edition::Of2015 => {
                one(spelling::global(self.names, self.owner, token.name()))
            }
            name => {
                let is_bare = tokens::is_a_bare_call(tokens, index);
                let path = is_bare.then(|| self.macro_name(name)).flatten();
                let is_reserved = spelling::is_reserved_later(name, edition);
                path.or(is_reserved.then(|| spelling::name(name)))
                    .and_then(one)
            }
        })
    }

    /// The crates in which the code takes effect. Its own crate comes first.
    fn users(&self) -> Vec<CrateId> {
        let modules = &self.names.tree.modules;
        let users = self.sites.iter().map(|site| modules[site.module].owner);
        users
            .unique()
            .sorted_by_key(|&user| user != self.owner)
            .collect()
    }

    /// What `crate` means. In a macro, it means the crate of the caller.
    fn users_root(&self) -> Option<String> {
        let library = self.users().into_iter().find(|&user| user != PROGRAM)?;
        Some(spelling::path_of_crate(&self.names.tree, library))
    }

    /// Keeps the meaning of a `pub(crate)` or a `pub(in crate)`, whose brackets are given.
    fn visibility(&self, brackets: &Token) -> Option<(String, usize)> {
        let is_for_the_crate = matches!(brackets.inner(), [.., end] if end.text == "crate");
        match self.users()[..] {
            [user] if is_for_the_crate && user != PROGRAM => {
                let root = spelling::path_of_crate(&self.names.tree, user);
                Some((format!("pub(in {root})"), 2))
            }
            _ => None,
        }
    }

    /// What to write for the name in a macro's call. A macro that the item defines is the nearest.
    fn macro_name(&self, name: &str) -> Option<String> {
        let path = macro_calls::path_for(self.names, self.sites, name)?;
        let mut is_local = false;
        for token in self.item {
            tokens::visit_all(token.inner(), &mut |list, index| {
                is_local |= list[index].text == name && before(list, index, 2) == "macro_rules";
            });
        }
        (!is_local).then_some(path)
    }

    fn extern_crate(&self, tokens: &[Token]) -> Option<(String, usize)> {
        let name = tokens.get(2)?.name();
        let meaning = self.names.crate_named(self.owner, name)?;
        let path = spelling::path_of(&self.names.tree, &meaning);
        match at(tokens, 3) {
            "as" => Some((format!("use {path}"), 3)),
            _ => Some((format!("use {path} as {name}"), 3)),
        }
    }

    /// A judge sets no feature, so `feature = "…"` becomes a condition that is always the same.
    fn feature(&self, tokens: &[Token]) -> Result<Option<(String, usize)>, Error> {
        let condition = &tokens[..tokens.len().min(3)];
        let crates = self
            .users()
            .into_iter()
            .map(|it| &self.names.tree.crates[it]);
        let values = crates.map(|user| attributes::holds(condition, &user.features));
        match values.dedup().collect_vec()[..] {
            [Some(true)] => Ok(Some(("all()".into(), 3))),
            [Some(false)] => Ok(Some(("any()".into(), 3))),
            [] => Ok(None),
            _ => Err(Error::FeatureInAMacro {
                place: self.origins.place(tokens[0].line()),
            }),
        }
    }
}

//! Decides when an `impl` is needed. No code names an `impl`, and a program without one may still
//! compile, as with `Drop`. So it stays as soon as each type and trait in its head stays.

use super::names::{Meaning, Names};
use super::tree::{ImportId, ItemId, ItemKind, Site};
use crate::syntax::contents::{Contents, Head};
use crate::syntax::mentions::NamePath;
use std::collections::{HashMap, HashSet};

/// A macro that has one of these as an argument does not define it.
#[rustfmt::skip]
const PRELUDE: [&str; 33] = [
    "AsMut", "AsRef", "Box", "Clone", "Copy", "Default", "DoubleEndedIterator", "Drop", "Eq",
    "ExactSizeIterator", "Extend", "Fn", "FnMut", "FnOnce", "From", "FromIterator", "Into",
    "IntoIterator", "Iterator", "Option", "Ord", "PartialEq", "PartialOrd", "Result", "Send",
    "String", "Sync", "ToOwned", "ToString", "TryFrom", "TryInto", "Unpin", "Vec",
];

/// Aliases of aliases are followed this far.
const DEEPEST_ALIAS: usize = 8;

/// A type or a trait that a paste may lack.
#[derive(Clone)]
pub enum Subject {
    /// It is one of these items.
    Defined(Vec<ItemId>),
    /// A macro may define it. It counts as kept when any kept code has one of its names.
    Named(Vec<String>),
    /// It is from a crate that the paste cannot use, so it is never kept.
    Absent,
}

/// The item is needed when all of `all` are kept, and one of `any` if there are some.
pub struct Condition {
    pub item: ItemId,
    pub all: Vec<Subject>,
    pub any: Vec<Subject>,
}

pub fn conditions(names: &Names, calls: &HashMap<ItemId, Contents>) -> Vec<Condition> {
    let subjects = Subjects { names, calls };
    let mut conditions = Vec::new();
    for (id, item) in names.tree.items.iter().enumerate() {
        match item.kind {
            ItemKind::Call => conditions.extend(subjects.conditions(id, &calls[&id])),
            ItemKind::Type | ItemKind::Other => {
                let contents = Contents::of(&item.tokens, names.tree.home(item.module));
                conditions.extend(subjects.conditions(id, &contents));
            }
            ItemKind::Module(_) | ItemKind::Alias | ItemKind::Import | ItemKind::Macro { .. } => {}
        }
    }
    conditions
}

struct Subjects<'a> {
    names: &'a Names,
    calls: &'a HashMap<ItemId, Contents>,
}

impl Subjects<'_> {
    fn conditions(&self, item: ItemId, contents: &Contents) -> Vec<Condition> {
        let site = self.names.tree.site_of(item);
        let of_arguments = contents
            .arguments
            .iter()
            .map(|path| self.of_path(site, path, 0));
        let of_arguments: Vec<Vec<Subject>> = of_arguments.collect();
        let mut conditions = Vec::new();
        for head in &contents.heads {
            // An `impl` for a type of the same item stays or goes with that type.
            if head.paths.iter().any(|it| contents.types.contains(&it[0])) {
                continue;
            }
            let all = self.of_head(site, head, 0);
            // A variable may be `u8` too, but only if the head has a trait or a type of ours.
            let may_be_foreign = !all.is_empty() && of_arguments.iter().any(Vec::is_empty);
            let mut any = Vec::new();
            if !head.variables.is_empty() && !may_be_foreign {
                any = of_arguments.concat();
            }
            conditions.push(Condition { item, all, any });
        }
        conditions
    }

    fn of_head(&self, site: Site, head: &Head, depth: usize) -> Vec<Subject> {
        let paths = head.paths.iter();
        paths.flat_map(|it| self.of_path(site, it, depth)).collect()
    }

    /// The last name of a path, and each name that its item has in these imports and behind them.
    fn names_on_the_way(&self, path: &NamePath, mut imports: Vec<ImportId>) -> Vec<String> {
        let mut names = Vec::from_iter(path.last().cloned());
        let mut followed = HashSet::new();
        while let Some(import) = imports.pop() {
            let leaf = &self.names.tree.imports[import].leaf;
            if leaf.name.is_some() && followed.insert(import) {
                names.extend(leaf.path.last().cloned());
                imports.extend(self.names.follow(import).imports);
            }
        }
        names
    }

    /// It is empty for a type such as `u8` or `Vec`, and for any path that we are unsure of.
    fn of_path(&self, site: Site, path: &NamePath, depth: usize) -> Vec<Subject> {
        let tree = &self.names.tree;
        let mut items = Vec::new();
        let mut is_absent = false;
        let found = self.names.resolve(site, path);
        for meaning in found.meanings {
            match meaning {
                Meaning::Item(item) => items.push(item),
                Meaning::Module(_) | Meaning::StandInMacro(..) => {}
                Meaning::Outside(outside) if outside.is_available() => return Vec::new(),
                Meaning::Outside(_) => is_absent = true,
            }
        }
        let of_kind = |kind| -> Vec<ItemId> {
            let items = items.iter().copied();
            items.filter(|&it| tree.items[it].kind == kind).collect()
        };
        let may_be_defined_by = |call: &ItemId, name: &String| {
            let mut types = self.calls[call].types.iter();
            types.any(|defined| defined == name || defined.starts_with('$'))
                && name.starts_with(char::is_uppercase)
                && !PRELUDE.contains(&name.as_str())
        };
        let calls = of_kind(ItemKind::Call);
        let mut names = Vec::new();
        if !calls.is_empty() {
            names = self.names_on_the_way(path, found.imports);
        }
        let may_define = |call: &ItemId| names.iter().any(|name| may_be_defined_by(call, name));
        match (&of_kind(ItemKind::Type)[..], &of_kind(ItemKind::Alias)[..]) {
            ([], []) if is_absent => vec![Subject::Absent],
            ([], []) if calls.iter().any(may_define) => {
                vec![Subject::Named(names)]
            }
            ([_, ..], []) => vec![Subject::Defined(items)],
            ([], &[alias]) if depth < DEEPEST_ALIAS => {
                let site = tree.site_of(alias);
                let alias = &tree.items[alias];
                let sign = alias.tokens.iter().rposition(|token| token.text == "=");
                let (generics, meaning) = alias.tokens.split_at(sign.unwrap_or_default());
                let head = Head::of(meaning, generics, tree.home(alias.module));
                self.of_head(site, &head, depth + 1)
            }
            _ => Vec::new(),
        }
    }
}

//! Decides when an `impl` is needed. No code names an `impl`, and a program without one may still
//! compile, as with `Drop`. So it stays as soon as each type and trait in its head stays.

use super::contents::{Contents, Head};
use super::mentions::Path;
use super::names::{Names, Target};
use super::tree::{ItemId, Kind, ModuleId};
use std::collections::HashMap;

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
    /// A macro may define it. It counts as kept when any kept code has this word.
    Named(String),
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
            Kind::Call => conditions.extend(subjects.conditions(id, &calls[&id])),
            Kind::Type | Kind::Other => {
                let contents = Contents::of(&item.tokens, names.tree.home(item.module));
                conditions.extend(subjects.conditions(id, &contents));
            }
            Kind::Module(_) | Kind::Alias | Kind::Import | Kind::Macro { .. } => {}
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
        let module = self.names.tree.items[item].module;
        let of_arguments = contents
            .arguments
            .iter()
            .map(|path| self.of_path(module, path, 0));
        let of_arguments: Vec<Vec<Subject>> = of_arguments.collect();
        let mut conditions = Vec::new();
        for head in &contents.heads {
            // An `impl` for a type of the same item stays or goes with that type.
            if head.paths.iter().any(|it| contents.types.contains(&it[0])) {
                continue;
            }
            let all = self.of_head(module, head, 0);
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

    fn of_head(&self, module: ModuleId, head: &Head, depth: usize) -> Vec<Subject> {
        let paths = head.paths.iter();
        paths
            .flat_map(|it| self.of_path(module, it, depth))
            .collect()
    }

    /// It is empty for a type such as `u8` or `Vec`, and for any path that we are unsure of.
    fn of_path(&self, module: ModuleId, path: &Path, depth: usize) -> Vec<Subject> {
        let tree = &self.names.tree;
        let mut items = Vec::new();
        let mut is_absent = false;
        for target in self.names.resolve(module, path).targets {
            match target {
                Target::Item(item) => items.push(item),
                Target::Module(_) => {}
                Target::Outside(outside) if outside.is_at_hand => return Vec::new(),
                Target::Outside(_) => is_absent = true,
            }
        }
        let of_kind = |kind| -> Vec<ItemId> {
            let items = items.iter().copied();
            items.filter(|&it| tree.items[it].kind == kind).collect()
        };
        let name = &path[path.len() - 1];
        let may_define = |call: &ItemId| {
            let mut types = self.calls[call].types.iter();
            types.any(|it| it == name || it.starts_with('$'))
                && name.starts_with(char::is_uppercase)
                && !PRELUDE.contains(&name.as_str())
        };
        match (&of_kind(Kind::Type)[..], &of_kind(Kind::Alias)[..]) {
            ([], []) if is_absent => vec![Subject::Absent],
            ([], []) if of_kind(Kind::Call).iter().any(may_define) => {
                vec![Subject::Named(name.clone())]
            }
            ([_, ..], []) => vec![Subject::Defined(items)],
            ([], &[alias]) if depth < DEEPEST_ALIAS => {
                let alias = &tree.items[alias];
                let sign = alias.tokens.iter().rposition(|token| token.text == "=");
                let (generics, meaning) = alias.tokens.split_at(sign.unwrap_or_default());
                let head = Head::of(meaning, generics, tree.home(alias.module));
                self.of_head(alias.module, &head, depth + 1)
            }
            _ => Vec::new(),
        }
    }
}

//! How a paste spells the names of libraries and of their macros.
//!
//! The library `algo` becomes the module `__algo`, so that it hides no name of the program. Its
//! exported macro `input` lands at the root of the paste, and is named `__algo__input` there.

use crate::input::Edition;
use crate::reach::Kept;
use crate::reach::names::{Meaning, Names};
use crate::reach::tree::{CrateId, ItemId, ModuleId, Outside, PROGRAM, Tree};
use crate::stand_in::StandardCrate;
use crate::syntax::tokens::at;

/// The keywords that came after edition 2015, each with the first edition that has it.
const NEWER_KEYWORDS: [(&str, Edition); 4] = [
    ("async", Edition::Of2018),
    ("await", Edition::Of2018),
    ("try", Edition::Of2018),
    ("gen", Edition::Of2024),
];

/// Whether this word is a plain name in this edition, and a keyword in a later one.
pub fn is_reserved_later(word: &str, edition: Edition) -> bool {
    let mut keywords = NEWER_KEYWORDS.iter();
    keywords.any(|&(keyword, since)| keyword == word && edition < since)
}

/// A name in a form that every edition takes for a name.
pub fn name(word: &str) -> String {
    if word == "dyn" || is_reserved_later(word, Edition::Of2015) {
        return format!("r#{word}");
    }
    word.into()
}

pub fn path_of_crate(tree: &Tree, id: CrateId) -> String {
    match id {
        PROGRAM => "crate".into(),
        _ => format!("crate::{}", tree.crates[id].pasted_name),
    }
}

/// A stand-in has the name of its crate, unless the program's root has that name already.
pub fn module_of(tree: &Tree, stand_in: StandardCrate) -> String {
    let name = stand_in.name();
    match tree.modules[tree.roots[PROGRAM].module].has_name(name) {
        true => format!("__{name}"),
        false => name.into(),
    }
}

/// Whether this is a crate that has become a module of the paste.
pub fn is_pasted_crate(tree: &Tree, meaning: &Meaning) -> bool {
    match meaning {
        Meaning::Module(root) => tree.modules[*root].owner != PROGRAM,
        Meaning::Outside(outside) => matches!(outside, Outside::StandIn(_)),
        Meaning::Item(_) | Meaning::StandInMacro(..) => false,
    }
}

pub fn exported_macro(tree: &Tree, id: ItemId) -> String {
    let item = &tree.items[id];
    let library = &tree.crates[tree.modules[item.module].owner].pasted_name;
    format!(
        "{library}__{}",
        at(&item.tokens, 2).trim_start_matches("r#")
    )
}

/// The path of a crate or of an exported macro.
pub fn path_of(tree: &Tree, meaning: &Meaning) -> String {
    match meaning {
        Meaning::Module(root) => path_of_crate(tree, tree.modules[*root].owner),
        Meaning::Item(item) => format!("crate::{}", exported_macro(tree, *item)),
        Meaning::StandInMacro(_, name) => format!("crate::{name}"),
        Meaning::Outside(Outside::StandIn(stand_in)) => {
            format!("crate::{}", module_of(tree, *stand_in))
        }
        Meaning::Outside(Outside::BuiltIn(name)) => name.to_string(),
        Meaning::Outside(Outside::Standard(standard)) => standard.name().into(),
        Meaning::Outside(Outside::OnTheJudge { name, .. } | Outside::Absent { name, .. }) => {
            name.clone()
        }
    }
}

/// What stands for `::word` in this library.
pub fn global(names: &Names, owner: CrateId, word: &str) -> String {
    let tree = &names.tree;
    match names.global(owner, word) {
        Some(Meaning::Outside(Outside::BuiltIn("std"))) => "::std".into(),
        Some(meaning) => path_of(tree, &meaning),
        None if tree.crates[owner].edition == Edition::Of2015 => {
            format!("{}::{}", path_of_crate(tree, owner), name(word))
        }
        None => format!("::{word}"),
    }
}

/// A crate or an exported macro that a module names with no import. In a paste it needs one.
pub struct Borrowed<'a> {
    pub word: &'a str,
    pub meaning: &'a Meaning,
}

pub fn borrowed_by(kept: &Kept, module: ModuleId) -> Vec<Borrowed<'_>> {
    let tree = &kept.names.tree;
    // The program keeps its `extern crate … as …`, unless that names a pasted crate.
    let is_known = |word: &str, meaning: &Meaning| {
        tree.modules[module].owner == PROGRAM
            && tree.roots[PROGRAM].aliases.contains_key(word)
            && !is_pasted_crate(tree, meaning)
    };
    let all = kept.modules[&module].borrowed.iter();
    all.filter(|(word, meaning)| path_of(tree, meaning) != *word && !is_known(word, meaning))
        .map(|(word, meaning)| Borrowed { word, meaning })
        .collect()
}

impl Borrowed<'_> {
    pub fn plain_import(&self, tree: &Tree) -> String {
        format!(
            "use {} as {};",
            path_of(tree, self.meaning),
            name(self.word)
        )
    }

    /// What to add to this module. Each item of that starts with `attributes`.
    pub fn import_into(&self, tree: &Tree, module: ModuleId, attributes: &str) -> Option<String> {
        let import = self.plain_import(tree);
        let is_at_the_root = path_of(tree, self.meaning) == format!("crate::{}", self.word);
        if is_at_the_root && module == tree.roots[PROGRAM].module {
            return None;
        }
        if !tree.modules[module].named_imports.contains_key(self.word) {
            return Some(format!("{attributes} {import}"));
        }
        // A line such as `use algo;` would clash with this import, but it may hide a `*`.
        let kind = match self.meaning {
            Meaning::Module(_) | Meaning::Outside(_) => "crate",
            Meaning::Item(_) | Meaning::StandInMacro(..) => "macro",
        };
        let holder = format!("__{kind}_{}", self.word.trim_start_matches("r#"));
        Some(format!(
            "{attributes} mod {holder} {{ pub {import} }} {attributes} pub use self::{holder}::*;"
        ))
    }
}

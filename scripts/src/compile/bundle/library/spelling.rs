//! How a paste spells the names of libraries and of their macros.
//!
//! The library `algo` becomes the module `__algo`, so that it hides no name of the program. Its
//! exported macro `input` lands at the root of the paste, and is named `__algo__input` there.

use super::items;
use super::names::{Names, Target};
use super::reach::Reach;
use super::tree::{CrateId, ItemId, ModuleId, Tree};
use crate::compile::bundle::attributes;
use crate::compile::bundle::tokens::{Token, at};

/// The keywords that came after edition 2015, each with the first edition that has it.
const NEWER_KEYWORDS: [(&str, &str); 4] = [
    ("async", "2018"),
    ("await", "2018"),
    ("try", "2018"),
    ("gen", "2024"),
];

/// Whether this word is a plain name in this edition, and a keyword in a later one.
pub fn is_reserved_later(word: &str, edition: &str) -> bool {
    let mut keywords = NEWER_KEYWORDS.iter();
    keywords.any(|&(keyword, since)| keyword == word && edition < since)
}

/// A name in a form that every edition takes for a name.
pub fn name(word: &str) -> String {
    if word == "dyn" || is_reserved_later(word, "2015") {
        return format!("r#{word}");
    }
    word.into()
}

pub fn path_of_crate(tree: &Tree, id: CrateId) -> String {
    format!("crate::{}", tree.crates[id].pasted_name)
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
pub fn path_of(tree: &Tree, target: &Target) -> String {
    match target {
        Target::Module(root) => path_of_crate(tree, tree.modules[*root].owner),
        Target::Item(item) => format!("crate::{}", exported_macro(tree, *item)),
        Target::Outside(outside) => outside.path.clone(),
    }
}

pub fn import_of(tree: &Tree, target: &Target, word: &str) -> String {
    format!("use {} as {};", path_of(tree, target), name(word))
}

/// What stands for `::word` in this library.
pub fn global(names: &Names, owner: CrateId, word: &str) -> String {
    let tree = &names.tree;
    match names.global(owner, word) {
        Some(Target::Outside(outside)) if outside.name == "std" => "::std".into(),
        Some(target) => path_of(tree, &target),
        None if tree.crates[owner].edition == "2015" => {
            format!("{}::{}", path_of_crate(tree, owner), name(word))
        }
        None => format!("::{word}"),
    }
}

/// The conditions of `cfg` under which an item exists, as attributes.
pub fn conditions_of(tree: &Tree, id: ItemId) -> Vec<Token> {
    let module = tree.items[id].module;
    let features = tree.features_of(module);
    let mut all = tree.items[id].attributes.clone();
    for outer in tree.ancestors(module).map(|it| &tree.modules[it]) {
        all.extend(outer.attributes.iter().filter(|it| it.text != "!").cloned());
        all.extend(
            outer
                .declaration
                .iter()
                .flat_map(|&it| tree.items[it].attributes.clone()),
        );
    }
    let is_condition =
        |attribute: &&[Token]| attributes::arguments_of(attribute[1].inner(), "cfg").is_some();
    let conditions: Vec<Token> = all
        .chunks(2)
        .filter(is_condition)
        .flatten()
        .cloned()
        .collect();
    items::configured(&conditions, features)
}

/// An import for a name that a module has borrowed.
pub struct Borrowed {
    /// The macro that it imports, which may exist only under some conditions.
    pub exported: Option<ItemId>,
    pub text: String,
}

pub fn borrowed_by(reach: &Reach, module: ModuleId) -> Vec<Borrowed> {
    let tree = &reach.names.tree;
    let mut imports = Vec::new();
    for (word, target) in &reach.modules[&module].borrowed {
        if path_of(tree, target) == *word {
            continue;
        }
        let mut text = import_of(tree, target, word);
        // A line such as `use algo;` would clash with this import, but it may hide a `*`.
        if tree.modules[module].named_imports.contains_key(word) {
            let holder = format!("__{}_{}", word.trim_start_matches("r#"), imports.len());
            text = format!("mod {holder} {{ pub {text} }} pub use self::{holder}::*;");
        }
        let exported = reach.names.as_macro(target);
        imports.push(Borrowed { exported, text });
    }
    imports
}

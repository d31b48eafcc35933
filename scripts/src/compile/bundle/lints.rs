//! Keeps the compiler's warnings out of the stand-ins and the pasted libraries.

use super::edits::Edit;
use itertools::Itertools;
use proc_macro2::{Group, TokenStream, TokenTree};
use std::ops::Range;

/// A `warn(…)`, `deny(…)` or `forbid(…)` in a `#![…]` attribute at the top of the program.
pub struct LintLevel {
    word: String,
    /// The bytes of that word in the source.
    place: Range<usize>,
    lints: Vec<String>,
}

pub fn levels(source: &str) -> Vec<LintLevel> {
    let tokens: TokenStream = source.parse().unwrap_or_default();
    let mut levels = Vec::new();
    for (hash, bang, brackets) in tokens.into_iter().tuples() {
        match brackets {
            TokenTree::Group(attribute) if format!("{hash}{bang}") == "#!" => {
                levels.extend(levels_in(&attribute));
            }
            _ => break,
        }
    }
    levels
}

fn levels_in(attribute: &Group) -> Vec<LintLevel> {
    let mut levels = Vec::new();
    for (name, list) in attribute.stream().into_iter().tuple_windows() {
        let TokenTree::Group(list) = list else {
            continue;
        };
        let word = name.to_string();
        if word == "cfg_attr" {
            levels.extend(levels_in(&list));
        } else if ["warn", "deny", "forbid"].contains(&word.as_str()) {
            let text = list.stream().to_string().replace(' ', "");
            let lints = text.split_terminator(',');
            let lints = lints.take_while(|lint| !lint.starts_with("reason="));
            levels.push(LintLevel {
                word,
                place: name.span().byte_range(),
                lints: lints.map_into().collect(),
            });
        }
    }
    levels
}

/// The stand-ins have no unsafe code, so that lint can stay forbidden.
pub fn levels_for_stand_ins(source: &str) -> Vec<LintLevel> {
    let mut levels = levels(source);
    for level in &mut levels {
        level.lints.retain(|lint| lint != "unsafe_code");
    }
    levels
}

/// The attribute for a pasted library. Edition 2024 denies a reference to a `static mut`.
pub fn allow_for_a_library(levels: &[LintLevel]) -> String {
    let turned_on = levels.iter().flat_map(|level| &level.lints);
    let lints = ["warnings", "static_mut_refs"].into_iter();
    let lints = lints.chain(turned_on.map(String::as_str));
    format!("#[allow({})]", lints.unique().join(", "))
}

/// The attribute for each item that a bundle adds, so that no lint reports one. Of the lints that
/// are on by default, only those about unused code apply. The program may turn on more.
pub fn allow_attribute(levels: &[LintLevel]) -> String {
    let turned_on = levels.iter().flat_map(|level| &level.lints).collect_vec();
    let mut lints = vec!["unused"];
    if !turned_on.is_empty() {
        // The program may name a lint that this compiler does not have.
        lints.extend(["unknown_lints", "renamed_and_removed_lints"]);
    }
    lints.extend(turned_on.into_iter().map(String::as_str));
    format!("#[allow({})]", lints.iter().unique().join(", "))
}

/// An `allow` cannot undo a `forbid`, so the bundle says `deny` instead.
pub fn for_forbid(levels: &[LintLevel]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for level in levels {
        if level.word == "forbid" && !level.lints.is_empty() {
            edits.push((level.place.clone(), "deny".to_owned()));
        }
    }
    edits
}

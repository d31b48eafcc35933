//! Lets the program find its pasted libraries. Each of its lines keeps its number.

use super::names::{Names, Target};
use super::reach::Reach;
use super::spelling;
use super::tree::PROGRAM;
use crate::compile::bundle::edits::{self, Edit};
use crate::compile::bundle::lints;
use crate::compile::bundle::tokens::{self, Token, at, before};
use itertools::Itertools;
use std::collections::BTreeSet;

/// The program's text, and the line of imports that must follow it.
pub fn with_imports(text: &str, reach: &Reach, is_2015: bool) -> (String, String) {
    let tree = &reach.names.tree;
    let mut edits = lints::for_forbid(&lints::levels(text));
    add_edits(text, &tree.crates[PROGRAM].tokens, &reach.names, &mut edits);
    let mut at_the_root = BTreeSet::new();
    for &id in reach.modules.keys() {
        let module = &tree.modules[id];
        if module.owner != PROGRAM {
            continue;
        }
        let imports = spelling::borrowed_by(reach, id).into_iter();
        let imports = imports.map(|it| it.text).collect_vec();
        let body = module
            .declaration
            .and_then(|it| tree.items[it].tokens.last());
        // In edition 2015, the path of a `use` in any module starts at the root.
        let root = &tree.modules[tree.roots[PROGRAM].module];
        for (word, target) in reach.modules[&id].borrowed.iter().filter(|_| is_2015) {
            let is_free = !root.names.contains_key(word) && !root.named_imports.contains_key(word);
            if is_free && matches!(target, Target::Module(_)) {
                at_the_root.insert(spelling::import_of(tree, target, word));
            }
        }
        match body {
            Some(body) => {
                let end = body.bytes().end - 1;
                edits.extend(
                    imports
                        .iter()
                        .map(|it| (end..end, format!(" {} ", quiet(it)))),
                );
            }
            None => at_the_root.extend(imports),
        }
    }
    let imports = at_the_root.iter().map(|it| quiet(it)).join(" ");
    (edits::apply(text, edits), imports)
}

/// We may import a name that the program turns out not to need.
fn quiet(import: &str) -> String {
    let allow = "#[allow(unused)] ";
    let import = import.replace("} pub use", &format!("}} {allow}pub use"));
    format!("{allow}{import}")
}

/// Rewrites each `extern crate algo` and each `::algo`, which can only mean a real crate.
fn add_edits(text: &str, tokens: &[Token], names: &Names, edits: &mut Vec<Edit>) {
    let library = |token: &Token| match names.crate_named(PROGRAM, token.name()) {
        Some(target @ Target::Module(root)) if root != names.tree.roots[PROGRAM].module => {
            Some(spelling::path_of(&names.tree, &target))
        }
        _ => None,
    };
    for (index, token) in tokens.iter().enumerate() {
        add_edits(text, token.inner(), names, edits);
        let Some(path) = library(token) else {
            continue;
        };
        let mut replace = |first: usize, last: usize, new: String| {
            let place = tokens[first].bytes().start..tokens[last].bytes().end;
            let newlines = String::from_iter(text[place.clone()].matches('\n'));
            edits.push((place, new + &newlines));
        };
        if (before(tokens, index, 2), before(tokens, index, 1)) == ("extern", "crate") {
            let mut start = index - 2 - usize::from(before(tokens, index, 3) == "pub");
            let alias = match at(tokens, index + 1) {
                "as" => String::new(),
                _ => format!(" as {}", token.text),
            };
            replace(index - 2, index, format!("use {path}{alias}"));
            let first = start;
            while (before(tokens, start, 2), before(tokens, start, 1)) == ("#", "[]") {
                start -= 2;
                if at(tokens[start + 1].inner(), 0) == "macro_use" {
                    replace(start, start + 1, String::new());
                }
            }
            let place = tokens[first].bytes().start;
            edits.push((place..place, "#[allow(unused)] ".into()));
        } else if index > 0 && tokens::starts_a_path(tokens, index - 1) {
            replace(index - 1, index, path);
        }
    }
}

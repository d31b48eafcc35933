//! Lets the program find its libraries and the stand-ins. Each of its lines keeps its number.

use super::edits::{self, Edit};
use super::lints::Lints;
use super::spelling;
use crate::input::JudgeSetup;
use crate::reach::Kept;
use crate::reach::names::Names;
use crate::reach::tree::{ItemKind, ModuleId, PROGRAM, Tree};
use crate::syntax::attributes;
use crate::syntax::tokens::{self, Token, at, before};
use std::collections::BTreeSet;

/// The program's text, and the imports that must follow it.
pub fn with_imports(
    text: &str,
    kept: &Kept,
    lints: &Lints,
    judge: &JudgeSetup,
) -> (String, Vec<String>) {
    let tree = &kept.names.tree;
    // We may import a name that the program turns out not to need.
    let allow = &lints.allow_for_our_code();
    let mut changes = lints.edits.clone();
    tokens::visit_all(&tree.crates[PROGRAM].tokens, &mut |list, index| {
        changes.extend(crate_as_a_module(text, list, index, &kept.names, allow));
    });
    let root = tree.roots[PROGRAM].module;
    let mut at_the_root = BTreeSet::new();
    for &module in kept
        .modules
        .keys()
        .filter(|&&id| tree.modules[id].owner == PROGRAM)
    {
        for borrowed in spelling::borrowed_by(kept, module) {
            let import = borrowed.import_into(tree, module, allow);
            if module == root {
                at_the_root.extend(import);
            } else {
                changes.extend(body_of(tree, module).zip(import).map(at_the_end));
            }
            let inner_import = format!("{allow} {}", borrowed.plain_import(tree));
            for body in inner_modules(tree, module, borrowed.word) {
                changes.push(at_the_end((body, inner_import.clone())));
            }
            // In edition 2015, the path of a `use` in any module starts at the root.
            if judge.reads_edition_2015()
                && spelling::is_pasted_crate(tree, borrowed.meaning)
                && !tree.modules[root].has_name(borrowed.word)
            {
                at_the_root.extend(borrowed.import_into(tree, root, allow));
            }
        }
    }
    (edits::apply(text, changes), Vec::from_iter(at_the_root))
}

fn at_the_end((body, import): (Token, String)) -> Edit {
    edits::inserting(body.bytes().end - 1, format!(" {import} "))
}

fn body_of(tree: &Tree, module: ModuleId) -> Option<Token> {
    let declaration = tree.modules[module].declaration?;
    tree.items[declaration].tokens.last().cloned()
}

/// The bodies of the modules that have this word, and that stand in a function or in a macro. The
/// tree counts their code as code of the module around them.
fn inner_modules(tree: &Tree, module: ModuleId, word: &str) -> Vec<Token> {
    let items = tree.modules[module].items.iter().map(|&id| &tree.items[id]);
    let mut bodies = Vec::new();
    for item in items.filter(|item| !matches!(item.kind, ItemKind::Module(_))) {
        tokens::visit_all(&item.tokens, &mut |list, index| {
            let start = [3, 2].map(|places| before(list, index, places));
            let is_a_body = matches!(start, [_, "mod"] | ["mod", "$"]);
            if is_a_body && list[index].may_hold(word) {
                bodies.push(list[index].clone());
            }
        });
    }
    bodies
}

/// Rewrites an `extern crate algo` or a `::algo`, whose name is at this index. Those can only mean
/// a real crate.
fn crate_as_a_module(
    text: &str,
    tokens: &[Token],
    index: usize,
    names: &Names,
    allow: &str,
) -> Vec<Edit> {
    let name = &tokens[index];
    let is_declared = (before(tokens, index, 2), before(tokens, index, 1)) == ("extern", "crate");
    let is_global = index > 0 && tokens::starts_a_path(tokens, index - 1);
    if !is_declared && !is_global {
        return Vec::new();
    }
    let meaning = names.crate_named(PROGRAM, name.name());
    let Some(meaning) = meaning.filter(|it| spelling::is_pasted_crate(&names.tree, it)) else {
        return Vec::new();
    };
    let path = spelling::path_of(&names.tree, &meaning);
    let replace = |first: &Token, last: &Token, new: &str| {
        edits::replacing(text, first.bytes().start..last.bytes().end, new)
    };
    if is_global {
        return vec![replace(&tokens[index - 1], name, &path)];
    }
    let import = match at(tokens, index + 1) {
        "as" => format!("use {path}"),
        _ => format!("use {path} as {}", name.text),
    };
    let mut changes = vec![replace(&tokens[index - 2], name, &import)];
    for attribute in attributes::at_the_end(&tokens[..index - 2]).chunks(2) {
        if at(attribute[1].inner(), 0) == "macro_use" {
            changes.push(replace(&attribute[0], &attribute[1], ""));
        }
    }
    let first = &tokens[index - 2 - usize::from(before(tokens, index, 3) == "pub")];
    changes.push(edits::inserting(first.bytes().start, format!("{allow} ")));
    changes
}

//! Works out what a macro's call among a module's items may define. The call is not expanded. If
//! the macro names an item after a variable, each argument may be that item's name.

use super::names::Names;
use super::tree::{ItemId, ItemKind};
use crate::syntax::contents::Contents;
use crate::syntax::mentions::{Leaf, VARIABLE};
use itertools::Itertools;
use std::collections::{HashMap, HashSet};

/// Adds the names and the imports of each call to its module. Returns the contents of each call,
/// together with those of each macro that it leads to.
pub fn add_all(names: &mut Names) -> HashMap<ItemId, Contents> {
    let all = 0..names.tree.items.len();
    let mut waiting = all
        .filter(|&it| names.tree.items[it].kind == ItemKind::Call)
        .collect_vec();
    let mut calls = HashMap::new();
    let mut rules = HashMap::new();
    // One call may import the macro of another. A macro that is never found is from outside.
    while !waiting.is_empty() {
        let read = waiting.iter().map(|&it| (it, read(names, it, &mut rules)));
        let mut read = read.collect_vec();
        if read.iter().any(|(_, (_, is_known))| *is_known) {
            read.retain(|(_, (_, is_known))| *is_known);
        }
        for (item, (call, _)) in read {
            add(names, item, &call);
            calls.insert(item, call);
        }
        waiting.retain(|item| !calls.contains_key(item));
        names.settle_globs(0);
    }
    calls
}

/// Also returns whether its macro was found. `rules` holds the macros that have been read.
fn read(names: &Names, id: ItemId, rules: &mut HashMap<ItemId, Contents>) -> (Contents, bool) {
    let tree = &names.tree;
    let item = &tree.items[id];
    let home = tree.home(item.module);
    let mut contents = Contents::of(&item.tokens, home);
    let mut macros = Vec::new();
    let mut tried = HashSet::new();
    // An argument may be a macro that the called macro calls back.
    while let Some(path) = contents
        .calls
        .iter()
        .chain(&contents.arguments)
        .find(|it| !tried.contains(*it))
        .cloned()
    {
        for meaning in names.resolve(tree.site_of(id), &path).meanings {
            if let Some(found) = names.as_macro(&meaning).filter(|it| !macros.contains(it)) {
                macros.push(found);
                let definition = &tree.items[found];
                let body = definition.tokens.get(3).map_or(&[][..], |it| it.inner());
                let read = || Contents::of(body, tree.home(definition.module));
                contents.extend(rules.entry(found).or_insert_with(read));
            }
        }
        tried.insert(path);
    }
    contents.arguments = contents.arguments.into_iter().unique().collect();
    (contents, !macros.is_empty())
}

fn add(names: &mut Names, item: ItemId, call: &Contents) {
    let tree = &mut names.tree;
    let site = tree.site_of(item);
    let module = site.module;
    let Contents {
        names: defined,
        members,
        imports,
        ..
    } = call;
    let single_names = call.arguments.iter().filter(|path| path.len() == 1);
    let mut chosen = single_names.map(|path| &path[0]).collect_vec();
    if !members.is_empty() {
        let members = members.iter().chain(chosen.iter().copied());
        tree.items[item].members = members.unique().cloned().collect();
        tree.modules[module].traits.push(item);
    }
    if !defined.iter().any(|name| name == VARIABLE) {
        chosen.clear();
    }
    // No two types have one name, unless `cfg` chooses between them.
    if tree.items[item].attributes.is_empty() {
        let names = &tree.modules[module].names;
        let is_a_type = |&it: &ItemId| tree.items[it].kind == ItemKind::Type;
        chosen.retain(|&name| !names.get(name).is_some_and(|it| it.iter().any(is_a_type)));
    }
    for name in defined.iter().chain(chosen).unique() {
        tree.add_name(module, name, item);
        if call.has_macros {
            let makers = &mut tree.roots[tree.modules[module].owner].macro_makers;
            makers.entry(name.clone()).or_default().push(item);
        }
    }
    tree.items[item].makes_macros = call.has_macros;
    for leaf in imports {
        if leaf.path != [VARIABLE] {
            tree.add_import(site, Some(item), leaf.clone());
            continue;
        }
        // The macro may import any argument, or all that is in it.
        for path in &call.arguments {
            for name in [path.last().cloned(), None] {
                let path = path.clone();
                tree.add_import(site, Some(item), Leaf { path, name });
            }
        }
    }
}

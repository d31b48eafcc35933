//! Makes each call in a library mean the macro that it means in cargo's build.
//!
//! A paste changes the scope of some macros. The program's macros reach into the libraries, which
//! come after it. An exported macro is renamed, and then imported for a whole module. So a call gets
//! a path if another macro has the same name.

use super::spelling;
use crate::reach::names::{Meaning, Names};
use crate::reach::tree::{PROGRAM, Site};
use itertools::Itertools;

/// The macros of the standard library that every module has.
#[rustfmt::skip]
const STD_MACROS: [&str; 31] = [
    "assert", "assert_eq", "assert_ne", "cfg", "column", "compile_error", "concat", "dbg",
    "debug_assert", "debug_assert_eq", "debug_assert_ne", "eprint", "eprintln", "file", "format",
    "format_args", "line", "matches", "module_path", "option_env", "panic", "print", "println",
    "stringify", "thread_local", "todo", "unimplemented", "unreachable", "vec", "write", "writeln",
];

/// The path for a call that takes effect at these sites. There is none if the bare name is right,
/// or if the sites do not agree.
pub fn path_for(names: &Names, sites: &[Site], name: &str) -> Option<String> {
    let is_in_a_library = |site: &&Site| names.tree.modules[site.module].owner != PROGRAM;
    let sites = sites.iter().filter(is_in_a_library);
    let mut paths = sites.map(|&site| path_at(names, site, name));
    paths.all_equal_value().ok()?
}

fn path_at(names: &Names, site: Site, name: &str) -> Option<String> {
    let tree = &names.tree;
    let is_the_programs = tree.roots[PROGRAM].macros.contains_key(name);
    let namesakes = tree
        .root_of(site.module)
        .macros
        .get(name)
        .map_or(&[][..], Vec::as_slice);
    if !is_the_programs && namesakes.is_empty() {
        return None;
    }
    let meanings = names.resolve(site, &[name.into()]).meanings;
    let macros = meanings
        .iter()
        .filter_map(|it| names.as_macro(it))
        .collect_vec();
    if let Some(&nearest) = names.macros_above(site, name).first() {
        let has_rival = is_the_programs || namesakes.iter().chain(&macros).any(|&it| it != nearest);
        let needs_path = has_rival && tree.is_exported_macro(nearest);
        return needs_path.then(|| spelling::path_of(tree, &Meaning::Item(nearest)));
    }
    let imported = macros.last().copied();
    let is_rival = |&other: &_| tree.is_exported_macro(other) && Some(other) != imported;
    if !is_the_programs && !namesakes.iter().any(is_rival) {
        return None;
    }
    let may_be_a_macro = |meaning: &Meaning| match *meaning {
        Meaning::Item(item) => tree.is_macro(item) || tree.items[item].makes_macros,
        Meaning::Outside(_) | Meaning::StandInMacro(..) => true,
        Meaning::Module(_) => false,
    };
    match imported {
        Some(item) if tree.is_exported_macro(item) => {
            Some(spelling::path_of(tree, &Meaning::Item(item)))
        }
        _ if meanings.iter().any(may_be_a_macro) => {
            is_the_programs.then(|| format!("self::{name}"))
        }
        _ => STD_MACROS.contains(&name).then(|| format!("::std::{name}")),
    }
}

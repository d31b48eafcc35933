//! Makes each call in a library mean the macro that it means in cargo's build.
//!
//! A paste changes the scope of some macros. The program's macros reach into the libraries, which
//! come after it. An exported macro is renamed, so it no longer hides the macros above it. That
//! matters only if two macros have one name. A call of such a name gets a path.
//!
//! A call in a macro's rules may mean another macro at each site, and then no path fits. So each
//! site also gets a small macro of that name, which passes its arguments on.

use super::spelling;
use crate::reach::Kept;
use crate::reach::names::{Meaning, Names};
use crate::reach::tree::{ModuleId, PROGRAM, Site, Tree};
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
    let mut paths = sites.iter().map(|&site| path_at(names, site, name));
    paths.all_equal_value().ok()?
}

/// The macros that must stand just above the code of this site.
pub fn forwarders(kept: &Kept, site: Site) -> String {
    let forwarder = |name: &str| {
        let (path, name) = (path_at(&kept.names, site, name)?, spelling::name(name));
        Some(format!(
            " macro_rules! {name} {{ ($($t:tt)*) => {{ {path}! {{ $($t)* }} }} }}"
        ))
    };
    kept.macro_names_at(site)
        .sorted()
        .filter_map(forwarder)
        .collect()
}

/// Whether the code of this library module may know two macros by this name.
pub fn is_shared(tree: &Tree, module: ModuleId, name: &str) -> bool {
    if tree.modules[module].owner == PROGRAM {
        return false;
    }
    let own = tree
        .root_of(module)
        .macros
        .get(name)
        .map_or(&[][..], Vec::as_slice);
    let has_namesake = own.len() > 1 || STD_MACROS.contains(&name);
    tree.roots[PROGRAM].macros.contains_key(name)
        || has_namesake && own.iter().any(|&item| tree.is_exported_macro(item))
}

fn path_at(names: &Names, site: Site, name: &str) -> Option<String> {
    let tree = &names.tree;
    if !is_shared(tree, site.module, name) {
        return None;
    }
    let path_of = |meaning: &Meaning| Some(spelling::path_of(tree, meaning));
    if let Some(&nearest) = names.macros_above(site, name).first() {
        return tree
            .is_exported_macro(nearest)
            .then(|| path_of(&Meaning::Item(nearest)))?;
    }
    for meaning in names.resolve(site, &[name.into()]).meanings.iter().rev() {
        match *meaning {
            Meaning::Item(item) if tree.is_exported_macro(item) => return path_of(meaning),
            Meaning::StandInMacro(..) => return path_of(meaning),
            Meaning::Item(item) if tree.items[item].makes_macros => return None,
            Meaning::Item(item) if !tree.is_macro(item) => {}
            Meaning::Module(_) => {}
            Meaning::Item(_) | Meaning::Outside(_) => return Some(format!("self::{name}")),
        }
    }
    STD_MACROS.contains(&name).then(|| format!("::std::{name}"))
}

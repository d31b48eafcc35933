//! Tells which other crates a paste needs, for its build and for the diagnosis of its errors.

use super::reach::Reach;
use super::sources::{self, Library};
use super::tree::{CrateId, Outside, PROGRAM};
use crate::compile::compilers::graph::{Package, Source};
use crate::model::source::{AbsentCrate, CrateName, Libraries, SourceFile};
use itertools::Itertools;
use std::collections::BTreeSet;

/// A crate that is not pasted, and the crate that uses it.
type Use = (Outside, CrateId);

pub fn of(
    program: &SourceFile,
    reach: &Reach,
    packages: &[Package],
    libraries: &[Library],
) -> Libraries {
    let package_of = |id: CrateId| {
        let library = libraries.iter().find(|it| it.id == id);
        library.map_or(&packages[0], |it| it.package)
    };
    let dependency = |(outside, user): &Use| {
        let mut all = package_of(*user)
            .dependencies
            .iter()
            .map(|it| &packages[it.1]);
        all.find(|it| it.crate_name == outside.name)
    };
    let mut published = Vec::new();
    for package in uses_at_hand(reach).iter().filter_map(dependency) {
        let (name, id) = (package.crate_name.clone(), package.id.clone());
        published.push(CrateName { name, id });
    }
    let mut absent = Vec::new();
    for used in &absent_uses(reach) {
        absent.extend(dependency(used).map(|package| AbsentCrate {
            name: package.name.clone(),
            is_procedural_macro: package.source == Source::ProceduralMacro,
            user: package_of(used.1).name.clone(),
        }));
    }
    let mut direct = Vec::new();
    for (name, index) in &packages[0].dependencies {
        let package = &packages[*index];
        let is_read = libraries.iter().any(|it| it.package.id == package.id);
        if is_read || absent.iter().any(|it| it.name == package.name) {
            let (name, id) = (name.clone(), package.id.clone());
            direct.push(CrateName { name, id });
        }
    }
    let reached = libraries.iter().filter(|it| reach.has_crate(it.id));
    Libraries {
        program: program.clone(),
        direct,
        editions: reached.map(|it| it.package.edition.clone()).collect_vec(),
        published,
        absent,
    }
}

/// The program's own uses count only if it calls a library's macro, which may be what uses them.
fn uses_at_hand(reach: &Reach) -> BTreeSet<Use> {
    let mut called = reach.callers.iter().filter(|(_, by)| by.contains(&PROGRAM));
    let calls_a_library = called.any(|(&it, _)| reach.names.tree.owner_of(it) != PROGRAM);
    let mut uses = reach.outside.clone();
    uses.retain(|(outside, user)| outside.is_at_hand && (*user != PROGRAM || calls_a_library));
    uses.extend(sources::macro_crates(reach));
    uses
}

/// The absent crates that kept code names. If there are none, those that it may need unnamed.
fn absent_uses(reach: &Reach) -> BTreeSet<Use> {
    let mut named = reach.outside.clone();
    named.retain(|(outside, _)| !outside.is_at_hand);
    if named.is_empty() {
        reach.left_out()
    } else {
        named
    }
}

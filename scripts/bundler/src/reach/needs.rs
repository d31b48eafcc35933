//! Tells which other crates the kept code needs.

use super::kept::Kept;
use super::names::Meaning;
use super::tree::{CrateId, Outside};
use crate::error::Error;
use crate::input::Graph;
use crate::output::{AbsentUse, Needs};
use std::collections::BTreeSet;

/// A crate that is not pasted from its source, and the crate that uses it.
type Use = (Outside, CrateId);

pub fn needs(kept: &Kept, graph: &Graph) -> Result<Needs, Error> {
    let crates = &kept.names.tree.crates;
    let mut needs = Needs::default();
    for (id, used) in crates.iter().enumerate() {
        let Some(package_id) = used.package.filter(|_| kept.has_crate(id)) else {
            continue;
        };
        let package = &graph.packages[package_id];
        if package.library().is_some_and(|it| it.has_build_script) {
            let library = package.name.clone();
            return Err(Error::BuildScript { library });
        }
        needs.libraries.push(package_id);
        needs
            .missing_modules
            .extend(used.source.missing_modules.clone());
    }
    let mut uses = kept.outside.clone();
    uses.extend(crates_with_macros_in_use(kept));
    if uses.iter().all(|(outside, _)| outside.is_available()) {
        uses.extend(absent_and_left_out(kept));
    }
    for (outside, user) in uses {
        let user = crates[user].package;
        match outside {
            Outside::BuiltIn(_) => {}
            Outside::StandIn(standard) => needs.stand_ins.push(standard),
            Outside::Standard(standard) => needs.standard_crates.push(standard),
            Outside::OnTheJudge { package, .. } => needs.on_the_judge.push(package),
            Outside::Absent { package, .. } => needs.absent.push(AbsentUse { package, user }),
        }
    }
    needs.stand_ins.dedup();
    needs.standard_crates.dedup();
    needs.on_the_judge.dedup();
    Ok(needs)
}

/// The crates of the judge that a pasted library takes macros from, with `#[macro_use]`.
pub fn crates_with_macros_in_use(kept: &Kept) -> BTreeSet<Use> {
    let libraries = kept.names.tree.roots.iter().enumerate().skip(1);
    let mut uses = BTreeSet::new();
    for (user, root) in libraries.filter(|&(user, _)| kept.has_crate(user)) {
        for name in &root.macro_crates {
            if let Some(Meaning::Outside(outside)) = kept.names.crate_named(user, name)
                && matches!(outside, Outside::Standard(_) | Outside::OnTheJudge { .. })
            {
                uses.insert((outside, user));
            }
        }
    }
    uses
}

/// The absent crates whose imports were left out of a kept module. Such an import may bring a trait
/// or a macro that the kept code needs, although no path leads to it.
fn absent_and_left_out(kept: &Kept) -> BTreeSet<Use> {
    let tree = &kept.names.tree;
    let mut uses = BTreeSet::new();
    for (id, import) in tree.imports.iter().enumerate() {
        let module = import.site.module;
        if !kept.modules.contains_key(&module) {
            continue;
        }
        for meaning in kept.names.meanings_of(id) {
            if let Meaning::Outside(outside @ Outside::Absent { .. }) = meaning {
                uses.insert((outside, tree.modules[module].owner));
            }
        }
    }
    uses
}

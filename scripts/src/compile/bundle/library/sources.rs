//! Reads the libraries that a program may use, each as one text.

use super::mentions::Mentions;
use super::names::Target;
use super::reach::Reach;
use super::tree::{Crate, CrateId, Dependency, Outside, PROGRAM};
use crate::compile::bundle::declarations::Settings;
use crate::compile::bundle::tokens::{self, Token};
use crate::compile::bundle::{modules::Inliner, outline::WITH_STAND_INS};
use crate::compile::compilers::graph::{Package, Source};
use crate::compile::compilers::linked;
use crate::compile::{compilers::Builder, error::BuildError, workspace::Workspace};
use crate::model::{line_map::LineMap, source::MissingModule};
use anyhow::anyhow;
use itertools::Itertools;
use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

pub struct Library<'a> {
    pub id: CrateId,
    pub package: &'a Package,
    pub lines: LineMap,
    pub missing_modules: Vec<MissingModule>,
}

pub fn is_pasted(package: &Package) -> bool {
    package.source == Source::Path && !WITH_STAND_INS.contains(&package.crate_name.as_str())
}

/// The program and each library whose name it has, with the libraries of those libraries.
pub fn read<'a>(
    builder: &Builder,
    packages: &'a [Package],
    program: Vec<Token>,
) -> Result<(Vec<Crate>, Vec<Library<'a>>), BuildError> {
    let words = Mentions::all_words(&program);
    let mut crates = vec![Crate {
        tokens: program,
        ..Crate::default()
    }];
    let mut libraries = Vec::new();
    // For each crate, the index of its package.
    let mut indexes = vec![0];
    let mut user = PROGRAM;
    while user < crates.len() {
        let mut dependencies = standard_crates(builder, user);
        for (name, index) in &packages[indexes[user]].dependencies {
            let package = &packages[*index];
            let is_a_library = is_pasted(package);
            // The bundle itself sees to the program's crates from a registry. But a library's
            // macro may bring a stand-in's name into the program.
            let is_ours = is_a_library || package.source == Source::ProceduralMacro;
            let has_stand_in = WITH_STAND_INS.contains(&name.as_str());
            if user == PROGRAM && !(is_ours && words.contains(name)) && !has_stand_in {
                continue;
            }
            if !is_a_library {
                dependencies.insert(name.clone(), outside(builder, package, user));
                continue;
            }
            let id = indexes.iter().position(|it| it == index);
            let id = id.unwrap_or(crates.len());
            if id == crates.len() {
                let (mut read, library) = read_library(builder.workspace, package, id)?;
                while crates.iter().any(|it| it.pasted_name == read.pasted_name) {
                    read.pasted_name.push('2');
                }
                crates.push(read);
                libraries.push(library);
                indexes.push(*index);
            }
            dependencies.insert(name.clone(), Dependency::Library(id));
        }
        crates[user].dependencies = dependencies;
        user += 1;
    }
    Ok((crates, libraries))
}

/// `std` has all that `core` and `alloc` have, and a paste needs no `extern crate` for it.
fn standard_crates(builder: &Builder, user: CrateId) -> HashMap<String, Dependency> {
    let has_core = user == PROGRAM || builder.problem.judge.editions != ["2015"];
    let core = if has_core { "core" } else { "std" };
    let alloc = if user == PROGRAM { "alloc" } else { "std" };
    let entry = |(name, pasted): (&str, &str)| {
        let outside = Outside {
            name: pasted.into(),
            path: pasted.into(),
            is_at_hand: true,
        };
        (name.into(), Dependency::Outside(outside))
    };
    [("std", "std"), ("core", core), ("alloc", alloc)]
        .map(entry)
        .into()
}

fn outside(builder: &Builder, package: &Package, user: CrateId) -> Dependency {
    let name = package.crate_name.clone();
    let is_linked = linked::is_published(&package.id) && linked::allows_any_published(builder);
    let has_stand_in = WITH_STAND_INS.contains(&name.as_str());
    let is_a_module = has_stand_in && linked::on_the_judge(builder, &name).is_none();
    // A stand-in adds its own imports to the program's modules.
    let start = if is_a_module && user != PROGRAM {
        "crate::"
    } else {
        ""
    };
    Dependency::Outside(Outside {
        path: format!("{start}{name}"),
        name,
        is_at_hand: is_linked || has_stand_in,
    })
}

fn read_library<'a>(
    workspace: &Workspace,
    package: &'a Package,
    id: CrateId,
) -> Result<(Crate, Library<'a>), BuildError> {
    let mut whole = inliner(workspace, package);
    whole.add_root(&package.root)?;
    let Ok(tokens) = tokens::of(&whole.text) else {
        // One file at a time, to name the file that is broken.
        let mut each = inliner(workspace, package);
        each.checks_each_file = true;
        each.add_root(&package.root)?;
        return Err(anyhow!("cannot read the library {}", package.name).into());
    };
    let read = Crate {
        pasted_name: format!("__{}", package.crate_name),
        edition: package.edition.clone(),
        features: package.features.clone(),
        dependencies: HashMap::new(),
        tokens,
    };
    let library = Library {
        id,
        package,
        lines: whole.lines,
        missing_modules: whole.missing,
    };
    Ok((read, library))
}

pub fn files_of(workspace: &Workspace, package: &Package) -> Vec<PathBuf> {
    let mut inliner = inliner(workspace, package);
    // After an error, the list ends with the file that must be mended.
    inliner.add_root(&package.root).ok();
    [vec![package.root.clone()], inliner.candidates].concat()
}

fn inliner<'a>(workspace: &Workspace, package: &'a Package) -> Inliner<'a> {
    let settings = Settings {
        features: &package.features,
        package: Some(&package.folder),
    };
    Inliner::new(&workspace.root, settings)
}

/// The crates at hand that a pasted library takes macros from with `#[macro_use]`.
pub fn macro_crates(reach: &Reach) -> BTreeSet<(Outside, CrateId)> {
    let mut crates = BTreeSet::new();
    for (user, root) in reach.names.tree.roots.iter().enumerate().skip(1) {
        for name in &root.macro_crates {
            if let Some(Target::Outside(outside)) = reach.names.crate_named(user, name)
                && outside.is_at_hand
                && !["std", "core"].contains(&outside.name.as_str())
                && reach.modules.contains_key(&root.module)
            {
                crates.insert((outside, user));
            }
        }
    }
    crates
}

pub fn with_macros_in_use(reach: &Reach) -> Vec<String> {
    let crates = macro_crates(reach).into_iter();
    crates.map(|(outside, _)| outside.name).dedup().collect()
}

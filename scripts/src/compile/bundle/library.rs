//! Describes a problem's libraries and its judge to the bundler.

use super::editions;
use crate::compile::compilers::graph::{self, Crate, Origin};
use crate::compile::compilers::{Builder, linked};
use crate::compile::workspace::Workspace;
use crate::model::{judge_crates::Availability, problem::Problem};
use bundler::{
    Edition, Graph, GraphEdge, GraphPackage, JudgeSetup, Library, StandardCrate, Supply,
};
use itertools::Itertools;
use std::path::PathBuf;

/// The manifests and the sources of a problem's libraries. Some of them may not exist.
pub fn files_of(workspace: &Workspace, problem: &Problem) -> Vec<PathBuf> {
    // The manifests are listed even if cargo refuses one, so that its repair is seen.
    let folders = problem.package.dependencies.iter().flat_map(|it| &it.path);
    let mut files = folders.map(|it| it.join("Cargo.toml")).collect_vec();
    let crates = graph::of(workspace, problem).unwrap_or_default();
    files.extend(graph::manifests(workspace, &crates));
    files.retain(|file| file.ends_with("Cargo.toml"));
    for library in crates.iter().skip(1).filter_map(library_of) {
        files.extend(bundler::files_of_library(&library));
    }
    files
}

pub(super) fn judge_of(builder: &Builder) -> JudgeSetup {
    let mut judge = JudgeSetup::default();
    if editions::is_for_the_judges_compiler(builder) {
        let years = builder.problem.judge.editions.iter();
        judge
            .editions
            .extend(years.map(|year| Edition::named(year)));
    }
    let is_on_the_judge = |it: &StandardCrate| linked::on_the_judge(builder, it.name()).is_some();
    judge
        .standard_crates
        .extend(StandardCrate::ALL.into_iter().filter(is_on_the_judge));
    judge
}

/// Each package has the index that it has in `crates`.
pub(super) fn graph_of(builder: &Builder, crates: &[Crate]) -> Graph {
    let package = |it: &Crate| GraphPackage {
        name: it.name.clone(),
        crate_name: it.crate_name.clone(),
        supply: supply_of(builder, it),
    };
    Graph {
        packages: crates.iter().map(package).collect(),
        dependencies: crates.first().map(dependencies_of).unwrap_or_default(),
        home: builder.workspace.root.clone(),
    }
}

fn supply_of(builder: &Builder, wanted: &Crate) -> Supply {
    if let Some(standard) = StandardCrate::named(&wanted.crate_name) {
        return Supply::Standard(standard);
    }
    match (library_of(wanted), linked::availability(builder, wanted)) {
        (Some(library), _) => Supply::Pasted(library),
        (None, Availability::Available) => Supply::OnTheJudge,
        (None, Availability::OtherVersion(_) | Availability::Missing) => Supply::Absent,
    }
}

fn library_of(local: &Crate) -> Option<Library> {
    if local.origin != Origin::Local || local.is_procedural_macro {
        return None;
    }
    let allowed = local
        .lints
        .iter()
        .filter(|lint| matches!(&*lint.level, "allow" | "warn"));
    Some(Library {
        folder: local.folder.clone(),
        root: local.root.clone(),
        edition: Edition::named(&local.edition),
        features: local.features.clone(),
        allowed_lints: allowed.map(|lint| lint.name.clone()).collect(),
        licence: local.licence.clone(),
        has_build_script: local.has_build_script,
        dependencies: dependencies_of(local),
    })
}

fn dependencies_of(user: &Crate) -> Vec<GraphEdge> {
    let all = user.dependencies.iter().cloned();
    all.map(|(name, package)| GraphEdge { name, package })
        .collect()
}

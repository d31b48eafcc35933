//! The crates that a judge has, built so that a lone file can be linked to them.

use super::workspace::{self, Workspace};
use super::{cargo, error::BuildError, rustc::Rustc, stand_in};
use crate::model::problem::Problem;
use anyhow::{Context, Result};
use itertools::Itertools;
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Clone, Hash)]
pub struct Library {
    /// As a program calls it.
    pub name: String,
    /// What rustc needs to find it and its own dependencies.
    pub flags: Vec<String>,
    built: SystemTime,
}

/// proconio or itertools, as `name@version`. `paste/Cargo.toml` is what locks it.
pub fn standard(workspace: &Workspace, spec: &str) -> Result<Library, BuildError> {
    let (name, _) = spec.split_once('@').unwrap_or_default();
    build(
        workspace,
        &workspace::own_folder().join("paste"),
        name,
        spec,
    )
}

/// The other crates of a registry that the problem's manifest names and that the program uses.
pub fn from_manifest(
    workspace: &Workspace,
    problem: &Problem,
    is_used: impl Fn(&str) -> bool,
) -> Result<Vec<Library>, BuildError> {
    let is_other = |name: &str| !stand_in::exists_for(name);
    let mut named = problem.package.dependencies.iter();
    if !named.any(|named| named.kind.is_none() && is_other(&named.name)) {
        return Ok(Vec::new());
    }
    let host = Rustc::at(None)?.host;
    let graph: Graph = cargo::metadata(&workspace.root, &["--filter-platform", &host])?;
    let mut nodes = graph.resolve.nodes.iter();
    let own = nodes.find(|node| node.id == problem.package.id);
    let mut libraries = Vec::new();
    for edge in &own.context("cargo does not list this crate")?.deps {
        let is_normal = edge.dep_kinds.iter().any(|edge| edge.kind.is_none());
        let is_published = edge.pkg.starts_with("registry+") || edge.pkg.starts_with("sparse+");
        if is_normal && is_published && is_other(&edge.name) && is_used(&edge.name) {
            libraries.push(build(workspace, &problem.folder, &edge.name, &edge.pkg)?);
        }
    }
    Ok(libraries)
}

/// The library has the features that the package in `folder` asks for.
fn build(
    workspace: &Workspace,
    folder: &Path,
    name: &str,
    spec: &str,
) -> Result<Library, BuildError> {
    let key = format!("{name} {spec} {}", folder.display());
    if let Some(known) = workspace.libraries.lock().unwrap().get(&key) {
        return Ok(known.clone());
    }
    let mut command = cargo::command(folder);
    command.args(["build", "--release", "--package", spec]);
    // Whatever target the user has set for cargo, rustc will compile the bundle for this machine.
    command.args(["--target", &Rustc::at(None)?.host]);
    command.arg("--target-dir").arg(&workspace.target);
    let artifacts = cargo::build(&workspace.store, &mut command)?;

    // A crate may be finished before those that it needs, but not before its own build script.
    let by_id = artifacts.iter().rfind(|it| it.package_id == spec);
    let own = by_id.or_else(|| artifacts.iter().rfind(|it| it.target.name == name));
    let own: &[PathBuf] = &own.context("cargo built nothing")?.filenames;
    let externs = own
        .iter()
        .map(|file| format!("--extern={name}={}", file.display()));
    let files = artifacts.iter().flat_map(|artifact| &artifact.filenames);
    let folders = files.filter_map(|file| file.parent()).sorted().dedup();
    let searches = folders.map(|folder| format!("-Ldependency={}", folder.display()));
    let library = Library {
        name: name.into(),
        flags: externs.chain(searches).collect(),
        built: fs_err::metadata(own.first().context("cargo built nothing")?)?.modified()?,
    };
    let mut libraries = workspace.libraries.lock().unwrap();
    libraries.insert(key, library.clone());
    Ok(library)
}

// The parts of `cargo metadata` that tell what each crate depends on.

#[derive(Deserialize)]
struct Graph {
    resolve: Resolve,
}

#[derive(Deserialize)]
struct Resolve {
    nodes: Vec<Node>,
}

#[derive(Deserialize)]
struct Node {
    id: String,
    deps: Vec<Edge>,
}

#[derive(Deserialize)]
struct Edge {
    name: String,
    pkg: String,
    dep_kinds: Vec<EdgeKind>,
}

#[derive(Deserialize)]
struct EdgeKind {
    kind: Option<String>,
}

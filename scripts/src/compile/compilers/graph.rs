//! Asks cargo which crates a problem depends on, and how it builds each of them.

use crate::compile::workspace::{Workspace, cargo, tool_outputs};
use crate::compile::{cache::inputs::Inputs, compilers::rustc::Rustc};
use crate::model::problem::{Problem, Target};
use anyhow::{Context, Result, ensure};
use fs_err as fs;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

#[derive(Serialize, Deserialize)]
pub struct Package {
    pub id: String,
    pub name: String,
    /// The name of its library in Rust code.
    pub crate_name: String,
    pub licence: Option<String>,
    pub source: Source,
    pub folder: PathBuf,
    /// The library's first file.
    pub root: PathBuf,
    pub edition: String,
    pub features: Vec<String>,
    pub has_build_script: bool,
    /// Cargo finds this file by itself, so a new one changes no manifest.
    had_build_rs: bool,
    /// The name by which its code knows each dependency, and that package's index.
    pub dependencies: Vec<(String, usize)>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Path,
    /// From a registry or from git.
    Remote,
    /// From either of those.
    ProceduralMacro,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Manifest>,
    resolve: Resolve,
}

#[derive(Deserialize)]
struct Manifest {
    id: String,
    name: String,
    version: String,
    source: Option<String>,
    license: Option<String>,
    license_file: Option<String>,
    manifest_path: PathBuf,
    targets: Vec<CargoTarget>,
}

#[derive(Deserialize)]
struct CargoTarget {
    #[serde(flatten)]
    target: Target,
    src_path: PathBuf,
    edition: String,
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

/// The problem's own package comes first. The list is empty if it has no path dependency.
pub fn of(workspace: &Workspace, problem: &Problem) -> Result<Vec<Package>> {
    let mut dependencies = problem.package.dependencies.iter();
    if !dependencies.any(|it| it.kind.is_none() && it.path.is_some()) {
        return Ok(Vec::new());
    }
    let key = ("packages", &problem.package.id);
    let folder = workspace.cache.entry(key, |folder| {
        let packages = ask_cargo(workspace, problem)?;
        fs::write(folder.join("packages"), serde_json::to_vec(&packages)?)?;
        anyhow::Ok(Inputs {
            files: manifests(workspace, &packages),
            variables: Vec::new(),
        })
    })?;
    let packages: Vec<Package> = serde_json::from_slice(&fs::read(folder.join("packages"))?)?;
    let is_stale = |it: &Package| it.had_build_rs != it.folder.join("build.rs").exists();
    if packages.iter().any(is_stale) {
        return ask_cargo(workspace, problem);
    }
    Ok(packages)
}

/// The files that cargo's answer rests on. A manifest may inherit from one in a folder above it.
pub fn manifests(workspace: &Workspace, packages: &[Package]) -> Vec<PathBuf> {
    let local = packages.iter().filter(|it| it.source == Source::Path);
    let folders = local
        .flat_map(|package| package.folder.ancestors())
        .unique();
    let files = folders.map(|folder| folder.join("Cargo.toml"));
    let files = files.chain([workspace.root.join("Cargo.lock")]);
    files.filter(|file| file.is_file()).collect()
}

fn ask_cargo(workspace: &Workspace, problem: &Problem) -> Result<Vec<Package>> {
    // Without this flag, cargo would download the crates of every other system.
    let host = Rustc::at(workspace, None)?.host;
    let metadata: Metadata = cargo::metadata(&problem.folder, &["--filter-platform", &host])?;
    let tree = tree_of(problem)?;
    let package = |id: &str| {
        let manifest = metadata.packages.iter().find(|it| it.id == id)?;
        package_of(manifest, &tree)
    };
    let mut packages = vec![package(&problem.package.id).context("cargo does not list it")?];
    let mut next = 0;
    while let Some(user) = packages.get(next) {
        let nodes = metadata.resolve.nodes.iter();
        let nodes = nodes.filter(|node| node.id == user.id && user.source == Source::Path);
        for edge in nodes.flat_map(|node| &node.deps).collect_vec() {
            let is_normal = edge.dep_kinds.iter().any(|it| it.kind.is_none());
            let Some(dependency) = package(&edge.pkg).filter(|_| is_normal) else {
                continue;
            };
            let known = packages.iter().position(|it| it.id == edge.pkg);
            let index = known.unwrap_or(packages.len());
            packages.extend(known.is_none().then_some(dependency));
            packages[next].dependencies.push((edge.name.clone(), index));
        }
        next += 1;
    }
    Ok(packages)
}

/// A line for each package that this problem's build has, with its features. `cargo metadata`
/// would give the features that any crate of the workspace asks for.
fn tree_of(problem: &Problem) -> Result<String> {
    let mut command = cargo::command(&problem.folder);
    command.args(["tree", "--package", &problem.package.id, "--color=never"]);
    command.args(["--edges=normal,no-proc-macro", "--prefix=none"]);
    let output = tool_outputs::output_of(command.arg("--format={f}|{p}"))?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", errors.trim_end());
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

/// Returns nothing for a package that this problem's build does not have.
fn package_of(manifest: &Manifest, tree: &str) -> Option<Package> {
    let folder = manifest.manifest_path.parent().unwrap_or(Path::new(""));
    let target_of = |kinds: &[&str]| {
        let has_kind = |it: &&CargoTarget| kinds.iter().any(|kind| it.target.kind[0] == *kind);
        manifest.targets.iter().find(has_kind)
    };
    let library = target_of(&["lib", "rlib", "dylib", "cdylib", "staticlib", "proc-macro"]);
    let library = library.or(manifest.targets.first())?;
    let source = match &manifest.source {
        _ if target_of(&["proc-macro"]).is_some() => Source::ProceduralMacro,
        None => Source::Path,
        Some(_) => Source::Remote,
    };
    let mut title = format!("{} v{}", manifest.name, manifest.version);
    if source == Source::Path {
        title += &format!(" ({})", folder.display());
    }
    let mut lines = tree.lines().filter_map(|line| line.split_once('|'));
    let features = match lines.find(|(_, package)| package.starts_with(&title)) {
        Some((features, _)) => features.split_terminator(',').map_into().collect(),
        None if source == Source::ProceduralMacro => Vec::new(),
        None => return None,
    };
    let in_a_file = manifest
        .license_file
        .as_ref()
        .map(|it| format!("see its {it}"));
    Some(Package {
        id: manifest.id.clone(),
        name: manifest.name.clone(),
        crate_name: library.target.name.replace('-', "_"),
        licence: manifest.license.clone().or(in_a_file),
        source,
        folder: folder.into(),
        root: library.src_path.clone(),
        edition: library.edition.clone(),
        features,
        has_build_script: target_of(&["custom-build"]).is_some(),
        had_build_rs: folder.join("build.rs").exists(),
        dependencies: Vec::new(),
    })
}

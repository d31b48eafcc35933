//! The crates that a problem's program depends on, and how cargo builds each of them.

use super::manifest_lints::{self, Lint};
use super::{features::Features, rustc::Rustc};
use crate::compile::cache::inputs::Inputs;
use crate::compile::workspace::resolved::{CrateRoot, Manifest, Resolved};
use crate::compile::workspace::{Workspace, cargo};
use crate::model::problem::{self, Problem};
use anyhow::{Context, Result, anyhow};
use bundler::StandardCrate;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

#[derive(Serialize, Deserialize)]
pub struct Crate {
    /// Cargo's id for its package.
    pub id: String,
    /// The name of its package, such as `ac-library-rs`.
    pub name: String,
    pub version: String,
    /// Its own name in Rust code, such as `ac_library`.
    pub crate_name: String,
    pub licence: Option<String>,
    pub origin: Origin,
    pub is_procedural_macro: bool,
    pub folder: PathBuf,
    /// Its first file.
    pub root: PathBuf,
    pub edition: String,
    /// Only those of a local crate are complete.
    pub features: Vec<String>,
    /// Only those of a local crate are read.
    pub lints: Vec<Lint>,
    pub has_build_script: bool,
    /// The name by which its code knows each dependency, and that crate's index. Only those of a
    /// local crate are listed.
    pub dependencies: Vec<(String, usize)>,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum Origin {
    /// A path dependency, or the problem's own package.
    Local,
    Registry,
    Git,
}

/// The program comes first, with its own features off, as on a judge. The list is empty if the
/// problem has no `src/lib.rs`, and depends on nothing but proconio and itertools.
pub fn of(workspace: &Workspace, problem: &Problem) -> Result<Vec<Crate>> {
    let package = &problem.package;
    let is_standard = |dependency: &problem::Dependency| {
        dependency.path.is_none()
            && dependency.rename.is_none()
            && StandardCrate::named(&dependency.name).is_some()
    };
    let mut ordinary = package.dependencies.iter().filter(|it| it.kind.is_none());
    let mut kinds = package.targets.iter().flat_map(|target| &target.kind);
    let has_own_library = kinds.any(|kind| kind.ends_with("lib"));
    if !has_own_library && ordinary.all(is_standard) {
        return Ok(Vec::new());
    }
    let version = Rustc::at(workspace, None)?.version;
    let key = ("graph", &package.id, has_own_library, version);
    workspace.cache.value(key, || {
        let crates = read(resolve(workspace)?, &package.id)?;
        let mut files = manifests(workspace, &crates);
        // Cargo finds this file by itself, so a new one changes no manifest.
        files.extend(local_folders(&crates).map(|folder| folder.join("build.rs")));
        Ok((crates, Inputs::of_files(files)))
    })
}

/// Every package that the workspace uses on this system. Cargo is asked once for all the problems.
pub fn resolve(workspace: &Workspace) -> Result<&Resolved> {
    // Without a platform, cargo would download the crates of every other system.
    let host = Rustc::at(workspace, None)?.host;
    let ask = || cargo::metadata(&workspace.root, &["--filter-platform", &host]);
    let resolved = workspace.resolved.get_or_init(ask).as_ref();
    resolved.map_err(|error| anyhow!("{error:#}"))
}

/// The files that cargo's answer rests on. A manifest may inherit from one in a folder above it.
pub fn manifests(workspace: &Workspace, crates: &[Crate]) -> Vec<PathBuf> {
    let folders = local_folders(crates).flat_map(Path::ancestors).unique();
    let files = folders.map(|folder| folder.join("Cargo.toml"));
    let files = files.chain([workspace.root.join("Cargo.lock")]);
    files.filter(|file| file.is_file()).collect()
}

fn local_folders(crates: &[Crate]) -> impl Iterator<Item = &Path> {
    let local = crates.iter().filter(|it| it.origin == Origin::Local);
    local.map(|it| it.folder.as_path())
}

fn read(resolved: &Resolved, id: &str) -> Result<Vec<Crate>> {
    let program = resolved.package(id).context("cargo does not list it")?;
    let features = Features::for_program(resolved, program);
    let main = program.crate_root("bin").or(program.library());
    let mut roots = vec![(program, main.context("it has no src/main.rs")?)];
    roots.extend(program.library().map(|library| (program, library)));
    let has_own_library = roots.len() == 2;
    let mut crates = Vec::new();
    while let Some(&(package, root)) = roots.get(crates.len()) {
        let mut user = crate_of(package, root, features.of(package))?;
        for link in features.links_of(package).iter().unique_by(|it| it.name) {
            let known = roots.iter().position(|it| it.0.id == link.package.id);
            let index = known.unwrap_or(roots.len());
            if known.is_none() {
                let library = link.package.library().context("it has no library")?;
                roots.push((link.package, library));
            }
            user.dependencies.push((link.name.into(), index));
        }
        crates.push(user);
    }
    if has_own_library {
        let name = crates[1].crate_name.clone();
        crates[0].dependencies.push((name, 1));
    }
    Ok(crates)
}

fn crate_of(package: &Manifest, root: &CrateRoot, features: Vec<String>) -> Result<Crate> {
    let origin = match &package.source {
        None => Origin::Local,
        Some(source) if source.starts_with("git+") => Origin::Git,
        Some(_) => Origin::Registry,
    };
    let lints = match origin {
        Origin::Local => manifest_lints::of(package.folder())?,
        Origin::Registry | Origin::Git => Vec::new(),
    };
    let licence_file = package.license_file.as_ref();
    let licence_in_a_file = licence_file.map(|file| format!("see its {file}"));
    Ok(Crate {
        id: package.id.clone(),
        name: package.name.clone(),
        version: package.version.clone(),
        crate_name: root.name.replace('-', "_"),
        licence: package.license.clone().or(licence_in_a_file),
        origin,
        is_procedural_macro: package.is_procedural_macro(),
        folder: package.folder().into(),
        root: root.src_path.clone(),
        edition: root.edition.clone(),
        features,
        lints,
        has_build_script: package.crate_root("custom-build").is_some(),
        dependencies: Vec::new(),
    })
}

#[test]
fn the_features_are_those_that_cargo_gives_this_one_program() {
    use crate::compile::workspace::tool_outputs;
    let root = tempfile::TempDir::new().unwrap();
    let write = |name: &str, tables: &str| {
        let folder = root.path().join(name);
        std::fs::create_dir_all(folder.join("src")).unwrap();
        std::fs::write(folder.join("src/lib.rs"), "").unwrap();
        let manifest = format!("[package]\nname = '{name}'\nedition = '2021'\n{tables}");
        std::fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    };
    let members = "[workspace]\nresolver = '3'\nmembers = ['program', 'other']";
    std::fs::write(root.path().join("Cargo.toml"), members).unwrap();
    write(
        "program",
        "[features]\ndefault = ['mine/own']\n\
        [dependencies]\nmine = { package = 'algo', path = '../algo', features = ['fast'] }\n\
        [dev-dependencies]\nbase = { path = '../base', features = ['tested'] }",
    );
    std::fs::write(root.path().join("program/src/main.rs"), "").unwrap();
    write(
        "other",
        "[dependencies]\nalgo = { path = '../algo', features = ['idle'] }",
    );
    write(
        "algo",
        "[features]\ndefault = ['base?/weak', 'idle?/on']\nfast = ['base/strong']\nown = []\n\
        [dependencies]\nidle = { path = '../idle', optional = true }\n\
        base = { path = '../base', optional = true, default-features = false }",
    );
    write(
        "base",
        "[features]\ndefault = []\nweak = []\nstrong = []\ntested = []",
    );
    write("idle", "[features]\non = []");

    let ask = |arguments: &[&str]| {
        let mut command = cargo::command(&root.path().join("program"));
        let output = tool_outputs::output_of(command.args(arguments));
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let tree = ask(&[
        "tree",
        "--no-default-features",
        "--edges=normal",
        "--prefix=none",
        "--format={lib} {f}",
    ]);
    let id = ask(&["pkgid"]);
    let crates = read(&cargo::metadata(root.path(), &[]).unwrap(), id.trim()).unwrap();

    let line = |it: &Crate| format!("{} {}\n", it.crate_name, it.features.join(","));
    assert_eq!(String::from_iter(crates[1..].iter().map(line)), tree);
    assert!(tree.ends_with("algo base,default,fast\nbase strong,weak\n"));
    let names = [("mine".to_owned(), 2), ("program".to_owned(), 1)];
    assert_eq!(crates[0].dependencies, names);
}

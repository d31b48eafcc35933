//! The crates that a judge has, built so that a lone file can be linked to them.

use crate::compile::compilers::{Builder, rustc::Library};
use crate::compile::workspace::cargo::{self, Artifact, Build};
use crate::compile::{error::BuildError, workspace};
use crate::model::{judge::Form, source::CrateName};
use anyhow::{Context, Result};
use itertools::Itertools;
use serde_json::Value;
use std::env::consts::EXE_SUFFIX;
use std::{path::Path, process::Command};

/// Whether a program may use any published crate. The judge may not have the same version.
pub fn allows_any_published(builder: &Builder) -> bool {
    match builder.pasted_form() {
        Some(Form::Source) => !builder.problem.judge.crates.is_empty(),
        // The Node.js form links no crates, whatever the judge has.
        Some(Form::Node) => false,
        None => true,
    }
}

/// The judge's own proconio or itertools, as `name@version`. Without it, a stand-in is pasted.
pub fn on_the_judge(builder: &Builder, name: &str) -> Option<&'static str> {
    let mut specs = builder.problem.judge.crates.iter().copied();
    // The Node.js form links no crates, whatever the judge has.
    specs.find(|spec| {
        spec.starts_with(&format!("{name}@")) && builder.pasted_form() != Some(Form::Node)
    })
}

pub fn is_published(package_id: &str) -> bool {
    package_id.starts_with("registry+") || package_id.starts_with("sparse+")
}

/// Builds proconio or itertools, given as `name@version`. The stand-ins' manifest depends on each.
pub fn standard(builder: &Builder, spec: &str) -> Result<Library> {
    let (name, _) = spec.split_once('@').unwrap_or_default();
    build(
        builder,
        &workspace::own_folder().join("bundler/stand-ins"),
        name,
        spec,
    )
}

/// The other crates of a registry that the problem's manifest names and that the program uses.
pub fn from_manifest(builder: &Builder, is_used: impl Fn(&str) -> bool) -> Result<Vec<Library>> {
    let Builder {
        workspace, problem, ..
    } = *builder;
    let is_other = |name: &str| !["proconio", "itertools"].contains(&name);
    let mut named = problem.package.dependencies.iter();
    if !named.any(|named| named.kind.is_none() && is_other(&named.name)) {
        return Ok(Vec::new());
    }
    let host = builder.rustc()?.host;
    let graph: Value = cargo::metadata(&workspace.root, &["--filter-platform", &host])?;
    let own = items(&graph["resolve"]["nodes"]).find(|node| node["id"] == problem.package.id);
    let mut libraries = Vec::new();
    for edge in items(&own.context("cargo does not list this crate")?["deps"]) {
        let [name, id] = ["name", "pkg"].map(|key| edge[key].as_str().unwrap_or_default());
        let is_normal = items(&edge["dep_kinds"]).any(|edge| edge["kind"].is_null());
        if is_normal && is_published(id) && is_other(name) && is_used(name) {
            libraries.push(build(builder, &problem.folder, name, id)?);
        }
    }
    Ok(libraries)
}

/// A published crate that one of the problem's libraries uses.
pub fn published(builder: &Builder, CrateName { name, id }: &CrateName) -> Result<Library> {
    build(builder, &builder.problem.folder, name, id)
}

/// These dependencies of the problem, as `cargo check` leaves them. A program can be checked
/// against them, but cannot be linked to them.
pub fn checked(builder: &Builder, crates: &[CrateName]) -> Result<Vec<Library>, BuildError> {
    let problem = builder.problem;
    let mut command = cargo_command(builder, &problem.folder, "check", &problem.package.id)?;
    // The problem's own program need not compile.
    let build = Build::run_once(&builder.workspace.tools, command.arg("--keep-going"))?;
    let library = |it: &CrateName| library_among(&build.artifacts, &it.name, &it.id);
    let libraries: Result<Vec<Library>> = crates.iter().map(library).collect();
    libraries.map_err(|error| build.succeeded().err().unwrap_or(error.into()))
}

/// The library has the features that the package in `folder` asks for.
fn build(builder: &Builder, folder: &Path, name: &str, spec: &str) -> Result<Library> {
    let mut command = cargo_command(builder, folder, "build", spec)?;
    let artifacts = Build::run_once(&builder.workspace.tools, &mut command)?.succeeded();
    let artifacts = artifacts.map_err(|error| error.into_setup(name))?;
    library_among(&artifacts, name, spec)
}

fn cargo_command(builder: &Builder, folder: &Path, action: &str, spec: &str) -> Result<Command> {
    let workspace = builder.workspace;
    let rustc = builder.rustc()?;
    let mut command = cargo::command(folder);
    let mut target = workspace.target.clone();
    // Only the compiler that has built a library can link to it.
    if let Some(toolchain) = &rustc.toolchain {
        let cargo = rustc.path.with_file_name(format!("cargo{EXE_SUFFIX}"));
        command = cargo::command_of(&cargo, folder);
        command.env("RUSTC", &rustc.path);
        target = target.join("toolchains").join(toolchain);
    }
    command.args([action, "--release", "--package", spec]);
    // Whatever target the user has set for cargo, rustc will compile the bundle for this machine.
    command.args(["--target", &rustc.host]);
    // The user's own settings could give a library that a bundle cannot be linked to.
    command.envs([
        ("CARGO_PROFILE_RELEASE_PANIC", "unwind"),
        ("CARGO_PROFILE_RELEASE_LTO", "false"),
        ("CARGO_ENCODED_RUSTFLAGS", ""),
    ]);
    command.arg("--target-dir").arg(target);
    Ok(command)
}

fn library_among(artifacts: &[Artifact], name: &str, spec: &str) -> Result<Library> {
    // Find the crate by its id or name, since it may not be the last artifact. Search from the end,
    // because the crate's build script comes earlier and has the same id.
    let by_id = artifacts.iter().rfind(|it| it.package_id == spec);
    let own = by_id.or_else(|| artifacts.iter().rfind(|it| it.target.name == name));
    let own = &own.context("cargo built nothing")?.filenames;
    let externs = own
        .iter()
        .map(|file| format!("--extern={name}={}", file.display()));
    let files = artifacts.iter().flat_map(|artifact| &artifact.filenames);
    let folders = files.filter_map(|file| file.parent()).sorted().dedup();
    let searches = folders.map(|folder| format!("-Ldependency={}", folder.display()));
    Ok(Library {
        name: name.into(),
        flags: externs.chain(searches).collect(),
        built: fs_err::metadata(own.first().context("cargo built nothing")?)?.modified()?,
    })
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

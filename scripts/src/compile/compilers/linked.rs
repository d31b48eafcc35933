//! Has cargo build crates so that a lone file can be linked to them.

use super::graph::{self, Crate, Origin};
use super::{Builder, rustc::LinkedCrate};
use crate::compile::workspace::cargo::{self, Artifact, Build};
use crate::compile::{cache::inputs::Inputs, error::BuildError, workspace};
use crate::model::judge_crates::{self, Availability};
use crate::model::samples::{self, ANY_DEPTH};
use crate::model::{judge::Form, language::Language};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::env::consts::EXE_SUFFIX;
use std::{path::Path, process::Command};

/// Whether this program may be linked to a crate that is not pasted.
pub fn availability(builder: &Builder, wanted: &Crate) -> Availability {
    match (builder.pasted_form(), wanted.origin) {
        // A helper goes to no judge.
        (None, Origin::Registry | Origin::Git) => Availability::Available,
        (Some(Form::Source), Origin::Registry) => {
            judge_crates::look_up(builder.problem.judge.crates, &wanted.name, &wanted.version)
        }
        // The Node.js form links no crates, whatever the judge has.
        (Some(Form::Node), _) => Availability::Missing,
        (_, Origin::Local | Origin::Git) => Availability::Missing,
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

/// Builds proconio or itertools, given as `name@version`. The stand-ins' manifest depends on each.
pub fn standard(builder: &Builder, spec: &str) -> Result<LinkedCrate> {
    let (name, _) = spec.split_once('@').unwrap_or_default();
    let checkout = workspace::own_checkout();
    let manifests = vec![
        workspace::own_folder().join("bundler/stand-ins/Cargo.toml"),
        checkout.join("Cargo.toml"),
        checkout.join("Cargo.lock"),
    ];
    build(builder, &checkout, name, spec, Inputs::of_files(manifests))
}

/// Builds a crate of the problem's graph that is not local. The program knows it as `name`.
pub fn dependency(builder: &Builder, name: &str, package_id: &str) -> Result<LinkedCrate> {
    let workspace = builder.workspace;
    let crates = graph::of(workspace, builder.problem)?;
    let mut inputs = Inputs::of_files(graph::manifests(workspace, &crates));
    // The crate gets every feature that any problem asks for.
    let problems = workspace.packages.iter().map(|it| it.manifest_path.clone());
    inputs.stamped.extend(problems);
    build(builder, &workspace.root, name, package_id, inputs)
}

/// Every crate that the problem's program may name, as cargo builds it with the judge's compiler
/// and flags. The program's own features are off.
pub fn unpasted(builder: &Builder) -> Result<Vec<LinkedCrate>, BuildError> {
    let (workspace, problem) = (builder.workspace, builder.problem);
    let crates = graph::of(workspace, problem)?;
    let Some(program) = crates.first() else {
        return Ok(Vec::new());
    };
    let flags = builder.flags(Language::Rust);
    let ask_cargo = || {
        let mut command = cargo_build(builder, &workspace.root, &program.id, &flags)?;
        // Cargo builds the problem's own program too, which need not compile.
        Build::run(command.args(["--no-default-features", "--keep-going"]))
    };
    let mut build = ask_cargo()?;
    if remove_the_outdated(&build.artifacts, &crates[1..])? {
        build = ask_cargo()?;
    }
    let link = |(name, index): &(String, usize)| {
        linked_among(&build.artifacts, name, |it| is_of(it, &crates[*index]))
    };
    let linked: Result<Vec<LinkedCrate>> = program.dependencies.iter().map(link).collect();
    linked.map_err(|error| build.succeeded().err().unwrap_or(error.into()))
}

fn is_of(artifact: &Artifact, library: &Crate) -> bool {
    artifact.package_id == library.id
        && artifact.executable.is_none()
        && artifact.target.name.replace('-', "_") == library.crate_name
}

/// Cargo misses a file that is restored with an old time. This removes what cargo has built of each
/// library whose files have changed since, and tells whether there was any.
fn remove_the_outdated(artifacts: &[Artifact], libraries: &[Crate]) -> Result<bool> {
    let mut has_removed = false;
    for library in libraries.iter().filter(|it| it.origin == Origin::Local) {
        let sources = samples::files_under(&library.root.with_file_name(""), ANY_DEPTH)?;
        let sources = Inputs::of_files(sources);
        let kept = artifacts.iter().filter(|it| it.fresh && is_of(it, library));
        for file in kept.flat_map(|artifact| &artifact.filenames) {
            if sources.have_changed_since(fs_err::metadata(file)?.modified()?) {
                fs_err::remove_file(file)?;
                has_removed = true;
            }
        }
    }
    Ok(has_removed)
}

/// Cargo is asked again only when one of the inputs has changed, or a file that it has built.
fn build(
    builder: &Builder,
    folder: &Path,
    name: &str,
    spec: &str,
    mut inputs: Inputs,
) -> Result<LinkedCrate> {
    let workspace = builder.workspace;
    let mut command = cargo_build(builder, folder, spec, &[])?;
    let version = builder.rustc()?.version;
    let key = (format!("{command:?}"), version, name, inputs.files.clone());
    workspace.cache.value(key, || {
        let artifacts = Build::run_once(&workspace.tools, &mut command)?.succeeded();
        let artifacts = artifacts.map_err(|error| error.into_setup(name))?;
        // A spec is a whole id, or the `name@version` near the end of an id.
        let is_it =
            |it: &Artifact| it.package_id == spec || it.package_id.contains(&format!("#{spec}"));
        let linked = linked_among(&artifacts, name, is_it)?;
        let built = artifacts.into_iter().flat_map(|it| it.filenames);
        inputs.stamped.extend(built);
        Ok((linked, inputs))
    })
}

fn cargo_build(builder: &Builder, folder: &Path, spec: &str, flags: &[&str]) -> Result<Command> {
    let rustc = builder.rustc()?;
    let mut command = cargo::command(folder);
    let mut target = builder.workspace.target.clone();
    // Only the compiler that has built a crate can link to it.
    if let Some(toolchain) = &rustc.toolchain {
        let cargo = rustc.path.with_file_name(format!("cargo{EXE_SUFFIX}"));
        command = cargo::command_of(&cargo, folder);
        command.env("RUSTC", &rustc.path);
        target = target.join("toolchains").join(toolchain);
    }
    command.args(["build", "--release", "--package", spec]);
    // Whatever target the user has set for cargo, rustc will compile the bundle for this machine.
    command.args(["--target", &rustc.host]);
    // The user's own settings could give a crate that a bundle cannot be linked to, or one that
    // behaves otherwise than on the judge.
    command.envs([
        ("CARGO_PROFILE_RELEASE_PANIC", "unwind"),
        ("CARGO_PROFILE_RELEASE_LTO", "false"),
        ("CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS", "false"),
        ("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "false"),
        ("CARGO_ENCODED_RUSTFLAGS", &flags.join("\x1f")),
    ]);
    command.arg("--target-dir").arg(target);
    Ok(command)
}

fn linked_among(
    artifacts: &[Artifact],
    name: &str,
    is_it: impl Fn(&Artifact) -> bool,
) -> Result<LinkedCrate> {
    // Search from the end, because the crate's build script comes earlier and has the same id.
    let own = artifacts.iter().rfind(|artifact| is_it(artifact));
    let own = &own.context("cargo built nothing")?.filenames;
    let externs = own
        .iter()
        .map(|file| format!("--extern={name}={}", file.display()));
    let files = artifacts.iter().flat_map(|artifact| &artifact.filenames);
    let folders = files.filter_map(|file| file.parent()).sorted().dedup();
    let searches = folders.map(|folder| format!("-Ldependency={}", folder.display()));
    Ok(LinkedCrate {
        name: name.into(),
        flags: externs.chain(searches).collect(),
        built: fs_err::metadata(own.first().context("cargo built nothing")?)?.modified()?,
    })
}

//! Finds the compilers that rustup has installed. Nothing is installed here.

use crate::compile::{cache::inputs::Inputs, workspace::Workspace};
use anyhow::{Context, Result, ensure};
use std::env::{self, consts::EXE_SUFFIX};
use std::{path::PathBuf, process::Command};

/// The name of the toolchain of this version, such as `1.89`, and the path of its rustc. Rustup is
/// asked again only after a toolchain is installed or removed.
pub fn toolchain(workspace: &Workspace, version: &str) -> Result<Option<(String, PathBuf)>> {
    let Some(rustup) = on_the_path("rustup") else {
        return Ok(None);
    };
    let ask = |arguments: &[&str]| {
        workspace
            .cache
            .value((&rustup, toolchains(), arguments), || {
                let answer = workspace
                    .tools
                    .stdout_of(Command::new(&rustup).args(arguments));
                let inputs = Inputs::of_stamped(vec![rustup.clone(), toolchains()]);
                anyhow::Ok((answer.context("rustup failed")?, inputs))
            })
    };
    let has_the_version = |name: &&str| {
        let rest = name.strip_prefix(version);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['-', '.']))
    };
    let list: String = ask(&["toolchain", "list"]).unwrap_or_default();
    let Some(name) = list.split_whitespace().rfind(has_the_version) else {
        return Ok(None);
    };
    let path = ask(&["which", "--toolchain", name, "rustc"]).unwrap_or_default();
    let path = PathBuf::from(path.trim());
    ensure!(
        path.is_file(),
        "rustup's toolchain {name} has no rustc: install it again"
    );
    Ok(Some((name.into(), path)))
}

/// The compiler that the `rustc` on the `PATH` would start, if that `rustc` is rustup under another
/// name. Rustup names the toolchain in a variable when it starts cargo.
pub fn active_rustc() -> Option<PathBuf> {
    let size_and_time = |name| {
        let file = on_the_path(name)?.metadata().ok()?;
        Some((file.len(), file.modified().ok()?))
    };
    let toolchain = toolchains().join(env::var_os("RUSTUP_TOOLCHAIN")?);
    let rustc = toolchain.join(format!("bin/rustc{EXE_SUFFIX}"));
    let is_rustup = size_and_time("rustc")? == size_and_time("rustup")?;
    (is_rustup && rustc.is_file()).then_some(rustc)
}

/// The folder that holds a folder for each toolchain.
fn toolchains() -> PathBuf {
    let usual = || env::home_dir().unwrap_or_default().join(".rustup");
    let home = env::var_os("RUSTUP_HOME").map_or_else(usual, PathBuf::from);
    home.join("toolchains")
}

fn on_the_path(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    let mut files = env::split_paths(&folders).map(|it| it.join(format!("{name}{EXE_SUFFIX}")));
    files.find(|file| file.is_file())
}

//! What each command does.

pub mod answer;
pub mod attempt;
pub mod bench;
pub mod cargo_test;
mod class;
mod clipboard;
pub mod compare;
mod editor;
pub mod hint;
mod judge;
pub mod listen;
pub mod new;
pub mod paste;
pub mod practice;
pub mod stress;
pub mod test;
mod watch;

use crate::model::problem::{Package, Problem};
use crate::{compile::workspace::Workspace, show::terminal};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};

fn load(package: &Package) -> Result<Problem> {
    let manifest = package.manifest_path.display();
    for (key, nearest) in package.unknown_keys() {
        terminal::warn(&format!(
            "{manifest} has an unknown key `{key}`. Did you mean `{nearest}`?"
        ));
    }
    Problem::of(package)
}

/// Loads the problem of this name. With no name, loads the problem in the current folder.
fn one(workspace: &Workspace, name: Option<&str>) -> Result<Problem> {
    let unnamed = "name a problem, or stand in its crate's folder; `just list` shows them";
    match name {
        Some(name) => load(workspace.find(name)?),
        None => load(workspace.current().context(unnamed)?),
    }
}

/// Splits a command's arguments into the problem and the remaining words. In a crate's folder the
/// user may leave the problem out. The first argument is then one of the remaining words.
fn one_and_the_rest(
    workspace: &Workspace,
    first: Option<&str>,
    rest: &[PathBuf],
) -> Result<(Problem, Vec<PathBuf>)> {
    let names_a_problem = |word: &str| {
        let is_number = word.parse::<usize>().is_ok();
        !is_number && !Path::new(word).is_file() && !workspace.matching(word).is_empty()
    };
    match first {
        Some(word) if workspace.current().is_some() && !names_a_problem(word) => {
            Ok((one(workspace, None)?, [&[word.into()], rest].concat()))
        }
        _ => Ok((one(workspace, first)?, rest.to_vec())),
    }
}

/// Splits a command's arguments into the problem and at most one more word.
fn one_and_a_word(
    workspace: &Workspace,
    first: Option<&str>,
    second: Option<&Path>,
) -> Result<(Problem, Option<PathBuf>)> {
    if let Some(second) = second {
        return Ok((one(workspace, first)?, Some(second.into())));
    }
    let (problem, mut rest) = one_and_the_rest(workspace, first, &[])?;
    Ok((problem, rest.pop()))
}

/// One problem, or all of them in the order of their contests.
fn select(workspace: &Workspace, name: Option<&str>) -> Result<Vec<Problem>> {
    if name.is_some() {
        return Ok(vec![one(workspace, name)?]);
    }
    ensure!(!workspace.packages.is_empty(), "crates/ holds no problem");
    let mut all: Vec<Problem> = workspace.packages.iter().map(load).try_collect()?;
    all.sort_by_key(|problem| (problem.facts.contest.clone(), problem.facts.number));
    Ok(all)
}

//! What each command does.

pub mod answer;
pub mod attempt;
pub mod bench;
pub mod cargo_test;
mod class;
mod clipboard;
mod companion;
pub mod compare;
mod editor;
pub mod hint;
mod judge;
pub mod list;
pub mod listen;
pub mod new;
pub mod paste;
pub mod practice;
mod progress;
mod starter;
pub mod statement;
pub mod stress;
mod template;
pub mod test;
mod wasi;
mod watch;

use crate::model::problem::{Package, Problem, UnknownKey};
use crate::show::{rows, terminal, words};
use crate::{compile::workspace::Workspace, judging::report::Counts};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

fn load(package: &Package) -> Result<Problem> {
    let manifest = package.manifest_path.display();
    for UnknownKey { key, nearest, .. } in package.unknown_keys() {
        terminal::warn(&format!(
            "{manifest} has an unknown key `{key}`. Did you mean `{nearest}`?"
        ));
    }
    Problem::of(package)
}

/// Loads the problem of this name. With no name, loads the problem in the current folder.
fn one(workspace: &Workspace, name: Option<&str>) -> Result<Problem> {
    load(one_package(workspace, name)?)
}

fn one_package<'a>(workspace: &'a Workspace, name: Option<&str>) -> Result<&'a Package> {
    let list = words::command("list");
    let unnamed = format!("name a problem, or stand in its crate's folder; `{list}` shows them");
    match name {
        Some(name) => workspace.find(name),
        None => workspace.current().context(unnamed),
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

/// Several problems. One bad manifest does not keep the other problems from being used.
struct Selection {
    /// In the order of their contests.
    problems: Vec<Problem>,
    /// Each crate whose manifest does not describe a problem, with the reason.
    non_problems: Vec<(String, anyhow::Error)>,
}

/// The problems that a word names, or all of them.
fn select(workspace: &Workspace, word: Option<&str>) -> Result<Selection> {
    let packages = match word {
        Some(word) => workspace.find_all(word)?,
        None => workspace.packages.iter().collect(),
    };
    ensure!(!packages.is_empty(), "crates/ holds no problem");
    let mut problems = Vec::new();
    let mut non_problems = Vec::new();
    for package in packages {
        match load(package) {
            Ok(problem) => problems.push(problem),
            Err(error) => non_problems.push((package.name.clone(), error)),
        }
    }
    problems.sort_by_key(|problem| (problem.facts.contest.clone(), problem.facts.number));
    Ok(Selection {
        problems,
        non_problems,
    })
}

impl Selection {
    /// Prints a row for each crate that is not a problem, and counts it as a failure.
    fn fail_the_non_problems(&self) -> Counts {
        for (name, error) in &self.non_problems {
            terminal::say(&rows::non_problem(name, error));
        }
        Counts {
            failed: self.non_problems.len(),
            ..Counts::default()
        }
    }
}

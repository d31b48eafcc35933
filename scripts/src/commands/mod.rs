//! What each command does.

pub mod answer;
pub mod attempt;
pub mod bench;
pub mod compare;
pub mod listen;
pub mod new;
pub mod paste;
pub mod study;
pub mod test;
mod watch;

use crate::model::problem::{Package, Problem};
use crate::{build::workspace::Workspace, show::terminal};
use anyhow::{Result, ensure};
use itertools::Itertools;

fn load(package: &Package) -> Result<Problem> {
    package
        .unknown_keys()
        .iter()
        .for_each(|remark| terminal::warn(remark));
    Problem::of(package)
}

fn one(workspace: &Workspace, part: &str) -> Result<Problem> {
    load(workspace.find(part)?)
}

/// One problem, or all of them in the order of their contests.
fn select(workspace: &Workspace, part: Option<&str>) -> Result<Vec<Problem>> {
    if let Some(part) = part {
        return Ok(vec![one(workspace, part)?]);
    }
    ensure!(!workspace.packages.is_empty(), "crates/ holds no problem");
    let mut all: Vec<Problem> = workspace.packages.iter().map(load).try_collect()?;
    all.sort_by_key(|problem| (problem.facts.contest.clone(), problem.facts.number));
    Ok(all)
}

//! Which problems the student has solved, and which comes next.

use crate::compile::workspace::Workspace;
use crate::model::{files, problem::Problem};
use anyhow::Result;
use std::path::PathBuf;

fn mark(workspace: &Workspace, problem: &Problem) -> PathBuf {
    workspace.root.join("practice/.solved").join(&problem.name)
}

pub fn is_solved(workspace: &Workspace, problem: &Problem) -> bool {
    mark(workspace, problem).exists()
}

pub fn set_solved(workspace: &Workspace, problem: &Problem) -> Result<()> {
    if is_solved(workspace, problem) {
        return Ok(());
    }
    files::create(&mark(workspace, problem), "")
}

/// The first unsolved problem in the study order.
pub fn next_to_study(workspace: &Workspace) -> Option<Problem> {
    // A crate that is not a problem has no place in the order.
    let mut open: Vec<Problem> = workspace.packages.iter().flat_map(Problem::of).collect();
    open.retain(|it| it.is_in_the_course() && !is_solved(workspace, it));
    open.into_iter().min_by_key(|it| it.facts.study)
}

//! `list`: the problems in the study order, and how far the student has come.

use super::progress;
use crate::compile::workspace::Workspace;
use crate::show::list::{self, Entry};
use crate::show::terminal;
use anyhow::Result;

pub fn list(workspace: &Workspace) -> Result<()> {
    let mut selection = super::select(workspace, None)?;
    for (name, error) in &selection.non_problems {
        terminal::warn(&format!("{name} is left out: {error:#}"));
    }
    // The user's own problems have no place in the study order, and come last.
    let problems = &mut selection.problems;
    problems.sort_by_key(|problem| (!problem.is_in_the_course(), problem.facts.study));
    let entries = Vec::from_iter(problems.iter().map(|problem| Entry {
        problem,
        is_solved: progress::is_solved(workspace, problem),
    }));
    let next = progress::next_to_study(workspace);
    terminal::say(&list::table(&entries));
    terminal::say(&list::progress(workspace, &entries, next.as_ref()));
    Ok(())
}

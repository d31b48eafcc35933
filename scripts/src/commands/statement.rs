//! `statement`: prints a problem's whole task, and nothing of its solution.

use crate::compile::workspace::Workspace;
use crate::model::{case::Kind, page, samples};
use crate::show::{task, terminal};
use anyhow::Result;

#[derive(clap::Args)]
pub struct Statement {
    problem: Option<String>,
}

pub fn statement(workspace: &Workspace, options: &Statement) -> Result<()> {
    let problem = &super::one(workspace, options.problem.as_deref())?;
    let statement = page::statement(problem)?;
    let samples = samples::whole_pairs(&workspace.samples(&problem.name))?;
    let example = samples.first().map(|pair| pair.read(Kind::Sample));
    let example = example.transpose()?;
    terminal::say(&task::in_words(problem, statement.as_ref()));
    let example = task::example(example.as_ref());
    // `draw` would search the example for colours to remove, which is slow on a large example.
    Ok(terminal::print_exactly(example.as_bytes())?)
}

//! `hint`: one hint at a time, from a problem's page.

use crate::show::{terminal, words};
use crate::{compile::workspace::Workspace, model::page};
use anyhow::{Context, Result, ensure};
use fs_err as fs;
use std::path::Path;

#[derive(clap::Args)]
pub struct Hint {
    problem: Option<String>,
    /// [default: the first that you have not seen]
    number: Option<String>,
}

pub fn hint(workspace: &Workspace, options: &Hint) -> Result<()> {
    let name = options.problem.as_deref();
    let number = options.number.as_ref().map(Path::new);
    let (problem, number) = &super::one_and_a_word(workspace, name, number)?;
    ensure!(
        problem.page().exists(),
        "{} has no page, so it has no hints. To add a page: {}",
        problem.name,
        words::command(&format!("new {} --page", problem.name))
    );
    let hints = page::hints(problem)?;
    let count = hints.len();
    ensure!(count > 0, "the page of {} has no hint", problem.name);

    let mark = workspace.root.join("practice/.hints").join(&problem.name);
    let seen = fs::read_to_string(&mark).unwrap_or_default();
    let seen: usize = seen.trim().parse().unwrap_or(0);
    let number = match number {
        Some(word) => word.to_string_lossy().parse().unwrap_or(0),
        None => count.min(seen.saturating_add(1)),
    };
    let hint = hints.get(number.wrapping_sub(1));
    let hint = hint.with_context(|| format!("the hints go from 1 to {count}"))?;
    terminal::say(&format!("Hint {number} of {count}: {}", unwrapped(hint)));
    if number < count {
        let name = workspace.short_name(problem);
        let next = words::command(&format!("hint {name} {}", number + 1));
        terminal::say(&format!("Next: {next}"));
    }
    // The checkout may be read-only. The hint is then shown, but not remembered.
    if number > seen && fs::create_dir_all(mark.with_file_name("")).is_ok() {
        fs::write(mark, format!("{number}\n")).ok();
    }
    Ok(())
}

/// Joins the lines of a paragraph, so that it can be wrapped at the terminal's width.
fn unwrapped(hint: &str) -> String {
    let is_prose = |line: &str| !line.is_empty() && !line.starts_with([' ', '-', '|']);
    if hint.lines().all(is_prose) && !hint.contains("```") {
        return hint.replace('\n', " ");
    }
    hint.into()
}

//! Does something again at each save of a file.

use crate::compile::workspace::Workspace;
use crate::model::{problem::Problem, text};
use crate::run::parallel::Cancel;
use crate::show::terminal;
use anyhow::Result;
use std::{path::Path, thread, time::Duration};

const POLL: Duration = Duration::from_millis(50);

/// Runs `round` after each save, until Ctrl-C. A save during a round cancels that round. The path
/// is watched, and not an open file, because some editors save by renaming.
pub fn watch(
    workspace: &Workspace,
    problem: &Problem,
    file: &Path,
    round: impl Fn(&Workspace, &Problem, Cancel) -> Result<bool>,
) -> ! {
    let state = || {
        Some((
            file.metadata().ok()?.modified().ok()?,
            text::read(file).ok(),
        ))
    };
    loop {
        let seen = state();
        let is_saved = || state() != seen && file.exists();
        // An editor may still be writing.
        thread::sleep(POLL);
        if state() != seen {
            continue;
        }
        terminal::clear_screen();
        // Since the last round, a manifest may have changed, or `cargo clean` may have been run.
        let judged = Workspace::open(&workspace.root).and_then(|workspace| {
            let problem = Problem::of(workspace.find(&problem.name)?)?;
            round(&workspace, &problem, &is_saved)
        });
        if is_saved() {
            continue;
        }
        if let Err(error) = judged {
            terminal::error(&error);
        }
        let file = terminal::path(file);
        terminal::say(&format!("Watching {file}: save it, or Ctrl-C."));
        while !is_saved() {
            thread::sleep(POLL);
        }
    }
}

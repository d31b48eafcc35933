//! Does something again at each save of a file.

use crate::build::{store::Stamp, workspace::Workspace};
use crate::model::problem::Problem;
use crate::run::parallel::Cancel;
use crate::show::terminal;
use anyhow::Result;
use std::{path::Path, thread, time::Duration};

const POLL: Duration = Duration::from_millis(50);

/// Looks at the path, not at an open file, so an editor may save by renaming. A save during a
/// round ends that round. Only Ctrl-C ends the watch.
pub fn watch(
    workspace: &Workspace,
    problem: &Problem,
    file: &Path,
    round: impl Fn(&Workspace, &Problem, Cancel) -> Result<bool>,
) -> ! {
    loop {
        let seen = Stamp::of(file);
        let is_saved = || Stamp::of(file) != seen && file.exists();
        // An editor may still be writing.
        thread::sleep(POLL);
        if Stamp::of(file) != seen {
            continue;
        }
        terminal::clear_screen();
        // Meanwhile a manifest may have changed, or `cargo clean` removed every build.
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

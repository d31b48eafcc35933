//! Does something again at each save of a file.

use crate::compile::{bundle::modules, workspace::Workspace};
use crate::model::{language::Language, problem::Problem, samples};
use crate::run::parallel::Cancel;
use crate::show::terminal;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

const POLL: Duration = Duration::from_millis(20);

/// Runs `round` after each save, until Ctrl-C. A save during a round cancels that round. Paths are
/// watched, and not open files, because some editors save by renaming.
pub fn watch(
    workspace: &Workspace,
    problem: &Problem,
    file: &Path,
    round: impl Fn(&Workspace, &Problem, Cancel) -> Result<bool>,
) -> ! {
    loop {
        let sources = modules::files_of(file);
        let seen = state_of(&sources, workspace, problem);
        let has_changed = || state_of(&sources, workspace, problem) != seen;
        let is_saved = || has_changed() && file.exists();
        // An editor may still be writing.
        thread::sleep(POLL);
        if has_changed() || modules::files_of(file) != sources {
            continue;
        }
        terminal::clear_screen();
        // Since the last round, a manifest may have changed, or `cargo clean` may have been run.
        let judged = Workspace::open(&workspace.root).and_then(|workspace| {
            let problem = super::one(&workspace, Some(&problem.name))?;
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

#[derive(PartialEq)]
struct State {
    texts: Vec<Option<Vec<u8>>>,
    times: Vec<Option<SystemTime>>,
}

/// The texts of the sources. Also the times of the sources, the samples, the manifest, and the
/// programs at the top of the crate, such as its checker.
fn state_of(sources: &[PathBuf], workspace: &Workspace, problem: &Problem) -> State {
    let files_in = |folder: &Path| samples::files_under(folder, 0).unwrap_or_default();
    let mut files = files_in(&problem.folder);
    files.retain(|file| Language::of(file).is_ok());
    files.push(problem.package.manifest_path.clone());
    files.extend(files_in(&workspace.samples(&problem.name)));
    files.extend_from_slice(sources);
    let time = |file: &PathBuf| file.metadata().and_then(|it| it.modified()).ok();
    State {
        texts: sources.iter().map(|file| fs::read(file).ok()).collect(),
        times: files.iter().map(time).collect(),
    }
}

//! Does something again at each save of a file.

use crate::compile::bundle::{library, modules};
use crate::compile::workspace::Workspace;
use crate::judging::plan::Plan;
use crate::model::samples::{self, ANY_DEPTH};
use crate::model::{language::Language, problem::Problem};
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
    plan: &Plan,
    round: impl Fn(&Workspace, &Problem, Cancel) -> Result<bool>,
) -> ! {
    loop {
        let sources = modules::files_of(file);
        let state = || state_of(&sources, workspace, problem, plan);
        let saved_failures = || times_of(files_in(&workspace.saved(problem), 0));
        let seen = state();
        let mut seen_failures = saved_failures();
        let has_changed = || state() != seen;
        // An editor may still be writing.
        thread::sleep(POLL);
        if has_changed() || modules::files_of(file) != sources {
            continue;
        }
        terminal::clear_screen();
        // Since the last round, a manifest may have changed, or `cargo clean` may have been run.
        let opened = Workspace::open(&workspace.root)
            .and_then(|workspace| Ok((super::one(&workspace, Some(&problem.name))?, workspace)));
        // A library may have hundreds of files, so only their times are watched.
        let libraries = match &opened {
            Ok((problem, workspace)) => library::files_of(workspace, problem),
            Err(_) => library::files_of(workspace, problem),
        };
        let seen_libraries = times_of(libraries.clone());
        let is_saved =
            || (has_changed() || times_of(libraries.clone()) != seen_libraries) && file.exists();
        let judged = opened.and_then(|(problem, workspace)| round(&workspace, &problem, &is_saved));
        if is_saved() {
            continue;
        }
        // A round that fails may save its own failure. That is no reason for another round.
        if matches!(judged, Ok(false)) {
            seen_failures = saved_failures();
        }
        if let Err(error) = judged {
            terminal::error(&error);
        }
        let file = terminal::path(file);
        terminal::say(&format!("Watching {file}: save it, or Ctrl-C."));
        while !is_saved() && saved_failures() == seen_failures {
            thread::sleep(POLL);
        }
    }
}

#[derive(PartialEq)]
struct State {
    texts: Vec<Option<Vec<u8>>>,
    times: Times,
}

/// When each file was last changed.
type Times = Vec<(PathBuf, Option<SystemTime>)>;

/// The texts of the sources. Also the times of the sources, the samples, the manifest, and the
/// programs at the top of the crate, such as its checker.
fn state_of(sources: &[PathBuf], workspace: &Workspace, problem: &Problem, plan: &Plan) -> State {
    let mut files = files_in(&problem.folder, 0);
    files.retain(|file| Language::of(file).is_ok());
    files.push(problem.package.manifest_path.clone());
    files.extend(files_in(&workspace.samples(&problem.name), ANY_DEPTH));
    for folder in &plan.folders {
        let folder = samples::folder_of(&problem.name, folder);
        files.extend(files_in(&folder, ANY_DEPTH));
    }
    if let Some(input) = &plan.only {
        files.extend([input.clone(), input.with_extension("out")]);
    }
    files.extend_from_slice(sources);
    State {
        texts: sources.iter().map(|file| fs::read(file).ok()).collect(),
        times: times_of(files),
    }
}

fn files_in(folder: &Path, depth: usize) -> Vec<PathBuf> {
    samples::files_under(folder, depth).unwrap_or_default()
}

fn times_of(files: Vec<PathBuf>) -> Times {
    let with_its_time = |file: PathBuf| {
        let time = file.metadata().and_then(|it| it.modified()).ok();
        (file, time)
    };
    files.into_iter().map(with_its_time).collect()
}

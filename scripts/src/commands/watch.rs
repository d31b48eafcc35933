//! Does something again at each save of a file.

use crate::compile::bundle::{library, modules};
use crate::compile::workspace::Workspace;
use crate::compile::workspace::interruption::{IS_SAVED, IS_WATCHING};
use crate::judging::plan::Plan;
use crate::model::samples::{self, ANY_DEPTH};
use crate::model::{language::Language, problem::Problem};
use crate::run::parallel::Cancel;
use crate::show::terminal;
use anyhow::Result;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

const SHORTEST_PAUSE: Duration = Duration::from_millis(5);
const LONGEST_PAUSE: Duration = Duration::from_millis(50);

/// Runs `round` after each save, until Ctrl-C. A save during a round cancels that round. Paths are
/// watched, and not open files, because some editors save by renaming.
pub fn watch(
    workspace: &Workspace,
    problem: &Problem,
    file: &Path,
    plan: &Plan,
    round: impl Fn(&Workspace, &Problem, Cancel) -> Result<bool>,
) -> ! {
    IS_WATCHING.store(true, SeqCst);
    let mut last_answer = None;
    loop {
        IS_SAVED.store(false, SeqCst);
        let sources = modules::files_of(file);
        let state = || state_of(&sources, workspace, problem, plan);
        let saved_failures = || times_of(files_in(&workspace.saved(problem), 0));
        let seen = state();
        let mut seen_failures = saved_failures();
        if modules::files_of(file) != sources {
            continue;
        }
        terminal::clear_screen();
        let opened = open_again(workspace, problem, &mut last_answer)
            .and_then(|workspace| Ok((super::one(&workspace, Some(&problem.name))?, workspace)));
        // A library may have hundreds of files, so only their times are watched.
        let libraries = match &opened {
            Ok((problem, workspace)) => library::files_of(workspace, problem),
            Err(_) => library::files_of(workspace, problem),
        };
        let seen_libraries = times_of(libraries.clone());
        let has_changed = || state() != seen || times_of(libraries.clone()) != seen_libraries;
        let is_saved = || {
            if !IS_SAVED.load(SeqCst) && has_changed() && file.exists() {
                IS_SAVED.store(true, SeqCst);
            }
            IS_SAVED.load(SeqCst)
        };
        let judged = opened.and_then(|(problem, workspace)| {
            while_polling(&is_saved, || round(&workspace, &problem, &is_saved))
        });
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
        poll_until(|| is_saved() || saved_failures() != seen_failures);
    }
}

/// What decides cargo's description of a problem: the manifests' texts, and the crate's files.
type Description = ([Option<Vec<u8>>; 2], Vec<PathBuf>);

/// Each round gets a workspace of its own, because a tool may have changed, or `cargo clean` may
/// have been run. Cargo is asked again only if it may describe the problem otherwise.
fn open_again(
    first: &Workspace,
    problem: &Problem,
    last_answer: &mut Option<(Description, Workspace)>,
) -> Result<Workspace> {
    let manifests = [&first.root, &problem.folder].map(|folder| folder.join("Cargo.toml"));
    let texts = manifests.map(|manifest| fs::read(manifest).ok());
    let mut files = files_in(&problem.folder, 2);
    files.retain(|file| file.extension() == Some("rs".as_ref()));
    let description = (texts, files);
    let workspace = match last_answer.take() {
        Some((known, workspace)) if known == description => workspace,
        _ => Workspace::open(&first.root)?,
    };
    Ok(last_answer.insert((description, workspace)).1.reopen())
}

/// Looks for a save in another thread, because `work` cannot look while it waits for a compiler.
fn while_polling<T>(is_saved: Cancel, work: impl FnOnce() -> T) -> T {
    let has_ended = AtomicBool::new(false);
    thread::scope(|scope| {
        let poller = scope.spawn(|| poll_until(|| has_ended.load(SeqCst) || is_saved()));
        let result = panic::catch_unwind(AssertUnwindSafe(work));
        has_ended.store(true, SeqCst);
        poller.thread().unpark();
        result.unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}

/// The pause grows with the time that a look takes, so that a large library keeps no core busy.
fn poll_until(condition: impl Fn() -> bool) {
    loop {
        let start = Instant::now();
        if condition() {
            return;
        }
        thread::park_timeout((20 * start.elapsed()).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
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

//! Starts a program through `probe/launcher.rs`, which measures it, and watches it in `/proc`.

use super::{Exit, Glance};
use crate::build::rustc::{Rustc, Source};
use crate::build::{error::BuildError, store::Store};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::{ffi::OsString, fs, sync::Mutex, time::Duration};

const LAUNCHER: &str = include_str!("../../../probe/launcher.rs");
/// The file in which the launcher leaves its figures, or the reason why it has none.
const REPORT: &str = "exit";

pub(super) fn command(
    store: &Store,
    words: &[OsString],
    environment: &[(&str, &str)],
    stack_kb: u64,
    folder: &Path,
) -> Result<Command> {
    let mut settings = environment
        .iter()
        .map(|(name, value)| format!("{name}={value}"));
    let mut command = Command::new(launcher(store)?);
    command.arg(folder.join(REPORT));
    command.args([stack_kb.to_string(), settings.join(" ")]);
    // Out of the terminal's reach, so that on Ctrl-C it is still there to have descendants.
    command.args(words).process_group(0);
    Ok(command)
}

fn launcher(store: &Store) -> Result<PathBuf> {
    static BUILT: Mutex<Option<PathBuf>> = Mutex::new(None);
    let mut built = BUILT.lock().unwrap();
    if let Some(path) = built.as_ref().filter(|path| path.exists()) {
        return Ok(path.clone());
    }
    let source = Source::lone("launcher.rs", LAUNCHER);
    let flags = ["--edition=2024", "-O", "-Cpanic=abort", "-Cstrip=symbols"];
    match Rustc::at(None)?.compile(store, &source, &flags) {
        Ok(compiled) => Ok(built.insert(compiled.path).clone()),
        Err(BuildError::Other(error)) => Err(error),
        Err(BuildError::Refused(why)) => bail!("the launcher does not compile: {why:?}"),
    }
}

pub(super) fn try_wait(launcher: &mut Child, folder: &Path) -> Result<Option<Exit>> {
    let Some(ending) = launcher.try_wait()? else {
        return Ok(None);
    };
    let report = fs_err::read_to_string(folder.join(REPORT))
        .with_context(|| format!("its launcher ended with {ending}"))?;
    let figures = report.split(' ').map(str::parse::<u64>).collect_tuple();
    let Some((Ok(status), Ok(cpu), Ok(resident_kb))) = figures else {
        bail!(report);
    };
    Ok(Some(Exit {
        status: ExitStatus::from_raw(status as i32),
        cpu: Some(Duration::from_micros(cpu)),
        resident_kb: Some(resident_kb),
    }))
}

/// A process or a thread, as its `stat` file describes it.
struct Stat {
    id: u32,
    parent: u32,
    is_running: bool,
    /// With that of the children that it has waited for.
    cpu: Duration,
    resident_pages: u64,
}

impl Stat {
    /// Each process in `/proc`, or each thread in a `task` folder.
    fn all_in(folder: &str) -> Vec<Stat> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.filter_map(|entry| Stat::read(&entry)).collect()
    }

    fn read(entry: &fs::DirEntry) -> Option<Stat> {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let bytes = fs::read(entry.path().join("stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let (_, after_the_name) = text.rsplit_once(") ")?;
        // proc_pid_stat(5) numbers these from 3.
        let fields = after_the_name.split(' ').take(22).collect_vec();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let hundredths = field(14)? + field(15)? + field(16)? + field(17)?;
        Some(Stat {
            id,
            parent: field(4)? as u32,
            is_running: fields[0] == "R",
            cpu: Duration::from_millis(10 * hundredths),
            resident_pages: field(24)?,
        })
    }
}

fn descendants(of: u32) -> Vec<Stat> {
    let all = Stat::all_in("/proc").into_iter();
    let mut children = all.into_group_map_by(|process| process.parent);
    let mut found = children.remove(&of).unwrap_or_default();
    let mut visited = 0;
    while let Some(process) = found.get(visited) {
        found.extend(children.remove(&process.id).unwrap_or_default());
        visited += 1;
    }
    found
}

pub(super) fn glance(launcher: &Child) -> Glance {
    let all = descendants(launcher.id());
    let threads_of = |process: &Stat| Stat::all_in(&format!("/proc/{}/task", process.id));
    let pages: u64 = all.iter().map(|process| process.resident_pages).sum();
    // SAFETY: `sysconf` takes no pointer.
    let page_bytes = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64;
    Glance {
        awake: all
            .iter()
            .flat_map(threads_of)
            .any(|thread| thread.is_running),
        cpu: all.iter().map(|process| process.cpu).sum(),
        resident_kb: pages * page_bytes / 1024,
    }
}

pub(super) fn kill_descendants(of: u32) {
    for process in descendants(of) {
        // SAFETY: `kill` takes no pointer.
        unsafe { libc::kill(process.id as libc::pid_t, libc::SIGKILL) };
    }
}

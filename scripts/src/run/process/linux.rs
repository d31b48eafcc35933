//! Starts a program through `probe/launcher.rs`, which measures it, and watches it in `/proc`.

use super::control::{Exit, Guard, Launcher, Process, Setup, Snapshot};
use super::{confinement, streams::Handle, unix};
use crate::compile::{compilers::rustc::Rustc, workspace::Workspace};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command, Stdio};
use std::{ffi::OsString, fs, os::fd::AsRawFd, path::Path, time::Duration};

const LAUNCHER: &str = include_str!("../../../probe/launcher.rs");

/// A launcher that stays, and serves one request after another.
pub(super) struct Server(Child);

impl Server {
    pub fn new(workspace: &Workspace, setup: Setup, folder: &Path) -> Result<Server> {
        let flags = ["--edition=2024", "-Cpanic=abort"];
        let binary = Rustc::at(workspace, None)?.compile_ours(workspace, LAUNCHER, &flags)?;
        let mut command = Command::new(binary);
        unix::start_afresh(&mut command, setup.stack_kb);
        if setup.is_confined {
            let ruleset = confinement::ruleset(folder)?.context("Landlock made no ruleset")?;
            unix::pass_as_an_argument(&mut command, ruleset);
        }
        // Ctrl-C must not reach the launcher, or the runner could not find its descendants.
        command.process_group(0);
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped());
        command.stderr(Stdio::piped());
        let launcher = command.spawn().map(Server);
        launcher.with_context(|| format!("cannot start the launcher {command:?}"))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

impl Launcher for Server {
    fn start(
        &mut self,
        command: Command,
        streams: [Handle; 3],
        _: Guard,
    ) -> Result<Box<dyn Process + '_>> {
        request(&mut self.0, &command, streams)?;
        Ok(Box::new(Descendants {
            launcher: &mut self.0,
        }))
    }
}

/// The processes below a launcher. The launcher itself is never stopped, because it has to report.
struct Descendants<'a> {
    launcher: &'a mut Child,
}

impl Process for Descendants<'_> {
    fn try_wait(&mut self, outputs_ended: bool) -> Result<Option<Exit>> {
        let read_the_figures = || unix::exit_from(&reply(self.launcher)?);
        outputs_ended.then(read_the_figures).transpose()
    }

    fn snapshot(&mut self) -> Result<Snapshot> {
        Ok(snapshot(self.launcher))
    }

    fn stop(&mut self) {
        kill_descendants(self.launcher.id());
    }
}

/// Has the launcher start the command. `probe/launcher.rs` describes the request.
fn request(launcher: &mut Child, command: &Command, streams: [Handle; 3]) -> Result<()> {
    let mut fields: Vec<OsString> = Vec::new();
    for stream in &streams {
        fields.push(format!("/proc/{}/fd/{}", process::id(), stream.as_raw_fd()).into());
    }
    fields.push(command.get_current_dir().unwrap_or(".".as_ref()).into());
    for (name, value) in command.get_envs() {
        fields.push([name, value.unwrap_or_default()].join("=".as_ref()));
    }
    fields.push("--".into());
    fields.push(command.get_program().into());
    fields.extend(command.get_args().map(OsString::from));
    let mut request = OsString::from(format!("{}\0", fields.len()));
    for field in fields {
        request.push(field);
        request.push("\0");
    }

    let requests = launcher.stdin.as_mut().context("no pipe")?;
    // The write fails if the launcher has ended. Reading its reply then reports why.
    requests.write_all(request.as_encoded_bytes()).ok();
    let reply = reply(launcher)?;
    ensure!(reply == "started", reply);
    Ok(())
}

fn reply(launcher: &mut Child) -> Result<String> {
    // The line `started` fills this buffer. A larger one could take the next line too, and lose it.
    let replies = BufReader::with_capacity(8, launcher.stdout.as_mut().context("no pipe")?);
    if let Some(line) = replies.lines().next() {
        return Ok(line?);
    }
    let said = io::read_to_string(launcher.stderr.take().context("no pipe")?)?;
    bail!("its launcher ended with {}. {said}", launcher.wait()?)
}

/// A process or a thread, as its `stat` file describes it.
struct Stat {
    id: u32,
    parent: u32,
    is_running: bool,
    /// This includes the CPU time of the children that the process has waited for.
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

fn snapshot(launcher: &Child) -> Snapshot {
    let all = descendants(launcher.id());
    let pages: u64 = all.iter().map(|process| process.resident_pages).sum();
    // SAFETY: `sysconf` takes no pointer.
    let page_bytes = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64;
    Snapshot {
        awake: all.iter().any(|process| is_awake(process.id)),
        cpu: all.iter().map(|process| process.cpu).sum(),
        resident_kb: pages * page_bytes / 1024,
    }
}

/// The state of a process is that of its first thread, so each thread has to be looked at.
fn is_awake(process: u32) -> bool {
    let threads = Stat::all_in(&format!("/proc/{process}/task"));
    threads.iter().any(|thread| thread.is_running)
}

pub(super) fn kill_descendants(of: u32) {
    for process in descendants(of) {
        // SAFETY: `kill` takes no pointer.
        unsafe { libc::kill(process.id as libc::pid_t, libc::SIGKILL) };
    }
}

#[test]
fn a_busy_worker_thread_is_not_asleep() {
    // The first thread of this process only waits, while the new one reads `/proc`.
    let worker = std::thread::spawn(|| (0..100).all(|_| is_awake(process::id())));
    assert!(worker.join().unwrap());
}

//! Runs a program as a process group, in a way that any Unix has. macOS uses this.
//!
//! `probe/group_launcher.rs` starts and measures the program. `ps` shows it while it runs.

use super::control::{Exit, Guard, Launcher, Process, Snapshot};
use super::{streams::Handle, unix};
use crate::compile::{compilers::rustc::Rustc, workspace::Workspace};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::io::{self, BufRead, BufReader};
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::process::{Child, Command};
use std::{net::Shutdown, path::PathBuf, time::Duration};

const LAUNCHER: &str = include_str!("../../../probe/group_launcher.rs");

pub(super) struct GroupLauncher {
    binary: PathBuf,
}

impl GroupLauncher {
    pub fn new(workspace: &Workspace) -> Result<GroupLauncher> {
        let flags = ["--edition=2024", "-Cpanic=abort"];
        let binary = Rustc::at(workspace, None)?.compile_ours(workspace, LAUNCHER, &flags)?;
        Ok(GroupLauncher { binary })
    }
}

impl Launcher for GroupLauncher {
    fn start(
        &mut self,
        program: Command,
        [stdin, stdout, stderr]: [Handle; 3],
        guard: Guard,
    ) -> Result<Box<dyn Process + '_>> {
        let (socket, other_end) = UnixStream::pair()?;
        let mut command = Command::new(&self.binary);
        unix::pass_as_an_argument(&mut command, other_end.into());
        command.arg(program.get_program()).args(program.get_args());
        if let Some(folder) = program.get_current_dir() {
            command.current_dir(folder);
        }
        command.env_clear();
        for (name, value) in program.get_envs() {
            command.env(name, value.unwrap_or_default());
        }
        unix::start_afresh(&mut command, guard.stack_kb);
        // SAFETY: `new_session` only makes a system call.
        unsafe { command.pre_exec(new_session) };
        let leader = command.stdin(stdin).stdout(stdout).stderr(stderr).spawn()?;
        Ok(Box::new(Group { leader, socket }))
    }
}

/// The new session and its one group have the same number. That suits `ps -g`, which takes a group
/// on macOS and a session on Linux.
fn new_session() -> io::Result<()> {
    // SAFETY: `setsid` takes no argument.
    match unsafe { libc::setsid() } {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

struct Group {
    /// The launcher.
    leader: Child,
    socket: UnixStream,
}

impl Process for Group {
    fn try_wait(&mut self, _outputs_ended: bool) -> Result<Option<Exit>> {
        let Some(status) = self.leader.try_wait()? else {
            return Ok(None);
        };
        let Some(reply) = BufReader::new(&self.socket).lines().next() else {
            // The launcher was killed before it could end the group.
            // SAFETY: `killpg` takes no pointer.
            unsafe { libc::killpg(self.leader.id() as libc::pid_t, libc::SIGKILL) };
            bail!("its launcher ended with {status}");
        };
        unix::exit_from(&reply?).map(Some)
    }

    fn snapshot(&mut self) -> Result<Snapshot> {
        let group = self.leader.id().to_string();
        let mut ps = Command::new("ps");
        for column in ["pid=", "state=", "rss=", "time="] {
            ps.args(["-o", column]);
        }
        let listed = ps.args(["-g", &group]).env("LC_ALL", "C").output();
        let listed = listed.context("cannot run `ps`")?;
        // If the group has just ended, `ps` fails with no message.
        let complaint = String::from_utf8_lossy(&listed.stderr);
        ensure!(
            listed.status.success() || complaint.is_empty(),
            "`ps` failed: {complaint}"
        );
        let table = String::from_utf8_lossy(&listed.stdout);
        snapshot_from(&table, &group)
            .with_context(|| format!("cannot read what `ps` says: {table}"))
    }

    fn stop(&mut self) {
        self.socket.shutdown(Shutdown::Write).ok();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.stop();
        self.leader.wait().ok();
    }
}

/// Adds up the rows that `ps` prints, except the launcher's.
fn snapshot_from(table: &str, launcher: &str) -> Option<Snapshot> {
    let mut snapshot = Snapshot {
        awake: false,
        cpu: Duration::ZERO,
        resident_kb: 0,
    };
    for row in table.lines() {
        let (pid, state, resident_kb, time) = row.split_whitespace().collect_tuple()?;
        if pid != launcher {
            snapshot.awake |= state.starts_with('R');
            snapshot.cpu += duration_from(time)?;
            snapshot.resident_kb += resident_kb.parse::<u64>().ok()?;
        }
    }
    Some(snapshot)
}

/// macOS writes a time as `1:02.50`, and Linux as `00:01:02`.
fn duration_from(time: &str) -> Option<Duration> {
    let mut seconds = 0.0;
    for part in time.split(':') {
        seconds = 60.0 * seconds + part.parse::<f64>().ok()?;
    }
    Duration::try_from_secs_f64(seconds).ok()
}

#[test]
fn the_tables_of_both_systems_are_read() {
    let read = |table| {
        let snapshot = snapshot_from(table, "70")?;
        Some((
            snapshot.awake,
            snapshot.cpu.as_millis(),
            snapshot.resident_kb,
        ))
    };
    let macos =
        "   70 Ss    1200   0:00.01\n   71 S     2000   0:00.25\n   72 R    30000   1:02.50\n";
    assert_eq!(read(macos), Some((true, 62_750, 32_000)));
    let linux = "     70 R  1200 00:00:00\n     71 S  2000 01:00:02\n";
    assert_eq!(read(linux), Some((false, 3_602_000, 2000)));
    assert_eq!(read(""), Some((false, 0, 0)));
    assert_eq!(read("71 R 2000 soon\n"), None);
}

//! Starts a program through a launcher, which is a fresh copy of the runner, to measure it.
//!
//! A process inherits its parent's peak resident size, so the parent must be small. The launcher
//! also adopts every orphan, so that no descendant escapes the guards or outlives the run.
//! Nothing is traced: signals, threads and sanitizers work as they do anywhere.

use super::{Exit, Glance};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{self, Child, Command, ExitStatus};
use std::{env, ffi::OsString, fs, io, path::Path, ptr, time::Duration};

const LAUNCH: &str = "--launch-and-measure";

pub(super) fn command(
    words: &[OsString],
    environment: &[(&str, &str)],
    stack_kb: u64,
    folder: &Path,
) -> Command {
    let mut command = Command::new("/proc/self/exe");
    command
        .arg(LAUNCH)
        .arg(folder.join("exit"))
        .arg(stack_kb.to_string());
    command.arg(
        environment
            .iter()
            .map(|(name, value)| format!("{name}={value}"))
            .join(" "),
    );
    // Out of the terminal's reach, so that on Ctrl-C it is still there to have descendants.
    command.args(words).process_group(0);
    command
}

/// Does not return in a launcher.
pub fn launch_if_asked() {
    let arguments = env::args_os().collect_vec();
    if let [_, flag, report, stack_kb, environment, program, words @ ..] = &arguments[..]
        && flag == LAUNCH
    {
        let mut command = Command::new(program);
        let environment = environment.to_string_lossy();
        command.args(words).envs(
            environment
                .split(' ')
                .filter_map(|pair| pair.split_once('=')),
        );
        let figures = launch(
            &mut command,
            stack_kb.to_string_lossy().parse().unwrap_or(0),
        );
        process::exit(
            fs::write(report, figures.unwrap_or_else(|error| error.to_string())).map_or(1, |()| 0),
        );
    }
}

/// Returns the wait status, the CPU time in microseconds and the peak resident size.
fn launch(command: &mut Command, stack_kb: libc::rlim_t) -> io::Result<String> {
    // SAFETY: the launcher has one thread, and each pointer is null or to a live local.
    unsafe {
        let die_with_parent = || libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
        die_with_parent();
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
        for (resource, wanted) in [(libc::RLIMIT_STACK, stack_kb << 10), (libc::RLIMIT_CORE, 0)] {
            let mut limit = libc::rlimit {
                rlim_cur: 0,
                rlim_max: 0,
            };
            libc::getrlimit(resource, &mut limit);
            libc::setrlimit(
                resource,
                &libc::rlimit {
                    rlim_cur: limit.rlim_max.min(wanted),
                    ..limit
                },
            );
        }
        command.process_group(0).pre_exec(move || {
            die_with_parent();
            // A signal that the user's shell ignores must still kill the program.
            for signal in 1..32 {
                libc::signal(signal, libc::SIG_DFL);
            }
            Ok(())
        });
        let status = command.status()?;
        while libc::waitpid(-1, ptr::null_mut(), libc::WNOHANG) >= 0 {
            stop_everything();
        }
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        let cpu: i64 = [usage.ru_utime, usage.ru_stime]
            .iter()
            .map(|t| t.tv_sec * 1_000_000 + t.tv_usec)
            .sum();
        Ok(format!("{} {cpu} {}", status.into_raw(), usage.ru_maxrss))
    }
}

pub(super) fn exit(launcher: ExitStatus, folder: &Path) -> Result<Exit> {
    let report = fs_err::read_to_string(folder.join("exit"))
        .with_context(|| format!("its launcher ended with {launcher}"))?;
    let Some((Ok(status), Ok(cpu), Ok(resident_kb))) =
        report.split(' ').map(str::parse::<u64>).collect_tuple()
    else {
        bail!(report);
    };
    let (status, cpu) = (
        ExitStatus::from_raw(status as i32),
        Duration::from_micros(cpu),
    );
    Ok(Exit {
        status,
        cpu: Some(cpu),
        resident_kb: Some(resident_kb),
    })
}

/// The fields of a `stat` file that follow the name. proc_pid_stat(5) numbers them from 3.
struct Stat(Vec<String>);

impl Stat {
    const PARENT: usize = 4;
    /// User and system time, of the process and then of the children that it has waited for.
    const HUNDREDTHS: [usize; 4] = [14, 15, 16, 17];
    const RESIDENT_PAGES: usize = 24;

    /// Each process in `/proc`, or each thread in a `task` folder.
    fn all_in(folder: &str) -> impl Iterator<Item = (u64, Stat)> + use<> {
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| {
                let id = entry.file_name().to_str()?.parse().ok()?;
                let text = String::from_utf8_lossy(&fs::read(entry.path().join("stat")).ok()?)
                    .into_owned();
                let fields = text
                    .rsplit_once(") ")?
                    .1
                    .split(' ')
                    .take(Self::RESIDENT_PAGES);
                Some((id, Stat(fields.map(String::from).collect())))
            })
    }

    fn number(&self, field: usize) -> u64 {
        self.0
            .get(field - 3)
            .and_then(|text| text.parse().ok())
            .unwrap_or(0)
    }
}

fn descendants(of: u32) -> Vec<(u64, Stat)> {
    let mut children =
        Stat::all_in("/proc").into_group_map_by(|(_, stat)| stat.number(Stat::PARENT));
    let (mut found, mut visited) = (children.remove(&of.into()).unwrap_or_default(), 0);
    while let Some((pid, _)) = found.get(visited) {
        found.extend(children.remove(pid).unwrap_or_default());
        visited += 1;
    }
    found
}

pub(super) fn glance(launcher: &Child) -> Option<Glance> {
    let all = descendants(launcher.id());
    let sum = |field| all.iter().map(|(_, stat)| stat.number(field)).sum::<u64>();
    let mut threads = all
        .iter()
        .flat_map(|(pid, _)| Stat::all_in(&format!("/proc/{pid}/task")));
    Some(Glance {
        awake: threads.any(|(_, stat)| stat.0[0] == "R"),
        cpu: Duration::from_millis(10 * Stat::HUNDREDTHS.map(sum).iter().sum::<u64>()),
        // SAFETY: `sysconf` takes no pointer.
        resident_kb: sum(Stat::RESIDENT_PAGES)
            * unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64
            / 1024,
    })
}

/// The launcher stays, to report.
pub(super) fn stop(launcher: &mut Child) {
    kill_descendants(launcher.id());
}

pub(super) fn stop_everything() {
    kill_descendants(process::id());
}

fn kill_descendants(of: u32) {
    for (pid, _) in descendants(of) {
        // SAFETY: `kill` takes no pointer.
        unsafe { libc::kill(pid as i32, libc::SIGKILL) };
    }
}

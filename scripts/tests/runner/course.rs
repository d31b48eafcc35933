//! Gives the tests the real problems.

use crate::environment::{UNOPTIMISED, rustc_with, set_up, starting_with, users_path};
use crate::sandbox::{RUNNER, Said, Sandbox, repository};
use itertools::Itertools;
use std::{fs, process::Command};

pub fn read(path: &str) -> String {
    fs::read_to_string(repository().join(path)).unwrap()
}

fn runner() -> Command {
    let mut command = Command::new(RUNNER);
    command.current_dir(repository());
    set_up(command.env("NO_COLOR", "1"), &users_path());
    command
}

pub fn judge(arguments: &[&str]) -> Said {
    Said::by(runner().args(arguments))
}

/// These problems have much work. On the others, optimising takes more time than it saves.
const WORTH_OPTIMISING: [&str; 3] = ["battledev-mining", "battledev-orbits", "battledev-shield"];

/// Runs a command on a problem, and looks only at answers. It leaves out the Node.js form, and the
/// second run that measures working memory.
pub fn judge_answers(sandbox: &Sandbox, command: &str, name: &str, rest: &[&str]) -> Said {
    let flags = if WORTH_OPTIMISING.contains(&name) {
        "-Copt-level=3 -Ccodegen-units=1"
    } else {
        UNOPTIMISED
    };
    sandbox.write_script("bin/rustc", &rustc_with(flags));
    sandbox.write_script("bin/node", "exit 1");
    let mut runner = runner();
    runner.env(
        "PATH",
        starting_with(sandbox.root.join("bin"), &users_path()),
    );
    if cfg!(unix) {
        runner.env("JUDGE_PLATFORM", "unix");
    }
    Said::by(runner.args([command, name]).args(rest))
}

pub fn key(name: &str, key: &str) -> Option<String> {
    let manifest = read(&format!("crates/{name}/Cargo.toml"));
    let value = manifest
        .lines()
        .find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "));
    Some(value?.trim_matches('"').into())
}

/// The crates of the study order, in that order. A user's own problems are not among them.
pub fn course() -> Vec<String> {
    let folders = fs::read_dir(repository().join("crates"))
        .unwrap()
        .flatten()
        .filter(|entry| entry.path().is_dir());
    let names = folders.map(|entry| entry.file_name().display().to_string());
    let ranked =
        names.filter_map(|name| Some((key(&name, "study")?.parse::<u32>().unwrap(), name)));
    let course = ranked.sorted().map(|(_, name)| name).collect_vec();
    assert!(course.len() >= 13, "the course has only {course:?}");
    course
}

/// A workspace with a copy of the real problem, for a command that writes files.
/// The copy has no oracle, because that would be built anew for each test.
pub fn copy_of(name: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    for folder in ["crates", "samples"].map(|folder| format!("{folder}/{name}")) {
        sandbox.copy_in(&repository().join(&folder), &folder);
    }
    let manifest = format!("crates/{name}/Cargo.toml");
    sandbox.edit(&manifest, "-oracle\"", "-unused\"");
    sandbox
}

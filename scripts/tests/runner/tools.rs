//! A test that needs a missing tool is skipped. `test --all` then names the tool.

use crate::environment::stdout_of;
use std::collections::BTreeMap;
use std::{io::Write, path::Path, sync::Mutex};

/// Each row is a tool, a test of whether it is there, and how to get it.
type Row = (&'static str, fn() -> bool, &'static str);

#[rustfmt::skip]
const TOOLS: &[Row] = &[
    ("cc",        || runs("cc -fsyntax-only -xc -"), "`apt install gcc`"),
    ("c++",       || runs("c++ --version"),          "`apt install g++`"),
    ("python3",   has_python,                        "`apt install python3`"),
    ("node",      || runs("node --version"),         "`apt install nodejs`"),
    ("php",       || runs("php --version"),          "`apt install php-cli`"),
    ("script",    || runs("script --version"),       "`apt install bsdutils`"),
    ("rustc",     || runs("rustc -V"),               "rustup, from https://rustup.rs"),
    ("clippy",    || runs("clippy-driver -V"),       "`rustup component add clippy`"),
    ("Rust 1.89", has_rust_1_89,                     "`rustup toolchain install 1.89`"),
    ("Rust 1.63", || runs("/usr/bin/rustc -V"),      "`apt install rustc`, on Debian 12"),
    ("wasi",      has_wasi,                          "`rustup target add wasm32-wasip1`"),
];

fn runs(command: &str) -> bool {
    let words = Vec::from_iter(command.split(' '));
    stdout_of(words[0], &words[1..]).is_some()
}

fn has_python() -> bool {
    runs("python3 -V") || cfg!(windows) && runs("python -V")
}

fn has_rust_1_89() -> bool {
    let list = stdout_of("rustup", &["toolchain", "list"]).unwrap_or_default();
    list.lines().any(|name| name.starts_with("1.89"))
}

fn has_wasi() -> bool {
    let question = ["--print", "target-libdir", "--target", "wasm32-wasip1"];
    stdout_of("rustc", &question).is_some_and(|folder| Path::new(&folder).is_dir())
}

/// Whether to leave out what needs this tool. In CI nothing is left out, so such a test fails.
pub fn lacks(tool: &str) -> bool {
    static FOUND: Mutex<BTreeMap<&str, bool>> = Mutex::new(BTreeMap::new());
    // The Node.js form needs both.
    if tool == "wasi" && lacks("node") {
        return true;
    }
    let (name, look_for_it, how_to_get) = TOOLS.iter().find(|row| row.0 == tool).unwrap();
    let is_there = *FOUND
        .lock()
        .unwrap()
        .entry(name)
        .or_insert_with(look_for_it);
    is_skipped(is_there, tool, how_to_get)
}

/// The tests of confinement need all that Linux 6.7 offers.
pub fn lacks_landlock() -> bool {
    is_skipped(has_landlock(), "Landlock", "Linux 6.7 or later")
}

#[cfg(target_os = "linux")]
fn has_landlock() -> bool {
    use landlock::{AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr};
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    ruleset.handle_access(AccessNet::ConnectTcp).is_ok()
}

#[cfg(not(target_os = "linux"))]
fn has_landlock() -> bool {
    false
}

fn is_skipped(is_there: bool, tool: &str, how_to_get: &str) -> bool {
    if is_there || std::env::var_os("CI").is_some() {
        return false;
    }
    // Cargo hides what `eprintln!` prints in a test that passes.
    let line = format!("\nskipped for want of {tool}: get it with {how_to_get}\n");
    std::io::stderr().write_all(line.as_bytes()).unwrap();
    true
}

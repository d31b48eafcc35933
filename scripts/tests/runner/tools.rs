//! A test that needs a missing tool is skipped. `test --all` then names the tool.

use std::io::Write;
use std::process::Command;

/// Each row is a tool, a shell command that succeeds if it is there, and how to get it.
#[rustfmt::skip]
const TOOLS: &[(&str, &str, &str)] = &[
    ("cc",        "echo 'int a;' | cc -fsyntax-only -xc -", "`apt install gcc`"),
    ("c++",       "command -v c++",                         "`apt install g++`"),
    ("python3",   "command -v python3",                     "`apt install python3`"),
    ("node",      "command -v node",                        "`apt install nodejs`"),
    ("php",       "command -v php",                         "`apt install php-cli`"),
    ("script",    "command -v script",                      "`apt install bsdutils`"),
    ("rustc",     "command -v rustc",                       "rustup, from https://rustup.rs"),
    ("clippy",    "clippy-driver -V",                       "`rustup component add clippy`"),
    ("Rust 1.89", "rustup toolchain list | grep '^1.89'",   "`rustup toolchain install 1.89`"),
    ("Rust 1.63", "/usr/bin/rustc -V",                      "`apt install rustc`, on Debian 12"),
    ("wasi",      HAS_WASI,                                 "`rustup target add wasm32-wasip1`"),
];

const HAS_WASI: &str = r#"test -d "$(rustc --print target-libdir --target wasm32-wasip1)""#;

/// Whether to leave out what needs this tool. In CI nothing is left out, so such a test fails.
pub fn lacks(tool: &str) -> bool {
    // The Node.js form needs both.
    if tool == "wasi" && lacks("node") {
        return true;
    }
    let (_, check, how_to_get) = TOOLS.iter().find(|row| row.0 == tool).unwrap();
    let output = Command::new("/bin/sh")
        .args(["-c", check])
        .output()
        .unwrap();
    is_skipped(output.status.success(), tool, how_to_get)
}

/// The tests of confinement need all that Linux 6.7 offers.
pub fn lacks_landlock() -> bool {
    use landlock::{AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr};
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let has_it = ruleset.handle_access(AccessNet::ConnectTcp).is_ok();
    is_skipped(has_it, "Landlock", "Linux 6.7 or later")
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

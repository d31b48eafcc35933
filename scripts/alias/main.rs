//! `cargo judge` is a quiet `cargo run` of the runner, with a progress bar on a terminal only.
//! A quiet cargo shows its bar always or never, so an alias alone cannot do that.

use std::io::{self, IsTerminal};
use std::{env, process::Command};

const PROGRESS_BAR: [&str; 2] = [
    "--config=term.progress.when='always'",
    "--config=term.progress.width=80",
];

fn main() -> io::Result<()> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--quiet", "--package=judge"]);
    if io::stderr().is_terminal() {
        cargo.args(PROGRESS_BAR);
    }
    hand_over_to(cargo.arg("--").args(env::args_os().skip(1)))
}

/// The runner takes the place of this process, so it gets the signals.
#[cfg(unix)]
fn hand_over_to(command: &mut Command) -> io::Result<()> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

#[cfg(not(unix))]
fn hand_over_to(command: &mut Command) -> io::Result<()> {
    std::process::exit(command.status()?.code().unwrap_or(1))
}

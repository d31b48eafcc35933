//! The test that `kit::main!` gives to a crate.

use std::{env, process::Command};

/// Has the runner judge this package, and panics with the runner's words if it does not pass.
pub fn ask_the_runner(package: &str) {
    // `just test --all` gives its own path, so that cargo does not have to find it again.
    let mut runner = match env::var_os("JUDGE_RUNNER") {
        Some(path) => Command::new(path),
        None => {
            let mut cargo = Command::new(env!("CARGO"));
            cargo.args(["run", "--quiet", "--package", "judge", "--"]);
            cargo
        }
    };
    // Cargo runs a test in its crate's folder, and this variable names that folder.
    runner.env_remove("CARGO_MANIFEST_DIR");
    runner.args(["--root", ".", "cargo-test", package]);
    let output = runner.output().expect("the runner starts");
    let said = [output.stdout, output.stderr].concat();
    assert!(
        output.status.success(),
        "\n{}",
        String::from_utf8_lossy(&said)
    );
}

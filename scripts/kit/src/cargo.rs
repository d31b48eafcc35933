//! Asks cargo about the crate under test. Every path comes from cargo's own messages.

use common::{comparison::Comparison, judge::Judge};
use serde_json::Value;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Problem {
    pub comparison: Comparison,
    pub samples: PathBuf,
    /// Whether the crate has a `checker.<ext>`, which only the runner can run.
    pub has_checker_file: bool,
}

/// Returns the path of the package's binary.
pub fn build(package: &str) -> String {
    let format = "--message-format=json-render-diagnostics";
    let messages = cargo(&["build", "--quiet", format, "--package", package]);
    let binary = messages
        .iter()
        .rev()
        .find_map(|message| message["executable"].as_str());
    binary.expect("the package has a binary").to_owned()
}

/// The problem whose tests are running.
pub fn problem() -> Problem {
    let name = env::var("CARGO_PKG_NAME").expect("cargo runs this test");
    let workspace = &cargo(&["metadata", "--format-version=1", "--no-deps"])[0];
    let packages = workspace["packages"]
        .as_array()
        .expect("a list of packages");
    let package = packages.iter().find(|package| package["name"] == name);
    let facts = &package.expect("this package is listed")["metadata"]["problem"];
    let judge = Judge::named(facts["judge"].as_str().unwrap_or_default());
    let root = workspace["workspace_root"].as_str().expect("a root");
    // Cargo runs a test in its crate's folder. A `checker.rs` with no `main` is only a module.
    let in_rust = std::fs::read_to_string("checker.rs").is_ok_and(|text| text.contains("fn main"));
    let exists = |end| Path::new("checker").with_extension(end).exists();
    let others = ["py", "c", "cpp", "cc", "cxx", "js", "php"];
    Problem {
        has_checker_file: in_rust || others.into_iter().any(exists),
        comparison: Comparison {
            spacing: judge.expect("the manifest names a judge").spacing,
            tolerance: facts["tolerance"].as_f64(),
            ignore_case: facts["ignore-case"] == true,
        },
        samples: Path::new(root).join("samples").join(name),
    }
}

fn cargo(arguments: &[&str]) -> Vec<Value> {
    let mut command = Command::new(env!("CARGO"));
    let output = command
        .args(arguments)
        .stderr(Stdio::inherit())
        .output()
        .expect("cargo runs");
    assert!(output.status.success(), "cargo {arguments:?} failed");
    let text = String::from_utf8_lossy(&output.stdout);
    text.lines().flat_map(serde_json::from_str).collect()
}

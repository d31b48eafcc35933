//! Gets what Rust needs to build the Node.js form.

use crate::compile::workspace::{Workspace, tool_outputs};
use crate::compile::{bundle::node, compilers::rustc::Rustc};
use crate::show::terminal;
use anyhow::Result;
use std::process::Command;

/// If rustup is absent or fails, nothing changes. The build then says what is missing.
pub fn add_the_target_if_missing(workspace: &Workspace) -> Result<()> {
    let rustc = Rustc::at(workspace, None)?;
    let has_rustup = || {
        workspace
            .tools
            .stdout_of(Command::new("rustup").arg("-V"))
            .is_some()
    };
    if node::has_target(workspace, &rustc, node::TARGET) || !has_rustup() {
        return Ok(());
    }
    let arguments = ["target", "add", node::TARGET];
    let command = format!("rustup {}", arguments.join(" "));
    terminal::aside(&format!(
        "The Node.js form needs the WASI target. Running `{command}`."
    ));
    let output = tool_outputs::output_of(Command::new("rustup").args(arguments))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        terminal::warn(&format!("`{command}` failed: {}", said.trim()));
    }
    Ok(())
}

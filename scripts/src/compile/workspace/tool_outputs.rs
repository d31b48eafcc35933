//! Remembers what tools have printed, so that one command asks each question only once.

use anyhow::{Context, Result, bail};
use std::process::{Command, Output, Stdio};
use std::{collections::HashMap, fs, sync::Mutex, thread, time::Duration};
use tempfile::NamedTempFile;

#[derive(Default)]
pub struct ToolOutputs {
    known: Mutex<HashMap<String, Output>>,
}

impl ToolOutputs {
    /// Runs a tool. If it has been given the same command before, returns that output.
    pub fn ask(&self, command: &mut Command) -> Result<Output> {
        let key = format!("{command:?} {:?}", command.get_current_dir());
        if let Some(known) = self.known.lock().unwrap().get(&key) {
            return Ok(known.clone());
        }
        let output = output_of(command)?;
        self.known.lock().unwrap().insert(key, output.clone());
        Ok(output)
    }

    pub fn said_by(&self, command: &mut Command) -> Option<String> {
        self.stdout_of(command)
    }

    /// What a tool prints, if it can be run and succeeds.
    pub fn stdout_of(&self, command: &mut Command) -> Option<String> {
        let output = self.ask(command).ok().filter(|it| it.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).into())
    }
}

pub fn output_of(command: &mut Command) -> Result<Output> {
    let output = command.output();
    output.with_context(|| format!("cannot run {}", command.get_program().display()))
}

/// The same, but stops the tool and fails as soon as `is_cancelled` says so.
pub fn output_unless(command: &mut Command, is_cancelled: &dyn Fn() -> bool) -> Result<Output> {
    // A pipe would fill up while this thread waits.
    let (stdout, stderr) = (NamedTempFile::new()?, NamedTempFile::new()?);
    command.stdout(stdout.reopen()?).stderr(stderr.reopen()?);
    let child = command.stdin(Stdio::null()).spawn();
    let mut child =
        child.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    while child.try_wait()?.is_none() {
        if is_cancelled() {
            child.kill()?;
            child.wait()?;
            bail!("the build was interrupted");
        }
        thread::sleep(Duration::from_millis(10));
    }
    Ok(Output {
        status: child.wait()?,
        stdout: fs::read(stdout)?,
        stderr: fs::read(stderr)?,
    })
}

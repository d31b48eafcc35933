//! Remembers what tools have printed, so that one command asks each question only once.

use super::interruption;
use anyhow::{Context, Result};
use std::process::{Command, Output};
use std::{collections::HashMap, sync::Mutex};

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
    let output = interruption::output_until_a_save(command);
    output.with_context(|| format!("cannot run {}", command.get_program().display()))
}

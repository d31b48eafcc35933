//! Remembers what tools have printed, so that one command asks each question only once.

use super::interruption;
use anyhow::{Context, Result};
use std::process::{Command, Output};
use std::{collections::HashMap, sync::Arc, sync::Mutex};

type Answer = Arc<Mutex<Option<Output>>>;

#[derive(Default)]
pub struct ToolOutputs {
    answers: Mutex<HashMap<String, Answer>>,
}

impl ToolOutputs {
    /// Runs a tool. If it has been given the same command before, returns that output.
    pub fn ask(&self, command: &mut Command) -> Result<Output> {
        let key = format!("{command:?} {:?}", command.get_current_dir());
        let answer = self.answers.lock().unwrap().entry(key).or_default().clone();
        // Another thread with the same question waits here for the answer.
        let mut answer = answer.lock().unwrap();
        match &*answer {
            Some(output) => Ok(output.clone()),
            None => Ok(answer.insert(output_of(command)?).clone()),
        }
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

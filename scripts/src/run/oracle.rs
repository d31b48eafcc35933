//! Asks a problem's oracle for cases. `kit/src/serve.rs` replies, and stops an oracle that loops.

use crate::compile::{inputs::Inputs, tool_outputs, workspace::Workspace};
use crate::model::case::{Case, Kind};
use crate::model::samples;
use anyhow::{Context, Result, anyhow, ensure};
use common::wire;
use fs_err as fs;
use itertools::Itertools;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::{io::BufReader, path::PathBuf, sync::Mutex};
use tempfile::TempDir;

/// Which reading of the statement a program is held to.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Strictness {
    OurReading,
    /// The program only has to handle what the statement clearly allows.
    Statement,
}

impl Strictness {
    fn word(self) -> &'static str {
        match self {
            Strictness::OurReading => "ours",
            Strictness::Statement => "any",
        }
    }
}

pub struct Oracle {
    binary: PathBuf,
    child: Child,
    pipes: Mutex<(ChildStdin, BufReader<ChildStdout>)>,
    /// Holds the oracle's standard error.
    folder: TempDir,
}

impl Oracle {
    pub fn start(workspace: &Workspace, binary: PathBuf) -> Result<Oracle> {
        let folder = workspace.scratch.folder()?;
        let mut child = Command::new(&binary)
            .arg("converse")
            .env("RUST_BACKTRACE", "0")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(fs::File::create(folder.path().join("stderr"))?.into_file())
            .spawn()
            .with_context(|| format!("cannot run {}", binary.display()))?;
        let requests = child.stdin.take().context("no pipe")?;
        let replies = BufReader::new(child.stdout.take().context("no pipe")?);
        Ok(Oracle {
            binary,
            child,
            pipes: Mutex::new((requests, replies)),
            folder,
        })
    }

    fn ask(&self, request: &[&str]) -> Result<Vec<String>> {
        let (requests, replies) = &mut *self.pipes.lock().unwrap();
        let reply = wire::send(requests, request).and_then(|()| wire::receive(replies));
        reply.map_err(|_| failure(&fs::read(self.folder.path().join("stderr")).unwrap_or_default()))
    }

    pub fn largest(&self, workspace: &Workspace) -> Result<Vec<Case>> {
        // The binary is in the cache too, so its path changes whenever the oracle does.
        let folder = workspace.cache.entry(&self.binary, |folder| {
            let mut command = Command::new(&self.binary);
            command.env("RUST_BACKTRACE", "0").arg("largest");
            let output = tool_outputs::output_of(command.arg(folder))?;
            ensure!(output.status.success(), failure(&output.stderr));
            Ok(Inputs::default())
        })?;
        let mut cases = Vec::new();
        for pair in samples::whole_pairs(&folder)? {
            // These files are the oracle's own, and need no cleaning.
            let input = fs::read_to_string(pair.input)?;
            let expected = fs::read_to_string(pair.output)?;
            let name = format!("largest/{}", pair.name);
            cases.push(Case::new(name, Kind::Largest, input, expected));
        }
        Ok(cases)
    }

    pub fn malformed(&self) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for (input, cause) in self.ask(&["malformed"])?.into_iter().tuples() {
            let name = format!("malformed/{cause}");
            cases.push(Case::new(name, Kind::Malformed, input, cause));
        }
        Ok(cases)
    }

    /// Says what is in doubt about this input, if the statement does not clearly allow it.
    pub fn open_point_of(&self, input: &str) -> Result<Option<String>> {
        Ok(self.ask(&["reading", input])?.pop())
    }

    /// What the oracle's checker for this reading finds wrong with an answer, if anything.
    /// The outer `None` means that the oracle has no checker.
    pub fn check(
        &self,
        strictness: Strictness,
        input: &str,
        answer: &str,
    ) -> Result<Option<Option<String>>> {
        let reply = self.ask(&["check", strictness.word(), input, answer])?;
        Ok(reply.first().map(|_| reply.get(1).cloned()))
    }

    /// Inputs of growing size, for timing only.
    pub fn sized(&self) -> Result<Vec<(u64, String)>> {
        let mut inputs = Vec::new();
        for size in self.ask(&["sizes"])? {
            inputs.push((size.parse()?, self.ask(&["sized", &size])?.concat()));
        }
        Ok(inputs)
    }

    /// One of a seed's random inputs. `simpler` starts from the input that was last drawn.
    pub fn random(&self, strictness: Strictness, seed: u64, index: usize) -> Result<Case> {
        let (seed, index) = (seed.to_string(), index.to_string());
        let reply = self.ask(&["draw", strictness.word(), &seed, &index])?;
        random_case(reply).context("the oracle drew nothing")
    }

    /// The next input to try, given whether the last one still failed.
    pub fn simpler(&self, strictness: Strictness, last_failed: bool) -> Result<Option<Case>> {
        let last = if last_failed { "failed" } else { "passed" };
        Ok(random_case(self.ask(&["next", strictness.word(), last])?))
    }
}

fn random_case(reply: Vec<String>) -> Option<Case> {
    let (input, expected) = reply.into_iter().collect_tuple()?;
    Some(Case::new("random".into(), Kind::Random, input, expected))
}

fn failure(stderr: &[u8]) -> anyhow::Error {
    let said = String::from_utf8_lossy(stderr);
    let last_words = said.trim().lines().tail(10).join("\n");
    anyhow!("the oracle failed: {last_words}")
}

impl Drop for Oracle {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

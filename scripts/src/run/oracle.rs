//! Consults a problem's oracle. The other end is `kit/src/serve.rs`.

use crate::build::{store::Store, workspace::Workspace};
use crate::model::case::{Case, Feed, Kind};
use crate::model::{outcome::Author, problem::Problem, samples};
use anyhow::{Context, Result, anyhow, ensure};
use common::wire;
use fs_err as fs;
use itertools::Itertools;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::{io::BufReader, path::PathBuf, sync::Mutex};
use tempfile::TempDir;

pub struct Oracle {
    binary: PathBuf,
    child: Child,
    pipes: Mutex<(ChildStdin, BufReader<ChildStdout>)>,
    /// Holds its standard error.
    folder: TempDir,
    parts: Vec<String>,
}

fn word(author: Author) -> &'static str {
    match author {
        Author::Us => "ours",
        Author::Attempt => "any",
    }
}

impl Oracle {
    pub fn start(workspace: &Workspace, problem: &Problem) -> Result<Option<Oracle>> {
        let Some(binary) = workspace.example(problem, "oracle")? else {
            return Ok(None);
        };
        let folder = workspace.store.scratch()?;
        let mut child = Command::new(&binary)
            .arg("converse")
            .env("RUST_BACKTRACE", "0")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(fs::File::create(folder.path().join("stderr"))?.into_file())
            .spawn()
            .with_context(|| format!("cannot run {}", binary.display()))?;
        let pipes = child
            .stdin
            .take()
            .zip(child.stdout.take().map(BufReader::new))
            .context("no pipes")?;
        let mut oracle = Oracle {
            binary,
            child,
            pipes: pipes.into(),
            folder,
            parts: Vec::new(),
        };
        oracle.parts = oracle.ask(&["checkers"])?;
        Ok(Some(oracle))
    }

    fn ask(&self, request: &[&str]) -> Result<Vec<String>> {
        let (requests, replies) = &mut *self.pipes.lock().unwrap();
        wire::send(requests, request)
            .and_then(|()| wire::receive(replies))
            .map_err(|_| {
                let message =
                    fs::read_to_string(self.folder.path().join("stderr")).unwrap_or_default();
                anyhow!(
                    "the oracle failed: {}",
                    message.trim().lines().tail(10).join("\n")
                )
            })
    }

    fn has(&self, part: &str) -> bool {
        self.parts.iter().any(|own| own == part)
    }

    pub fn largest(&self, store: &Store) -> Result<Vec<Case>> {
        let folder = store.cached(
            (&self.binary, fs::metadata(&self.binary)?.modified()?),
            |folder| {
                let output = Command::new(&self.binary)
                    .env("RUST_BACKTRACE", "0")
                    .arg("largest")
                    .arg(folder)
                    .output()
                    .with_context(|| format!("cannot run {}", self.binary.display()))?;
                ensure!(
                    output.status.success(),
                    "the oracle failed: {}",
                    String::from_utf8_lossy(&output.stderr).trim()
                );
                Ok(())
            },
        )?;
        // These files are the oracle's own, and need no cleaning.
        let inputs = samples::files_in(&folder)?
            .into_iter()
            .filter(|file| file.extension() == Some("in".as_ref()));
        let read = |input: PathBuf| {
            let name = format!(
                "largest/{}",
                input.file_stem().unwrap_or_default().display()
            );
            let expected = fs::read_to_string(input.with_extension("out"))?;
            Ok(Case::new(
                name,
                Kind::Largest,
                fs::read_to_string(input)?,
                expected,
            ))
        };
        inputs.map(read).collect()
    }

    pub fn malformed(&self) -> Result<Vec<Case>> {
        let case =
            |(input, cause)| Case::new(format!("malformed/{cause}"), Kind::Malformed, input, cause);
        Ok(self
            .ask(&["malformed"])?
            .into_iter()
            .tuples::<(String, String)>()
            .map(case)
            .collect())
    }

    pub fn needs_our_reading(&self, input: &str) -> Result<bool> {
        Ok(!self.ask(&["reading", input])?.is_empty())
    }

    pub fn has_checker(&self, author: Author) -> bool {
        self.has("ours") || author == Author::Attempt && self.has("any")
    }

    /// What the checker finds wrong with an answer, if anything.
    pub fn check(&self, author: Author, input: &str, answer: &str) -> Result<Option<String>> {
        let reading = if self.has(word(author)) {
            word(author)
        } else {
            "ours"
        };
        Ok(self.ask(&["check", reading, input, answer])?.pop())
    }

    /// Inputs of growing size, for timing only.
    pub fn sized(&self) -> Result<Vec<(u64, String)>> {
        let input = |size: String| Ok((size.parse()?, self.ask(&["sized", &size])?.concat()));
        self.ask(&["sizes"])?.into_iter().map(input).collect()
    }

    /// One of a seed's random inputs. An attempt gets none that needs our reading.
    pub fn random(&self, author: Author, seed: u64, index: usize) -> Result<Case> {
        let reply = self.ask(&["draw", word(author), &seed.to_string(), &index.to_string()])?;
        let feed = if index.is_multiple_of(2) {
            Feed::File
        } else {
            Feed::Pipe
        };
        Ok(Case {
            feed,
            ..random_case(reply).context("the oracle drew nothing")?
        })
    }

    /// Makes `simpler` start from that random input.
    pub fn shrink(&self, author: Author, seed: u64, index: usize) -> Result<()> {
        self.ask(&[
            "shrink",
            word(author),
            &seed.to_string(),
            &index.to_string(),
        ])
        .map(drop)
    }

    /// The next input to try, given whether the last one still failed.
    pub fn simpler(&self, author: Author, failed: bool) -> Result<Option<Case>> {
        self.ask(&[
            "next",
            word(author),
            if failed { "failed" } else { "passed" },
        ])
        .map(random_case)
    }
}

fn random_case(reply: Vec<String>) -> Option<Case> {
    let (input, expected) = reply.into_iter().collect_tuple()?;
    Some(Case::new("random".into(), Kind::Random, input, expected))
}

impl Drop for Oracle {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

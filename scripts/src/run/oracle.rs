//! Asks a problem's oracle for cases. `kit/src/serve.rs` replies, and stops an oracle that loops.

use super::wire;
use crate::compile::cache::inputs::Inputs;
use crate::compile::workspace::{Workspace, tool_outputs};
use crate::model::case::{Case, Expected, Kind};
use crate::model::samples;
use anyhow::Context;
use fs_err as fs;
use itertools::Itertools;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::{io::BufReader, path::Path, path::PathBuf, sync::Mutex};
use tempfile::TempDir;

/// Which reading of the statement a program is held to.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Interpretation {
    OurReading,
    /// The program only has to handle what the statement clearly allows.
    AnyFair,
}

impl Interpretation {
    fn word(self) -> &'static str {
        match self {
            Interpretation::OurReading => "ours",
            Interpretation::AnyFair => "any",
        }
    }
}

/// The oracle has crashed, or has been stopped.
#[derive(Clone)]
pub struct OracleFailure {
    /// The end of its standard error.
    pub said: String,
    /// The input that it was working on.
    pub input: Option<String>,
}

impl From<anyhow::Error> for OracleFailure {
    fn from(error: anyhow::Error) -> OracleFailure {
        OracleFailure {
            said: format!("{error:#}"),
            input: None,
        }
    }
}

impl OracleFailure {
    fn new(stderr: &[u8], input: Option<&str>) -> OracleFailure {
        let said = String::from_utf8_lossy(stderr);
        OracleFailure {
            said: said.trim().lines().tail(10).join("\n"),
            input: input.map(String::from),
        }
    }
}

type Result<T> = std::result::Result<T, OracleFailure>;

/// What the oracle's checker says of an answer.
pub enum Opinion {
    HasNoChecker,
    Accepts,
    Rejects(String),
}

pub struct Oracle {
    pub binary: PathBuf,
    child: Child,
    line: Mutex<Line>,
    /// Holds the oracle's standard error.
    folder: TempDir,
}

struct Line {
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    /// Every later request gets the first failure, which has the input that is to blame.
    failure: Option<OracleFailure>,
}

impl Oracle {
    pub fn start(workspace: &Workspace, binary: PathBuf) -> anyhow::Result<Oracle> {
        let folder = workspace.scratch.folder()?;
        let mut child = Command::new(&binary)
            .arg("converse")
            .env("RUST_BACKTRACE", "0")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(fs::File::create(folder.path().join("stderr"))?.into_file())
            .spawn()
            .with_context(|| format!("cannot run {}", binary.display()))?;
        let line = Line {
            requests: child.stdin.take().context("no pipe")?,
            replies: BufReader::new(child.stdout.take().context("no pipe")?),
            failure: None,
        };
        Ok(Oracle {
            binary,
            child,
            line: Mutex::new(line),
            folder,
        })
    }

    /// `input` is the input that the request is about, if there is one.
    fn ask(&self, request: &[&str], input: Option<&str>) -> Result<Vec<String>> {
        let line = &mut *self.line.lock().unwrap();
        if let Some(failure) = &line.failure {
            return Err(failure.clone());
        }
        let sent = wire::send(&mut line.requests, request);
        sent.and_then(|()| wire::receive(&mut line.replies))
            .map_err(|_| {
                let stderr = fs::read(self.folder.path().join("stderr")).unwrap_or_default();
                let failure = OracleFailure::new(&stderr, input);
                line.failure.insert(failure).clone()
            })
    }

    pub fn largest(&self, workspace: &Workspace) -> Result<Vec<Case>> {
        // The binary is in the cache too, so its path changes whenever the oracle does.
        let folder = workspace.cache.entry(&self.binary, |folder| {
            let mut command = Command::new(&self.binary);
            command.env("RUST_BACKTRACE", "0").arg("largest");
            let output = tool_outputs::output_of(command.arg(folder))?;
            if !output.status.success() {
                return Err(OracleFailure::new(&output.stderr, None));
            }
            Ok(Inputs::default())
        })?;
        Ok(largest_in(&folder)?)
    }

    pub fn malformed(&self) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for (input, cause) in self.ask(&["malformed"], None)?.into_iter().tuples() {
            let name = format!("malformed/{cause}");
            cases.push(Case::new(
                name,
                Kind::Malformed,
                input,
                Expected::Refusal(cause),
            ));
        }
        Ok(cases)
    }

    /// Says what is in doubt about this input, if the statement does not clearly allow it.
    pub fn open_point_of(&self, input: &str) -> Result<Option<String>> {
        Ok(self.ask(&["reading", input], Some(input))?.pop())
    }

    pub fn check(
        &self,
        interpretation: Interpretation,
        input: &str,
        answer: &str,
    ) -> Result<Opinion> {
        let reply = self.ask(
            &["check", interpretation.word(), input, answer],
            Some(input),
        )?;
        Ok(match &reply[..] {
            [] => Opinion::HasNoChecker,
            [_] => Opinion::Accepts,
            [_, reason, ..] => Opinion::Rejects(reason.clone()),
        })
    }

    /// Each bound that a generated input breaks, or that no sample or largest input reaches.
    pub fn faults_of_the_bounds<'a>(
        &self,
        samples: impl Iterator<Item = &'a str>,
    ) -> Result<Vec<String>> {
        self.ask(&["bounds"].into_iter().chain(samples).collect_vec(), None)
    }

    /// Inputs of growing size, each with its size. They have no answers.
    pub fn sized(&self) -> Result<Vec<(u64, String)>> {
        let mut inputs = Vec::new();
        for size in self.ask(&["sizes"], None)? {
            let input = self.ask(&["sized", &size], None)?.concat();
            inputs.push((size.parse().context("a size is not a number")?, input));
        }
        Ok(inputs)
    }

    /// One of a seed's random inputs. `simpler` starts from the input that was last drawn.
    pub fn random(
        &self,
        interpretation: Interpretation,
        seed: u64,
        index: usize,
    ) -> Result<String> {
        let request = [
            "draw",
            interpretation.word(),
            &seed.to_string(),
            &index.to_string(),
        ];
        Ok(self.ask(&request, None)?.concat())
    }

    /// The next input to try, given whether the last one still failed.
    pub fn simpler(
        &self,
        interpretation: Interpretation,
        last_failed: bool,
    ) -> Result<Option<String>> {
        let last = if last_failed { "failed" } else { "passed" };
        Ok(self
            .ask(&["next", interpretation.word(), last], None)?
            .pop())
    }

    /// The answer of the oracle's brute force.
    pub fn answer(&self, input: &str) -> Result<String> {
        Ok(self.ask(&["answer", input], Some(input))?.concat())
    }
}

fn largest_in(folder: &Path) -> anyhow::Result<Vec<Case>> {
    let mut cases = Vec::new();
    for pair in samples::whole_pairs(folder)? {
        // These files are the oracle's own, and need no cleaning.
        let input = fs::read_to_string(pair.input)?;
        let expected = Expected::Output(fs::read_to_string(pair.output)?);
        let name = format!("largest/{}", pair.name);
        cases.push(Case::new(name, Kind::Largest, input, expected));
    }
    Ok(cases)
}

impl Drop for Oracle {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

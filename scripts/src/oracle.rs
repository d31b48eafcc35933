//! Consults a problem's oracle for largest inputs, random inputs and its checker.
//! The other end is `kit/src/serve.rs`.

use crate::cases::{self, Case};
use crate::{problem::Problem, process::Feed, report, store::Store, workspace::Workspace};
use anyhow::{Context, Result, ensure};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::{ffi::OsStr, fs, path::PathBuf};

pub struct Oracle<'a> {
    store: &'a Store,
    binary: PathBuf,
    pub has_checker: bool,
}

impl<'a> Oracle<'a> {
    pub fn build(workspace: &'a Workspace, problem: &Problem) -> Result<Option<Self>> {
        let Some(example) = problem.example("oracle") else {
            return Ok(None);
        };
        let binary = workspace.build(&problem.name, &["--example", example])?;
        let mut oracle = Oracle {
            store: &workspace.store,
            binary,
            has_checker: false,
        };
        oracle.has_checker = oracle.ask(&["has-checker".as_ref()])? == "true";
        Ok(Some(oracle))
    }

    fn ask(&self, arguments: &[&OsStr]) -> Result<String> {
        let output = Command::new(&self.binary)
            .env("RUST_BACKTRACE", "0")
            .args(arguments)
            .output()?;
        let message = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "the oracle failed: {}",
            message.trim()
        );
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// Each largest input twice: from a file and from a pipe.
    pub fn largest(&self) -> Result<Vec<Case>> {
        let key = (&self.binary, fs::metadata(&self.binary)?.modified()?);
        let folder = self.store.cached(key, |folder| {
            let _progress = report::spinner("generating the largest inputs".into());
            self.ask(&["largest".as_ref(), folder.as_ref()])?;
            ensure!(
                fs::read_dir(folder)?.count() > 0,
                "the oracle gives no largest input"
            );
            Ok(())
        })?;
        let both_ways = |case: Case| {
            [(Feed::File, "file"), (Feed::Pipe, "pipe")].map(|(feed, how)| Case {
                name: format!("{} ({how})", case.name),
                feed,
                largest: true,
                ..case.clone()
            })
        };
        Ok(cases::in_folder(&folder, "largest/")?
            .into_iter()
            .flat_map(both_ways)
            .collect())
    }

    /// What the checker finds wrong with an answer, if anything.
    pub fn check(&self, input: &str, answer: &str) -> Result<Option<String>> {
        let folder = self.store.scratch()?;
        let files = ["input", "answer"].map(|name| folder.path().join(name));
        fs::write(&files[0], input)?;
        fs::write(&files[1], answer)?;
        let fault = self.ask(&["check".as_ref(), files[0].as_ref(), files[1].as_ref()])?;
        Ok((!fault.is_empty()).then_some(fault))
    }

    /// Offers random cases to `passes`. After a failure it offers simpler forms of that case,
    /// so the last one that fails is the smallest.
    pub fn random(
        &self,
        count: u32,
        seed: u64,
        mut passes: impl FnMut(Case) -> Result<bool>,
    ) -> Result<()> {
        let folder = self.store.scratch()?;
        let stem = folder.path().join("random");
        let mut child = Command::new(&self.binary)
            .args(["random", &count.to_string(), &seed.to_string()])
            .arg(&stem)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (mut replies, offers) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .context("no pipes")?;
        for offer in BufReader::new(offers).lines() {
            // Any other line is a brute force's own debugging output.
            if offer? == "ready" {
                let passed = passes(Case::read("random".into(), &stem.with_extension("in"))?)?;
                writeln!(replies, "{}", if passed { "pass" } else { "fail" })?;
            }
        }
        ensure!(child.wait()?.success(), "the oracle failed");
        Ok(())
    }
}

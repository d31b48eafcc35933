//! A problem, as its manifest describes it.

use crate::process::Feed;
use crate::site::Site;
use anyhow::{Context, Result};
use cargo_metadata::Package;
use serde::Deserialize;
use std::{fs, path::PathBuf, time::Duration};

/// The table `[package.metadata.problem]`. Keys that are not listed here are left alone.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Facts {
    pub title: String,
    pub link: String,
    pub judge: Site,
    pub contest: String,
    pub number: Option<u32>,
    pub technique: String,
    pub time_ms: u64,
    pub memory_kb: u64,
    pub pipe_memory_kb: Option<u64>,
    pub stated_memory_kb: Option<u64>,
}

pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub facts: Facts,
    pub package: Package,
}

impl Problem {
    pub fn from_package(package: &Package) -> Result<Problem> {
        let manifest = &package.manifest_path;
        let table = (package.metadata.get("problem"))
            .with_context(|| format!("{manifest} has no [package.metadata.problem]"))?;
        Ok(Problem {
            name: package.name.to_string(),
            folder: manifest.parent().context("a manifest has a folder")?.into(),
            facts: Facts::deserialize(table).with_context(|| format!("in {manifest}"))?,
            package: package.clone(),
        })
    }

    pub fn source(&self) -> Result<String> {
        let path = self.folder.join("src/main.rs");
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
    }

    /// The name of the example that plays this role: `oracle` or `picture`.
    pub fn example(&self, role: &str) -> Option<&str> {
        let mut examples = self.package.targets.iter().filter(|t| t.is_example());
        Some(&examples.find(|target| target.name.ends_with(role))?.name)
    }

    pub fn time_budget(&self) -> Duration {
        Duration::from_millis(self.facts.time_ms)
    }

    pub fn memory_budget_kb(&self, feed: Feed) -> u64 {
        match (feed, self.facts.pipe_memory_kb) {
            (Feed::Pipe, Some(budget)) => budget,
            _ => self.facts.memory_kb,
        }
    }

    pub fn resident_cap_kb(&self) -> Option<u64> {
        let stated = self.facts.stated_memory_kb.unwrap_or(self.facts.memory_kb);
        self.facts.judge.resident_cap_kb(stated)
    }
}

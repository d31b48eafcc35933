//! A problem, as its manifest describes it.

use super::{case::Feed, site::Site};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::{path::PathBuf, time::Duration};

/// Where a statement publishes no limit.
pub const ASSUMED_TIME_MS: u64 = 2000;
pub const ASSUMED_MEMORY_KB: u64 = 256 << 10;

/// What `cargo metadata` says of a crate.
#[derive(Clone, Deserialize)]
pub struct Package {
    pub name: String,
    pub manifest_path: PathBuf,
    pub targets: Vec<Target>,
    pub dependencies: Vec<Dependency>,
    pub metadata: serde_json::Value,
}

#[derive(Clone, Deserialize)]
pub struct Target {
    pub name: String,
    pub kind: Vec<String>,
}

#[derive(Clone, Deserialize)]
pub struct Dependency {
    pub name: String,
}

/// The table `[package.metadata.problem]`.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Facts {
    pub title: String,
    pub link: String,
    judge: String,
    pub contest: String,
    pub number: Option<u32>,
    pub technique: String,
    pub time_ms: u64,
    pub memory_kb: u64,
    pub pipe_memory_kb: Option<u64>,
    pub stated_time_ms: Option<u64>,
    pub stated_memory_kb: Option<u64>,
    pub tolerance: Option<f64>,
    pub study: Option<u32>,
    pub starter: Option<String>,
}

const KEYS: &str = "title link judge contest number technique time-ms memory-kb pipe-memory-kb \
                    stated-time-ms stated-memory-kb tolerance study starter";

pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub site: &'static Site,
    pub facts: Facts,
    pub package: Package,
}

impl Package {
    /// A sentence for each key that means nothing to the runner.
    pub fn unknown_keys(&self) -> Vec<String> {
        let keys = self.metadata["problem"]
            .as_object()
            .into_iter()
            .flat_map(|table| table.keys());
        let remark = |key: &String| {
            let nearest = KEYS
                .split(' ')
                .min_by_key(|known| strsim::levenshtein(key, known))?;
            let manifest = self.manifest_path.display();
            (nearest != key).then(|| {
                format!(
                    "{manifest} has an unknown key `{key}`; the nearest known one is `{nearest}`"
                )
            })
        };
        keys.filter_map(remark).collect()
    }

    /// The name of the example that plays this role: `oracle` or `picture`.
    pub fn example(&self, role: &str) -> Option<&str> {
        let mut examples = self
            .targets
            .iter()
            .filter(|target| target.kind == ["example"]);
        Some(&examples.find(|target| target.name.ends_with(role))?.name)
    }
}

impl Problem {
    pub fn of(package: &Package) -> Result<Problem> {
        let read = || {
            let table = package.metadata.get("problem");
            let facts = Facts::deserialize(table.context("no [package.metadata.problem]")?)?;
            let given = table.is_some_and(|table| table.get("tolerance").is_some());
            ensure!(
                !given || facts.tolerance >= Some(0.0),
                "`tolerance` must be 0 or more"
            );
            Ok(Problem {
                name: package.name.clone(),
                folder: package.manifest_path.with_file_name(""),
                site: Site::named(&facts.judge)?,
                facts,
                package: package.clone(),
            })
        };
        read().with_context(|| format!("in {}", package.manifest_path.display()))
    }

    pub fn solution(&self) -> PathBuf {
        self.folder.join("src/main.rs")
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

    /// An assumed limit is never below the budget.
    pub fn time_limit(&self) -> Duration {
        let assumed = ASSUMED_TIME_MS.max(self.facts.time_ms);
        Duration::from_millis(self.facts.stated_time_ms.unwrap_or(assumed))
    }

    pub fn memory_limit_kb(&self) -> u64 {
        let assumed = ASSUMED_MEMORY_KB.max(self.facts.memory_kb);
        self.facts.stated_memory_kb.unwrap_or(assumed)
    }

    pub fn resident_cap_kb(&self) -> Option<u64> {
        let stated = self.facts.stated_memory_kb.unwrap_or(self.facts.memory_kb);
        self.site.resident_cap_kb.map(|cap| cap(stated))
    }
}

//! A problem, as its manifest describes it.

use crate::model::{comparison::Comparison, judge::Judge};
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use std::path::PathBuf;

/// What `cargo metadata` says of a crate.
#[derive(Clone, Default, Deserialize)]
pub struct Package {
    pub id: String,
    pub name: String,
    pub manifest_path: PathBuf,
    pub edition: String,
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
    /// The name that the manifest gives it, if that is not its own.
    pub rename: Option<String>,
    /// `dev` or `build`. A dependency of the solution itself has no kind.
    pub kind: Option<String>,
    /// Its folder, if it is not from a registry.
    pub path: Option<PathBuf>,
}

/// A cargo example that the runner uses. Its name ends with `oracle` or with `picture`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Example {
    Oracle,
    Picture,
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
    pub time_ms: Option<u64>,
    pub memory_kb: Option<u64>,
    pub pipe_memory_kb: Option<u64>,
    pub stated_time_ms: Option<u64>,
    pub stated_memory_kb: Option<u64>,
    pub assumed_script_time_ms: Option<u64>,
    pub tolerance: Option<f64>,
    #[serde(default)]
    pub ignore_case: bool,
    pub study: Option<u32>,
    /// What there is still to learn for an attempt that is accepted, but fails an extra case.
    pub lesson: Option<String>,
    pub starter: Option<String>,
    pub python_starter: Option<String>,
}

/// The optional keys that change what passes.
const KEYS_OF_THE_VERDICT: &[&str] = &[
    "stated-time-ms",
    "stated-memory-kb",
    "assumed-script-time-ms",
    "time-ms",
    "memory-kb",
    "pipe-memory-kb",
    "tolerance",
    "ignore-case",
];
const OTHER_KEYS: &[&str] = &[
    "title",
    "link",
    "judge",
    "contest",
    "number",
    "technique",
    "study",
    "lesson",
    "starter",
    "python-starter",
];

pub struct UnknownKey<'a> {
    pub key: &'a str,
    /// The known key that is most like it.
    pub nearest: &'static str,
    /// It is a misspelling of a key that changes what passes.
    pub changes_the_verdict: bool,
}

pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
    pub judge: &'static Judge,
    pub facts: Facts,
    pub package: Package,
}

impl Package {
    pub fn folder(&self) -> PathBuf {
        self.manifest_path.with_file_name("")
    }

    pub fn title(&self) -> Option<&str> {
        self.metadata["problem"]["title"].as_str()
    }

    /// Each key of the manifest that the runner does not know.
    pub fn unknown_keys(&self) -> Vec<UnknownKey<'_>> {
        let mut unknown = Vec::new();
        for (key, _) in self.metadata["problem"].as_object().into_iter().flatten() {
            let spelling = key.to_lowercase().replace('_', "-");
            let distance = |known: &&str| strsim::damerau_levenshtein(&spelling, known);
            let all = KEYS_OF_THE_VERDICT.iter().chain(OTHER_KEYS).copied();
            if let Some(nearest) = all.min_by_key(distance).filter(|known| known != key) {
                let is_a_slip =
                    distance(&nearest) <= 3 || nearest.starts_with(&format!("{spelling}-"));
                let changes_the_verdict = is_a_slip && KEYS_OF_THE_VERDICT.contains(&nearest);
                unknown.push(UnknownKey {
                    key,
                    nearest,
                    changes_the_verdict,
                });
            }
        }
        unknown
    }

    /// The name of the example that plays this role.
    pub fn example(&self, role: Example) -> Option<&str> {
        let end = match role {
            Example::Oracle => "oracle",
            Example::Picture => "picture",
        };
        let plays_it = |target: &&Target| target.kind == ["example"] && target.name.ends_with(end);
        Some(&self.targets.iter().find(plays_it)?.name)
    }
}

impl Problem {
    pub fn of(package: &Package) -> Result<Problem> {
        Problem::read(package).with_context(|| format!("in {}", package.manifest_path.display()))
    }

    fn read(package: &Package) -> Result<Problem> {
        let table = package.metadata.get("problem");
        let table =
            table.context("it is not a problem, because it has no [package.metadata.problem]")?;
        let facts = Facts::deserialize(table)?;
        // Cargo passes on `nan` as null.
        if table.get("tolerance").is_some() {
            ensure!(
                facts.tolerance >= Some(0.0),
                "`tolerance` must be 0 or more"
            );
        }
        Ok(Problem {
            name: package.name.clone(),
            folder: package.folder(),
            judge: Judge::named(&facts.judge)?,
            facts,
            package: package.clone(),
        })
    }

    /// Fails if this manifest would give wrong verdicts.
    pub fn check_for_judging(&self) -> Result<()> {
        let manifest = self.package.manifest_path.display();
        if let Some(tolerance @ 1.0..) = self.facts.tolerance {
            bail!(
                "{manifest} has a tolerance of {tolerance}, so wrong numbers would pass. \
                 Did you mean 1e-6?"
            );
        }
        let mut unknown = self.package.unknown_keys().into_iter();
        if let Some(UnknownKey { key, nearest, .. }) = unknown.find(|it| it.changes_the_verdict) {
            bail!("{manifest} has `{key}`, which would be ignored. Write `{nearest}`");
        }
        Ok(())
    }

    pub fn solution(&self) -> PathBuf {
        self.folder.join("src/main.rs")
    }

    pub fn has(&self, role: Example) -> bool {
        self.package.example(role).is_some()
    }

    /// Whether this is one of the repository's own problems. Only those are in the study order.
    pub fn is_in_the_course(&self) -> bool {
        self.facts.study.is_some()
    }

    pub fn page(&self) -> PathBuf {
        self.folder.join("README.md")
    }

    pub fn comparison(&self) -> Comparison {
        Comparison {
            spacing: self.judge.spacing,
            tolerance: self.facts.tolerance,
            ignore_case: self.facts.ignore_case,
        }
    }
}

//! Finds the pairs of an input and its expected output in a folder.

use crate::{process::Feed, text};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::{fs, path::Path};

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: String,
    pub expected: String,
    pub feed: Feed,
    /// One of the oracle's largest inputs, whose time only the benchmark holds to the budget.
    pub largest: bool,
}

impl Case {
    /// Reads an `.in` file and the `.out` beside it.
    pub fn read(name: String, input: &Path) -> Result<Case> {
        Ok(Case {
            name,
            input: text::without_leading_blank_lines(&text::read(input)?).to_owned(),
            expected: text::read(&input.with_extension("out"))?,
            feed: Feed::File,
            largest: false,
        })
    }
}

/// Every pair in the folder, by name but with those called `example…` first.
pub fn in_folder(folder: &Path, label: &str) -> Result<Vec<Case>> {
    let none = || {
        format!(
            "no samples in {}: add <name>.in and <name>.out",
            folder.display()
        )
    };
    let mut cases = Vec::new();
    for entry in fs::read_dir(folder).with_context(none)? {
        let path = entry?.path();
        let twin = match path.extension().and_then(|extension| extension.to_str()) {
            Some("in") => "out",
            Some("out") => "in",
            _ => continue,
        };
        let paired = path.with_extension(twin).exists();
        ensure!(paired, "{} has no .{twin} beside it", path.display());
        if twin == "out" {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            cases.push(Case::read(format!("{label}{stem}"), &path)?);
        }
    }
    ensure!(!cases.is_empty(), none());
    let order = |case: &Case| (!case.name.starts_with("example"), case.name.clone());
    Ok(cases.into_iter().sorted_by_key(order).collect())
}

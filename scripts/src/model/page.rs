//! What the runner reads from a problem's prose: its page's hints, and its approaches' verdicts.

use super::{problem::Problem, samples, text};
use anyhow::{Context, Result};
use std::path::PathBuf;

/// The text of each `<details><summary>Hint …</summary>` of the page.
pub fn hints(problem: &Problem) -> Result<Vec<String>> {
    let page = text::read(&problem.folder.join("README.md"))?;
    let hint = |fold: &str| {
        let (_, body) = fold.split_once("</summary>")?;
        Some(body.split("</details>").next()?.trim().to_owned())
    };
    Ok(page
        .split("<summary>Hint")
        .skip(1)
        .filter_map(hint)
        .collect())
}

/// A program in a crate's `approaches/`.
pub struct Approach {
    pub file: PathBuf,
    /// A verdict, which `AC` may follow with `, over the budget`.
    pub declared: String,
}

pub fn approaches(problem: &Problem) -> Result<Vec<Approach>> {
    let read = |file: PathBuf| {
        let source = text::read(&file)?;
        let declared = source
            .lines()
            .find_map(|line| line.strip_prefix("//! Verdict:"));
        let declared =
            declared.with_context(|| format!("{} has no line `//! Verdict: …`", file.display()))?;
        Ok(Approach {
            declared: declared.trim().trim_end_matches('.').into(),
            file,
        })
    };
    let files = samples::files_in(&problem.folder.join("approaches"))?.into_iter();
    files
        .filter(|file| file.extension().is_some_and(|extension| extension == "rs"))
        .map(read)
        .collect()
}

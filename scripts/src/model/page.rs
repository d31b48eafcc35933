//! What the runner reads from a problem's prose: its statement, its hints and its approaches'
//! verdicts.

use super::{problem::Problem, samples, text, verdict::Declared};
use anyhow::{Context, Result};
use std::path::PathBuf;

/// The text of each `<details><summary>Hint …</summary>` of the page.
pub fn hints(problem: &Problem) -> Result<Vec<String>> {
    let page = text::read(&problem.page())?;
    let hint = |fold: &str| {
        let (_, body) = fold.split_once("</summary>")?;
        Some(body.split("</details>").next()?.trim().to_owned())
    };
    let folds = page.split("<summary>Hint").skip(1);
    Ok(folds.filter_map(hint).collect())
}

pub fn has_hints(problem: &Problem) -> bool {
    hints(problem).is_ok_and(|hints| !hints.is_empty())
}

/// The Markdown under a page's heading `## Statement`.
#[derive(Default)]
pub struct Statement {
    pub story: String,
    /// The input, the output and the limits. This starts at the item `- **Input`.
    pub formats: String,
}

/// Returns nothing if the problem has no page, or if its page has no statement.
pub fn statement(problem: &Problem) -> Result<Option<Statement>> {
    if !problem.page().exists() {
        return Ok(None);
    }
    let page = text::read(&problem.page())?;
    let mut sections = page.split("\n## ");
    let found = sections.find_map(|section| section.strip_prefix("Statement\n"));
    Ok(found.map(|text| {
        let (story, formats) = text.split_at(text.find("\n- **Input").unwrap_or(text.len()));
        Statement {
            story: story.into(),
            formats: formats.into(),
        }
    }))
}

/// A program in a crate's `approaches/`.
pub struct Approach {
    pub file: PathBuf,
    pub declared: Declared,
}

pub fn approaches(problem: &Problem) -> Result<Vec<Approach>> {
    let mut approaches = Vec::new();
    for file in samples::files_under(&problem.folder.join("approaches"), 0)? {
        if file.extension() != Some("rs".as_ref()) {
            continue;
        }
        let source = text::read(&file)?;
        let name = file.display();
        let mut lines = source.lines();
        let line = lines.find_map(|line| line.strip_prefix("//! Verdict:"));
        let line = line.with_context(|| format!("{name} has no line `//! Verdict: …`"))?;
        let words = line.trim().trim_end_matches('.');
        let declared = Declared::parse(words);
        let declared =
            declared.with_context(|| format!("{name} declares an unknown verdict: {words}"))?;
        approaches.push(Approach { file, declared });
    }
    Ok(approaches)
}

//! What `statement` prints.

use super::prose;
use super::terminal::{self, BOLD, plain};
use crate::model::{case::Case, page::Statement, problem::Problem};
use itertools::Itertools;

/// The title, the link, and the statement if the problem has a page.
pub fn in_words(problem: &Problem, statement: Option<&Statement>) -> String {
    let facts = &problem.facts;
    let heading = format!(
        "{BOLD}{}{BOLD:#}\n{}",
        plain(&facts.title),
        plain(&facts.link)
    );
    let mut parts = vec![heading.trim_end().to_owned()];
    match statement {
        Some(Statement { story, formats }) => parts.extend([wrapped(story), wrapped(formats)]),
        None => parts.push("This problem has no page that tells its statement.".into()),
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

/// A page's Markdown as plain text, in lines that fit the terminal.
pub fn wrapped(markdown: &str) -> String {
    let width = terminal::columns().unwrap_or(80).min(100);
    terminal::wrapped(&prose::plain_text(markdown), Some(width))
}

/// A sample, whole and with no margin, so that it can be copied.
pub fn example(sample: Option<&Case>) -> String {
    let Some(sample) = sample else {
        return "\nThis problem has no sample.\n".into();
    };
    let shown = |text: &str| text.lines().map(plain).join("\n");
    let input = shown(&sample.input);
    let output = shown(sample.expected_output().unwrap_or_default());
    format!("\nOn this input\n\n{input}\n\nyour program must print\n\n{output}\n")
}

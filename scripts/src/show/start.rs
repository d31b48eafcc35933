//! What `practice` shows before the student has written anything.

use super::terminal::{self, BOLD};
use super::{excerpt, round::ROWS_BELOW, task, words};
use crate::model::{case::Case, page::Statement, problem::Problem};
use itertools::Itertools;
use std::path::Path;

/// The most lines that the example may take if the screen is tall enough.
const FULL_EXAMPLE: usize = 40;
/// The most lines that it may take on a shorter screen. Each is tried in turn.
const SHORT_EXAMPLES: [usize; 2] = [7, 3];

pub struct Start<'a> {
    pub problem: &'a Problem,
    /// The name to give to a command.
    pub short_name: &'a str,
    /// From the problem's page. This is empty if there is no page.
    pub statement: Statement,
    pub example: Case,
    pub file: &'a Path,
}

impl Start<'_> {
    /// The task, an example, and the file to edit. If the terminal is too short for all that, the
    /// story is cut first, then the example, and the formats last.
    pub fn screen(&self) -> String {
        let story = task::wrapped(&self.statement.story);
        let formats = task::wrapped(&self.statement.formats);
        let rows = terminal::rows().saturating_sub(ROWS_BELOW);
        let fits = |screen: &str| terminal::columns().is_none() || terminal::height(screen) <= rows;
        let whole = self.with(&story, &formats, &self.example(FULL_EXAMPLE));
        if fits(&whole) {
            return whole;
        }
        let mut screens = Vec::new();
        let examples = SHORT_EXAMPLES.map(|room| self.example(room));
        for example in examples.iter().map(String::as_str).chain([""]) {
            for story in starts_of(&story) {
                screens.push(self.with(&story, &formats, example));
            }
        }
        for formats in starts_of(&formats) {
            screens.push(self.with("", &formats, ""));
        }
        let fitting = screens.into_iter().find(|screen| fits(screen));
        fitting.unwrap_or_else(|| self.with("", "", ""))
    }

    fn with(&self, story: &str, formats: &str, example: &str) -> String {
        let title = terminal::plain(&self.problem.facts.title);
        let title = format!("{BOLD}{title}{BOLD:#}");
        let task = [&title, story, formats];
        let mut parts = vec![task.iter().filter(|part| !part.is_empty()).join("\n")];
        if !example.is_empty() {
            parts.push(example.into());
        }
        parts.push(format!(
            "Write your solution in {}\n{}",
            terminal::path(self.file),
            words::for_the_whole_task(self.short_name)
        ));
        parts.join("\n\n")
    }

    /// The input and the output, side by side.
    fn example(&self, room: usize) -> String {
        let output = self.example.expected_output().unwrap_or_default();
        let input = format!(
            "On this input\n{}",
            excerpt::of_data(&self.example.input, room)
        );
        let output = format!(
            "your program must print\n{}",
            excerpt::of_data(output, room)
        );
        let width = input.lines().map(|line| line.chars().count()).max();
        let width = width.unwrap_or(0);
        let mut rows = input.lines().zip_longest(output.lines()).map(|pair| {
            let (left, right) = pair.or_default();
            format!("  {left:width$}    {right}").trim_end().to_owned()
        });
        rows.join("\n")
    }
}

/// A text, and then shorter and shorter starts of it. Each start ends with a sentence.
fn starts_of(text: &str) -> Vec<String> {
    let mut starts = vec![text.to_owned()];
    for (end, _) in text.rmatch_indices([' ', '\n']) {
        if text[..end].ends_with(['.', '?']) {
            starts.push(format!("{} …", &text[..end]));
        }
    }
    starts.push(String::new());
    starts
}

//! What `practice` shows before the student has written anything.

use super::terminal::{self, BOLD};
use super::{excerpt, prose, round::ROWS_BELOW};
use crate::model::{case::Case, problem::Problem};
use itertools::Itertools;
use std::path::Path;

/// The most lines that the example may take, in a short form and in full.
const SHORT_EXAMPLE: usize = 7;
const FULL_EXAMPLE: usize = 40;

pub struct Start<'a> {
    pub problem: &'a Problem,
    /// From the problem's page, if it has one.
    pub statement: Option<String>,
    pub example: Case,
    pub file: &'a Path,
}

impl Start<'_> {
    /// The task, an example, and the file to edit. If the terminal is too short for all that, the
    /// example and the statement lose their ends.
    pub fn screen(&self) -> String {
        let width = terminal::columns().unwrap_or(80).min(100);
        let statement = prose::plain_text(self.statement.as_deref().unwrap_or_default());
        let statement = terminal::wrapped(&statement, Some(width));
        let rows = terminal::rows().saturating_sub(ROWS_BELOW);
        let fits = |screen: &str| terminal::columns().is_none() || terminal::height(screen) <= rows;
        let whole = self.with(&statement, FULL_EXAMPLE);
        if fits(&whole) {
            return whole;
        }
        let lines = statement.lines().collect_vec();
        let ends_a_sentence = |count: &usize| lines[count - 1].ends_with(['.', '?']);
        let shortened = |count: usize| {
            let dots = if count < lines.len() { "\n…" } else { "" };
            self.with(&(lines[..count].join("\n") + dots), SHORT_EXAMPLE)
        };
        let mut screens = (1..=lines.len())
            .rev()
            .filter(ends_a_sentence)
            .map(shortened);
        screens.find(|screen| fits(screen)).unwrap_or(whole)
    }

    fn with(&self, statement: &str, example_room: usize) -> String {
        let facts = &self.problem.facts;
        let title = terminal::plain(&facts.title);
        let mut text = format!("{BOLD}{title}{BOLD:#}\n{statement}")
            .trim_end()
            .to_owned();
        text += &format!("\n\n{}\n\n", self.example(example_room));
        text += &format!("Write your solution in {}", terminal::path(self.file));
        let page = match self.statement {
            Some(_) => terminal::path(&self.problem.page()),
            None => terminal::plain(&facts.link),
        };
        if !page.is_empty() {
            text += &format!("\nThe whole statement is in {page}");
        }
        text
    }

    /// The input and the output, side by side.
    fn example(&self, room: usize) -> String {
        let output = self.example.expected.as_deref().unwrap_or_default();
        let input = format!(
            "On this input\n{}",
            excerpt::start_of_data(&self.example.input, room)
        );
        let output = format!(
            "your program must print\n{}",
            excerpt::start_of_data(output, room)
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

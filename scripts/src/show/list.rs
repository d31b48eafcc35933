//! The table that `list` prints.

use super::terminal::{self, BOLD, GREEN, plain};
use super::{limits, units::kb, words};
use crate::compile::workspace::Workspace;
use crate::model::budget::Budget;
use crate::model::problem::Problem;
use console::measure_text_width;

pub struct Entry<'a> {
    pub problem: &'a Problem,
    pub is_solved: bool,
}

impl Entry<'_> {
    /// Finding the technique is a part of the problem, so the list does not give it away.
    fn technique(&self) -> String {
        if self.problem.is_in_the_course() && !self.is_solved {
            return "?".into();
        }
        plain(&self.problem.facts.technique)
    }

    fn budgets(&self) -> String {
        let Some(budget) = Budget::of(self.problem) else {
            return "none".into();
        };
        let time = format!("{} ms", limits::solutions_time_ms(self.problem));
        match budget.memory_kb {
            Some(memory) => format!("{time}, {}", kb(memory)),
            None => time,
        }
    }
}

pub fn table(entries: &[Entry]) -> String {
    let widest = |text: &dyn Fn(&Entry) -> String| {
        let widths = entries.iter().map(|it| measure_text_width(&text(it)));
        widths.fold("technique".len(), usize::max)
    };
    let names = widest(&|entry| entry.problem.name.clone());
    let figures = widest(&|entry| entry.budgets());
    let columns = terminal::columns().unwrap_or(80);
    let room = columns.saturating_sub(names + figures + "   solved".len());
    let techniques = widest(&|entry| entry.technique()).min(room.max(1));
    let row = |name: &str, technique: &str, budgets: &str| {
        let technique = terminal::cut(technique, techniques);
        format!("{name:names$} {technique:techniques$} {budgets:figures$}")
    };
    let header = row("problem", "technique", "budgets");
    let mut text = format!("{BOLD}{}{BOLD:#}", header.trim_end());
    for entry in entries {
        let mut line = row(&entry.problem.name, &entry.technique(), &entry.budgets());
        if entry.is_solved {
            line += &format!(" {GREEN}solved{GREEN:#}");
        }
        text += &format!("\n{}", line.trim_end());
    }
    text
}

/// This is empty if no problem has a place in the study order.
pub fn progress(workspace: &Workspace, entries: &[Entry], next: Option<&Problem>) -> String {
    let course = entries
        .iter()
        .filter(|entry| entry.problem.is_in_the_course());
    let solved = course.clone().filter(|entry| entry.is_solved).count();
    match course.count() {
        0 => String::new(),
        all => format!(
            "\nYou have solved {solved} of {all}. Solving a problem shows its technique.\n{}",
            words::what_is_next(workspace, next)
        ),
    }
}

//! One round of `practice`, on one screen, with its verdict at the top.

use super::failure::{self, FULL_ROOM};
use super::terminal::{self, INDENT};
use super::words::{self, verdict_line};
use crate::judging::{report::Report, request::Request};
use crate::model::{problem::Problem, verdict::Verdict};

/// The rows kept free below the round: two for the "Watching" line, and one for the cursor.
pub(super) const ROWS_BELOW: usize = 3;

pub struct Round<'a> {
    pub request: &'a Request<'a>,
    pub report: &'a Report,
    /// Its notes, warnings and skips.
    pub remarks: &'a [String],
    pub has_hints: bool,
    /// Once it has passed: how our solution does on the same cases, and what to study next.
    pub ours: Option<Report>,
    pub next: Option<Problem>,
}

impl Round<'_> {
    /// Shortens the details until the round fits the screen. If that fails, drops their last rows.
    pub fn screen(&self) -> String {
        let rows = terminal::rows().saturating_sub(ROWS_BELOW).max(5);
        let last_lines = match self.report.verdict() {
            Verdict::Accepted => self.what_is_next(),
            _ => self.where_to_turn(),
        };
        let last_lines = last_lines.join("\n");
        let rows = rows.saturating_sub(terminal::height(&last_lines));
        let with_room = |room| self.with_room(room);
        let screens = (1..=FULL_ROOM).rev().map(with_room);
        let mut fitting = screens.filter(|screen| terminal::height(screen) <= rows);
        let mut screen = fitting.next().unwrap_or_else(|| with_room(1));
        while terminal::height(&screen) > rows {
            screen.truncate(screen.rfind('\n').unwrap_or(0));
        }
        format!("{screen}\n{last_lines}")
    }

    fn with_room(&self, room: usize) -> String {
        let mut parts = vec![words::heading(self.request)];
        match &self.report.first_failure {
            Some(first) => {
                parts.push(failure::describe(self.request, first, room));
                // A failure matters more than any remark.
                parts.extend(self.remarks.iter().take(room / 4).cloned());
            }
            None => {
                parts.extend(self.figures());
                parts.extend(self.remarks.iter().take(room).cloned());
            }
        }
        parts.join("\n")
    }

    fn where_to_turn(&self) -> Vec<String> {
        let name = self.request.workspace.short_name(self.request.problem);
        let mut lines = vec![words::for_the_whole_task(name)];
        if self.has_hints {
            lines.push(words::for_a_hint(name));
        }
        lines
    }

    fn figures(&self) -> Vec<String> {
        let cases = self.report.counts.cases();
        let solved = match self.report.verdict() {
            Verdict::Accepted => format!("Solved, on {cases} cases."),
            _ => format!("Nothing failed on {cases} cases, but not all could be checked."),
        };
        let mut lines = vec![
            verdict_line(self.report.verdict(), &solved),
            format!("{INDENT}yours {}", words::worst(self.report.worst)),
        ];
        if let Some(ours) = &self.ours {
            // Both rows show the same kind of memory, so that they can be compared.
            let mut worst = ours.worst;
            worst.working_kb = self.report.worst.working_kb.and(worst.working_kb);
            lines.push(format!("{INDENT}ours  {}", words::worst(worst)));
        }
        lines
    }

    fn what_is_next(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if self.ours.is_some() {
            let solution = self.request.problem.solution();
            lines.push(format!("Our solution is {}", terminal::path(&solution)));
        }
        lines.push(words::what_is_next(
            self.request.workspace,
            self.next.as_ref(),
        ));
        lines
    }
}

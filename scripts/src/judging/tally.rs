//! Counts results, and decides which of them fail a run.

use crate::model::case::{Case, Kind};
use crate::model::outcome::{Author, CompileError, Outcome, Worst};
use crate::run::process::{GivenUp, wait_if_interrupted};
use crate::show::{report, terminal};
use anyhow::Result;
use std::collections::HashSet;

#[derive(Default)]
pub struct Tally {
    /// A compiler's warning, a skip and a figure that is not measured then fail too.
    strict: bool,
    /// A quiet tally names no case that passes, and holds its other lines back.
    quiet: bool,
    held: Vec<String>,
    pub passed: usize,
    pub failed: usize,
    skipped: usize,
    unproved: usize,
    /// The kinds of excess over the budget that have been noted, as their verdicts.
    pub over_budget: HashSet<&'static str>,
    /// Its verdict, and a line on it.
    pub first_failure: Option<(&'static str, String)>,
    pub worst: Worst,
}

impl Tally {
    pub fn new(strict: bool, quiet: bool) -> Tally {
        Tally {
            strict,
            quiet,
            ..Tally::default()
        }
    }

    pub fn say(&mut self, text: String) {
        wait_if_interrupted();
        if self.quiet {
            self.held.push(text)
        } else {
            terminal::say(&text)
        }
    }

    pub fn take_held(&mut self) -> String {
        self.held
            .drain(..)
            .filter(|text| !text.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn release(&mut self) {
        terminal::say(&self.take_held());
    }

    /// A line that only a full report has.
    pub fn mention(&mut self, verdict: &str, text: &str) {
        if !self.quiet {
            self.say(report::line(verdict, text));
        }
    }

    pub fn pass(&mut self, text: &str) {
        self.passed += 1;
        self.mention("AC", text);
    }

    pub fn fail(&mut self, verdict: &'static str, text: &str) {
        self.failed += 1;
        self.first_failure.get_or_insert((verdict, text.into()));
        if self.may_speak() {
            self.say(report::line(verdict, text));
        }
    }

    /// One fault fails many cases, so only the first few get details.
    pub fn may_detail(&self) -> bool {
        self.failed <= if self.quiet { 1 } else { 3 }
    }

    fn may_speak(&self) -> bool {
        !self.quiet || self.may_detail()
    }

    pub fn skip(&mut self, text: &str) {
        if self.strict {
            return self.fail("FAIL", &format!("--strict cannot skip {text}"));
        }
        self.skipped += 1;
        self.say(report::line("skipped", text));
    }

    pub fn warnings(&mut self, warnings: &str) {
        if self.strict && !warnings.is_empty() {
            self.fail("CE", "--strict allows no warning");
        }
        self.say(report::excerpt(
            warnings,
            if self.quiet && !self.strict { 2 } else { 40 },
        ));
    }

    /// Counts as a failure whatever keeps a program from being judged, unless it was given up.
    pub fn guard(&mut self, work: impl FnOnce(&mut Tally) -> Result<()>) -> Result<()> {
        let error = match work(self) {
            Err(error) if !error.is::<GivenUp>() => error,
            done => return done,
        };
        let message = format!("{error:#}");
        let (first, rest) = message.split_once('\n').unwrap_or((&message, ""));
        let (verdict, first, rest) = match error.downcast_ref() {
            Some(CompileError(message)) => ("CE", "it does not compile", &message[..]),
            None => ("FAIL", first, rest),
        };
        self.fail(verdict, first);
        self.say(report::excerpt(rest, 40));
        Ok(())
    }

    /// Random and malformed inputs are many, so they are named only when they fail.
    pub fn case(&mut self, case: &Case, outcome: &Outcome, author: Author) {
        self.worst.add(outcome);
        let (figures, named) = (
            report::figures(case, outcome),
            matches!(case.kind, Kind::Sample | Kind::Largest),
        );
        match &outcome.fault {
            Some(fault) if case.our_reading && author == Author::Attempt => {
                self.skip(&format!(
                    "{}: {}, which does not count",
                    report::case_name(case),
                    fault.verdict()
                ));
            }
            Some(fault) => {
                self.first_failure
                    .get_or_insert((fault.verdict(), report::case_name(case)));
                self.fail(fault.verdict(), &figures);
                if self.may_speak() {
                    self.say(report::excerpt(&report::cause(fault, outcome), 5));
                }
                if self.may_detail() {
                    self.say(report::details(case, outcome));
                }
            }
            None if outcome.unproved && self.strict => self.fail("FAIL", &figures),
            None => {
                *if outcome.unproved {
                    &mut self.unproved
                } else {
                    &mut self.passed
                } += 1;
                if named {
                    self.mention(if outcome.unproved { "AC?" } else { "AC" }, &figures);
                }
            }
        }
        for excess in &outcome.over_budget {
            if self.over_budget.insert(excess.verdict()) {
                let (name, cause) = (report::case_name(case), report::cause(excess, outcome));
                let label = if author == Author::Us {
                    "warning"
                } else {
                    "note"
                };
                self.say(report::line(
                    label,
                    &format!("{name} is over our budget: {cause}"),
                ));
            }
        }
    }

    pub fn verdict(&self) -> &'static str {
        let passing = if self.unproved > 0 { "AC?" } else { "AC" };
        self.first_failure
            .as_ref()
            .map_or(passing, |(verdict, _)| verdict)
    }

    pub fn cases(&self) -> usize {
        self.passed + self.failed + self.unproved
    }

    pub fn add(&mut self, other: &Tally) {
        self.passed += other.passed;
        self.failed += other.failed;
        self.skipped += other.skipped;
        self.unproved += other.unproved;
    }

    /// Prints the closing line, and tells whether all passed.
    pub fn close(mut self) -> bool {
        self.release();
        terminal::say(&report::total(
            self.passed,
            self.failed,
            self.skipped,
            self.unproved,
        ));
        self.failed == 0
    }
}

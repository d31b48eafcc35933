//! Puts the pipeline's events into words as they come.

use super::excerpt::{self, indented};
use super::failure::{self, FULL_ROOM};
use super::terminal::{self, INDENT, plain};
use super::words::{self, case_name, form_prefix, remark_line, verdict_line};
use crate::compile::bundle::Bundle;
use crate::judging::event::{Activity, CaseResult, Event, Failure, Note};
use crate::judging::pipeline::{INVESTIGATED, Request};
use crate::judging::{plan::Stage, report::Report, rules::Role, shrink::PATIENCE};
use crate::model::{case::Kind, outcome::WrongAnswer, verdict::Verdict};
use common::judge::Form;
use indicatif::ProgressBar;
use itertools::Itertools;
use std::{collections::HashSet, path::PathBuf};

/// Judges, and names each case as it ends.
pub fn in_full(request: &Request) -> Report {
    terminal::say(&words::heading(request));
    report(request, true).0
}

/// Judges, and prints nothing. Also returns the notes, warnings and skips.
pub fn quietly(request: &Request) -> (Report, Vec<String>) {
    report(request, false)
}

fn report(request: &Request, prints: bool) -> (Report, Vec<String>) {
    let mut reporter = Reporter {
        request,
        prints,
        remarks: Vec::new(),
        failures: 0,
        topics: HashSet::new(),
        progress: terminal::progress(String::new()),
    };
    let report = request.run(&mut |event| reporter.hear(event));
    (report, reporter.remarks)
}

struct Reporter<'a> {
    request: &'a Request<'a>,
    prints: bool,
    remarks: Vec<String>,
    failures: usize,
    /// What the notes so far were about. Each topic gets one note, however many cases show it.
    topics: HashSet<String>,
    progress: ProgressBar,
}

impl Reporter<'_> {
    fn hear(&mut self, event: Event) {
        match event {
            Event::Busy(activity) => {
                let (problem, activity) = (&self.request.problem.name, activity_words(activity));
                self.progress.set_message(format!("{problem}: {activity}"));
            }
            Event::Bundled(bundle) => {
                let room = if self.prints { FULL_ROOM } else { 2 };
                self.remark(indented(&excerpt::start_of(
                    &bundle.compiled.warnings,
                    room,
                )));
                for text in notes_on(bundle) {
                    self.remark(remark_line("note", &text));
                }
            }
            Event::Passed(result) => self.passed(result),
            Event::PassedStage {
                form,
                stage,
                cases,
                distinct,
            } => {
                let text = match (stage, form) {
                    (Stage::Random { seed, .. }, _) => {
                        format!("{cases} random inputs, seed {seed} ({distinct} distinct)")
                    }
                    // The native program meets each from a file and from a pipe.
                    (Stage::Malformed, Form::Source) => {
                        format!("{} malformed inputs refused", cases / 2)
                    }
                    (Stage::Malformed, Form::Node) => format!("{cases} malformed inputs refused"),
                    _ => return,
                };
                let text = format!("{}{text}", form_prefix(form));
                self.mention(&verdict_line(Verdict::Accepted, &text));
            }
            Event::Note(note) => self.note(note),
            Event::Skipped(gap) => self.remark(remark_line("skipped", &failure::gap(gap))),
            Event::Failed(failure) => {
                self.failures += 1;
                // A case that fails from a file and from a pipe shows its details once.
                let is_new = match failure {
                    Failure::Case(failed) => self.topics.insert(failed.result.case.name.clone()),
                    _ => true,
                };
                let room = if is_new && self.failures <= INVESTIGATED {
                    FULL_ROOM
                } else {
                    0
                };
                self.mention(&failure::describe(self.request, failure, room));
            }
        }
    }

    fn passed(&mut self, result: &CaseResult) {
        let (name, outcome) = (case_name(result), &result.outcome);
        if !matches!(result.case.kind, Kind::Random | Kind::Malformed) {
            self.mention(&words::case_line(result));
        }
        if outcome.unchecked {
            let text = "The answer was not checked, because this input has no .out file.";
            self.note_once("unchecked", "note", text);
        }
        for excess in &outcome.noted {
            let label = match self.request.submission.role {
                Role::Solution => "warning",
                _ => "note",
            };
            let text = format!(
                "{name} passes, but {}",
                words::excess_cause(excess, outcome)
            );
            self.note_once(&format!("{:?}", excess.figure), label, &text);
        }
    }

    fn note(&mut self, note: Note) {
        let text = match note {
            Note::MissedOurReading(CaseResult { case, outcome, .. }) => {
                let (name, trap) = (plain(&case.name), case.open_point.as_deref().unwrap_or(""));
                let text = format!(
                    "{name} gets {}, but your attempt does not have to pass it.\n\
                     {INDENT}The input has {trap}.\n\
                     {INDENT}The statement does not clearly allow such an input.",
                    outcome.verdict().code()
                );
                return self.note_once(trap, "note", &text);
            }
            Note::FollowsAnotherReading(result, mismatch) => {
                let reason = match mismatch {
                    WrongAnswer::Rejected(reason) => plain(&reason),
                    _ => "the answer is different".into(),
                };
                let text = format!(
                    "{} passes, but we read the statement differently:\n{INDENT}{reason}.",
                    plain(&result.case.name)
                );
                return self.note_once(&reason, "note", &text);
            }
            Note::StrayFiles(files) => strays(files),
            Note::FailsAllAlike => {
                "It fails every case in the same way, so no smaller input is sought.".into()
            }
            Note::GeneratorIgnoresItsSeed => {
                let text = "the generator ignores its seed, which is its first argument";
                return self.remark(remark_line("warning", text));
            }
        };
        self.remark(remark_line("note", &text));
    }

    fn note_once(&mut self, topic: &str, label: &str, text: &str) {
        if self.topics.insert(topic.into()) {
            self.remark(terminal::wrapped(&remark_line(label, text), Some(80)));
        }
    }

    /// Prints a line, unless the report is quiet.
    fn mention(&self, text: &str) {
        if self.prints {
            terminal::say(text);
        }
    }

    /// Prints a line as `mention` does, and keeps it for the caller.
    fn remark(&mut self, text: String) {
        self.mention(&text);
        if !text.is_empty() {
            self.remarks.push(text);
        }
    }
}

fn activity_words(activity: Activity) -> String {
    match activity {
        Activity::BuildingTheOracle => "building the brute force (up to 1 min, once)".into(),
        Activity::Compiling(Form::Source) => "compiling (a few seconds)".into(),
        Activity::Compiling(Form::Node) => "compiling for Node.js (a few seconds)".into(),
        Activity::MakingTheLargestInputs => "making the largest inputs (up to 1 min, once)".into(),
        Activity::Running(number, count, limit) => {
            format!("running case {number} of {count} (up to {limit:?} each)")
        }
        Activity::Shrinking => format!("looking for a smaller input (up to {PATIENCE:?})"),
    }
}

pub fn strays(files: &[PathBuf]) -> String {
    format!(
        "these files are in no pair of samples, so they are left out: {}",
        listed(files)
    )
}

/// What a bundle needs that its judge may not have. The note on other files comes first.
pub fn notes_on(bundle: &Bundle) -> Vec<String> {
    let (files, crates) = (
        listed(&bundle.compiled.other_files),
        bundle.unchecked_crates.join("`, `"),
    );
    let mut notes = Vec::new();
    if !files.is_empty() {
        notes.push(format!("a judge gets one file, and will not have {files}"));
    }
    if !crates.is_empty() {
        notes.push(format!("the judge's version of `{crates}` was not checked"));
    }
    notes
}

pub fn listed(files: &[PathBuf]) -> String {
    const MOST: usize = 20;
    let mut names = files
        .iter()
        .take(MOST)
        .map(|file| plain(&terminal::path(file)));
    let mut text = names.join(", ");
    if files.len() > MOST {
        text += &format!(" and {} more", files.len() - MOST);
    }
    text
}

//! Puts the pipeline's events into words as they come.

use super::excerpt::{self, indented};
use super::failure::{self, FULL_ROOM};
use super::terminal::{self, INDENT, plain};
use super::words::{self, case_name, form_prefix, remark_line, verdict_line};
use crate::judging::event::{Activity, Event, Judged, Note};
use crate::judging::pipeline::{INVESTIGATED, Judging};
use crate::judging::{plan::Stage, report::Report, rules::Role};
use crate::model::outcome::{Figure, Mismatch, Origin};
use crate::model::{case::Kind, verdict::Verdict};
use common::judge::Form;
use indicatif::ProgressBar;
use itertools::Itertools;
use std::path::PathBuf;

/// Judges, and names each case as it ends.
pub fn in_full(judging: &Judging) -> Report {
    let mut reporter = Reporter::new(judging, Detail::Full);
    judging.run(&mut |event| reporter.hear(event))
}

/// Judges, and prints nothing. Also returns the notes, warnings and skips.
pub fn quietly(judging: &Judging) -> (Report, Vec<String>) {
    let mut reporter = Reporter::new(judging, Detail::Quiet);
    let report = judging.run(&mut |event| reporter.hear(event));
    (report, reporter.held)
}

#[derive(PartialEq)]
enum Detail {
    Full,
    Quiet,
}

struct Reporter<'a> {
    judging: &'a Judging<'a>,
    detail: Detail,
    held: Vec<String>,
    failures: usize,
    /// Each is noted once, however many cases show it.
    excesses: Vec<Figure>,
    readings: Vec<String>,
    progress: ProgressBar,
}

impl<'a> Reporter<'a> {
    fn new(judging: &'a Judging, detail: Detail) -> Reporter<'a> {
        Reporter {
            judging,
            detail,
            held: Vec::new(),
            failures: 0,
            excesses: Vec::new(),
            readings: Vec::new(),
            progress: terminal::progress(String::new()),
        }
    }

    fn hear(&mut self, event: Event) {
        match event {
            Event::Started(rules) => self.mention(&words::heading(self.judging.problem, rules)),
            Event::Busy(activity) => {
                let (problem, activity) = (&self.judging.problem.name, activity_words(activity));
                self.progress.set_message(format!("{problem}: {activity}"));
            }
            Event::CompilerWarnings(warnings) => {
                let is_strict = self.judging.submission.options.strict;
                let is_brief = self.detail == Detail::Quiet && !is_strict;
                let room = if is_brief { 2 } else { FULL_ROOM };
                self.remark(indented(&excerpt::start_of(warnings, room)));
            }
            Event::Passed(judged) => self.passed(judged),
            Event::PassedStage { form, stage, cases } => {
                let text = match stage {
                    Stage::Random { seed, .. } => format!("{cases} random inputs, seed {seed}"),
                    _ => format!("{cases} malformed inputs refused"),
                };
                let text = format!("{}{text}", form_prefix(form));
                self.mention(&verdict_line(Verdict::Accepted, &text));
            }
            Event::Note(note) => self.note(note),
            Event::Skipped(gap) => self.remark(remark_line("skipped", &failure::gap(gap))),
            Event::Failed(failure) => {
                self.failures += 1;
                let room = if self.failures <= INVESTIGATED {
                    FULL_ROOM
                } else {
                    0
                };
                self.mention(&failure::describe(self.judging, failure, room));
            }
        }
    }

    fn passed(&mut self, judged: &Judged) {
        if !matches!(judged.case.kind, Kind::Random | Kind::Malformed) {
            self.mention(&words::case_line(judged));
        }
        for excess in &judged.outcome.noted {
            if self.excesses.contains(&excess.figure) {
                continue;
            }
            self.excesses.push(excess.figure);
            let bound = match excess.bound.origin {
                Origin::Budget => "our budget",
                _ => "the limit",
            };
            let label = match self.judging.submission.role {
                Role::Solution => "warning",
                _ => "note",
            };
            let (name, cause) = (
                case_name(judged),
                words::excess_cause(excess, &judged.outcome),
            );
            self.remark(remark_line(
                label,
                &format!("{name} is over {bound}: {cause}"),
            ));
        }
    }

    fn note(&mut self, note: Note) {
        let text = match note {
            Note::MissedOurReading(judged) => {
                let trap = judged.case.our_reading.clone().unwrap_or_default();
                if !self.is_new_reading(&trap) {
                    return;
                }
                let (name, verdict) = (plain(&judged.case.name), judged.outcome.verdict());
                format!(
                    "{name} gets {verdict}, which does not count, since only our reading of the \
                     statement allows it. The trap: the input has {trap}."
                )
            }
            Note::FollowsAnotherReading(judged, mismatch) => {
                let reason = match mismatch {
                    Mismatch::Rejected(reason) => plain(&reason),
                    _ => "the answer is another".into(),
                };
                if !self.is_new_reading(&reason) {
                    return;
                }
                let name = plain(&judged.case.name);
                format!("{name} passes, but by our reading of the statement {reason}.")
            }
            Note::StrayFiles(files) => strays(files),
            Note::UncheckedCrates(crates) => unchecked_crates(crates),
            Note::OtherFiles(files) => other_files(files),
            Note::FailsAllAlike => {
                let text = "It fails every case alike, so nothing is shrunk or saved.";
                return self.remark(format!("{INDENT}{text}"));
            }
        };
        self.remark(remark_line("note", &text));
    }

    fn is_new_reading(&mut self, words: &str) -> bool {
        let is_new = !self.readings.iter().any(|known| known == words);
        self.readings.push(words.into());
        is_new
    }

    /// A line that only a full report has.
    fn mention(&self, text: &str) {
        if self.detail == Detail::Full {
            terminal::say(text);
        }
    }

    fn remark(&mut self, text: String) {
        match self.detail {
            Detail::Full => terminal::say(&text),
            Detail::Quiet => self.held.push(text),
        }
    }
}

fn activity_words(activity: Activity) -> String {
    match activity {
        Activity::BuildingTheOracle => "building the oracle".into(),
        Activity::Compiling(Form::Rust) => "compiling".into(),
        Activity::Compiling(Form::Node) => "compiling for Node.js".into(),
        Activity::MakingTheLargestInputs => "making the largest inputs".into(),
        Activity::Judging { done, count } => format!("case {} of {count}", done + 1),
        Activity::Shrinking => "shrinking a failing input".into(),
    }
}

pub fn strays(files: &[PathBuf]) -> String {
    format!("left out, as in no pair of samples: {}", listed(files))
}

pub fn other_files(files: &[PathBuf]) -> String {
    format!("a judge gets one file, and will not have {}", listed(files))
}

pub fn unchecked_crates(crates: &[String]) -> String {
    let crates = crates.join("`, `");
    format!("linked `{crates}` from the manifest: the judge's version was not checked")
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

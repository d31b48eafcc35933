//! The reporter that puts the pipeline's events into words as they come.

use super::excerpt::{self, indented};
use super::failure::{self, FULL_ROOM};
use super::words::{self, case_name, form_prefix, remark_line, verdict_line};
use super::{limits, notes, rustc_error, terminal, units};
use crate::judging::event::{Activity, Event, Note, Reporter, StageResult};
use crate::judging::plan::{Draw, Stage};
use crate::judging::shrink::PATIENCE;
use crate::judging::{failure::Failure, pipeline::INVESTIGATED, request::Request};
use crate::model::outcome::{CaseResult, Unchecked, Unmeasured};
use crate::model::{case::Kind, page, verdict::Verdict};
use crate::model::{judge::Form, role::Role};
use indicatif::ProgressBar;
use std::{collections::HashSet, sync::Once};

/// Two rows each for the heading and the "Watching" line, one for the total, one for the cursor.
const ROWS_AROUND_A_FAILURE: usize = 6;

pub struct Console<'a> {
    request: &'a Request<'a>,
    rows: Rows,
    /// The notes, warnings and skips so far.
    pub remarks: Vec<String>,
    failures: usize,
    /// What the notes so far were about. Each topic gets one note, however many cases show it.
    topics: HashSet<String>,
    /// The program has done less than our solution, in a way that the statement allows.
    does_less: bool,
    progress: ProgressBar,
}

/// What gets a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Rows {
    /// Nothing is printed but the progress line.
    None,
    /// Each failure, and each case that was timed many times.
    Timings,
    EachCase,
}

impl<'a> Console<'a> {
    /// Prints a heading now, and each row as its case ends.
    pub fn new(request: &'a Request<'a>, rows: Rows) -> Console<'a> {
        if rows != Rows::None {
            terminal::say(&words::heading(request));
        }
        Console {
            request,
            rows,
            remarks: Vec::new(),
            failures: 0,
            topics: HashSet::new(),
            does_less: false,
            progress: terminal::progress(String::new()),
        }
    }
}

impl Reporter for Console<'_> {
    fn hear(&mut self, event: Event) {
        match event {
            Event::Busy(activity) => {
                let problem = &self.request.problem.name;
                let activity = activity_words(activity);
                self.progress.set_message(format!("{problem}: {activity}"));
            }
            Event::Bundled(bundle) => {
                if self.rows == Rows::Timings {
                    let size = units::kb(bundle.text.len().div_ceil(1024) as u64);
                    self.mention(&format!("  The bundle has {size}."));
                }
                let room = match self.rows {
                    Rows::None => 2,
                    Rows::Timings | Rows::EachCase => FULL_ROOM,
                };
                let warnings = excerpt::start_of(&rustc_error::all_of(&bundle.warnings), room);
                self.remark(indented(&warnings));
            }
            Event::Passed(_) if self.rows == Rows::Timings => {}
            Event::Passed(result) => self.passed(result),
            Event::Timed { result, baseline } => {
                let ratio = result.outcome.run.time.div_duration_f64(baseline);
                // On Windows, an empty program may take less than one step of the clock.
                let ratio = if ratio.is_finite() {
                    format!(" {ratio:>6.2} × empty")
                } else {
                    String::new()
                };
                self.mention(&words::case_line_with(result, &ratio));
            }
            Event::PassedStage(stage) => self.passed_stage(stage),
            Event::Note(note) => {
                let (topic, text) = notes::words(&note);
                self.note_once(&topic, "note", &text);
                self.does_less |= matches!(
                    note,
                    Note::FailedAnExtraCase(_) | Note::FollowsAnotherReading(..)
                );
            }
            Event::Skipped(check) => self.remark(remark_line("skipped", &failure::skipped(check))),
            Event::WentWrong(result) => {
                self.failures += 1;
                let room = if self.has_details() { FULL_ROOM } else { 0 };
                self.mention(&failure::what_went_wrong(self.request, result, room));
            }
            Event::Investigated(failed) if self.has_details() => {
                self.mention(&failure::next_steps(self.request, failed));
            }
            Event::Investigated(_) => {}
            Event::Failed(failure) => self.failed(failure),
            Event::Ended(report) => {
                if matches!(report.first_failure, Some(Failure::Case(_))) {
                    self.point_to_a_hint();
                }
                if self.does_less && report.has_passed() && report.counts.passed > 0 {
                    self.note_once("lesson", "note", &notes::lesson(self.request.problem));
                }
            }
        }
    }
}

impl Console<'_> {
    fn passed(&mut self, result: &CaseResult) {
        let outcome = &result.outcome;
        if !matches!(result.case.kind, Kind::Random | Kind::Malformed) {
            self.mention(&words::case_line(result));
            if let Some(reason) = outcome.unchecked() {
                let text = match reason {
                    Unchecked::NotCompared => {
                        "The answer was not checked, \
                        because this input has no expected output."
                    }
                    Unchecked::OnlyByTheChecker => {
                        "The checker accepted the answer. \
                        It had no expected output, so it could not compare the two."
                    }
                };
                self.note_once("unchecked", "note", text);
            }
            // A debug build is run for what it prints there.
            if self.request.submission.options.debug && result.case.kind != Kind::Largest {
                self.mention(&failure::standard_error(&outcome.run, FULL_ROOM));
            }
        }
        if let Some(reason) = outcome.unmeasured {
            self.unmeasured(reason);
        }
        for &excess in &outcome.noted {
            let label = match self.request.submission.role {
                Role::Solution => "warning",
                _ => "note",
            };
            let limit = limits::name(excess);
            let text = format!("{} passes, but it is over {limit}", case_name(result));
            let topic = if excess.is_of_memory() {
                "memory"
            } else {
                "time"
            };
            self.note_once(topic, label, &text);
        }
    }

    fn unmeasured(&mut self, reason: Unmeasured) {
        /// What the system cannot measure is the same for every program of a command.
        static ABOUT_THE_SYSTEM: Once = Once::new();
        let text = limits::unmeasured(reason);
        match reason {
            Unmeasured::OtherSystem => {
                ABOUT_THE_SYSTEM.call_once(|| terminal::say(&remark_line("note", text)));
            }
            Unmeasured::TooSlow | Unmeasured::NoReport => self.note_once(text, "note", text),
        }
    }

    /// Gives one row to a stage whose cases are too many to name.
    fn passed_stage(&mut self, result: StageResult) {
        let StageResult {
            inputs, distinct, ..
        } = result;
        let text = match result.stage {
            Stage::Random(Draw { seed, .. }) => {
                format!("{inputs} random inputs, seed {seed} ({distinct} distinct)")
            }
            Stage::Layouts(_) => format!("{inputs} random inputs in other layouts"),
            Stage::Malformed => format!("{inputs} malformed inputs refused"),
            _ => return,
        };
        let text = format!("{}{text}", form_prefix(result.form));
        let Some(reason) = result.unchecked else {
            return self.mention(&verdict_line(Verdict::Accepted, &text));
        };
        let text = match reason {
            Unchecked::NotCompared => text,
            Unchecked::OnlyByTheChecker => text + ", accepted by the checker",
        };
        self.mention(&verdict_line(Verdict::Unsure, &text));
        let text = "These inputs have no expected outputs. To get them, add a brute force.";
        self.note_once(text, "note", text);
    }

    /// One fault fails many cases, so only the first few of them are shown in full.
    fn has_details(&self) -> bool {
        self.failures <= INVESTIGATED
    }

    fn point_to_a_hint(&self) {
        let Request {
            workspace,
            problem,
            submission,
            ..
        } = *self.request;
        if submission.role != Role::Solution && page::has_hints(problem) {
            self.mention(&words::for_a_hint(workspace.short_name(problem)));
        }
    }

    fn failed(&mut self, failure: &Failure) {
        let describe = |room| failure::describe(self.request, failure, room);
        let mut room = FULL_ROOM;
        // The first error of a build must not scroll off the top of the screen.
        let rows = terminal::rows().saturating_sub(ROWS_AROUND_A_FAILURE);
        let is_build = matches!(failure, Failure::Build(_));
        while is_build && room > 2 && terminal::height(&describe(room)) > rows {
            room -= 1;
        }
        self.mention(&describe(room));
    }

    fn note_once(&mut self, topic: &str, label: &str, text: &str) {
        if self.topics.insert(topic.into()) {
            self.remark(terminal::wrapped(&remark_line(label, text), Some(80)));
        }
    }

    /// Prints a line, unless the console is quiet.
    fn mention(&self, text: &str) {
        if self.rows != Rows::None {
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
        Activity::Running {
            number,
            count,
            limit,
        } => {
            format!("running case {number} of {count} (up to {limit:?} each)")
        }
        Activity::TestingTheBruteForce => "testing the brute force on the samples".into(),
        Activity::BuildingItUnpasted => "comparing the paste with cargo's build".into(),
        Activity::Timing => "timing a largest input (about 2s)".into(),
        Activity::Shrinking => format!("looking for a smaller input (up to {PATIENCE:?})"),
    }
}

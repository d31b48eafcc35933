//! Tells of a failure: what went wrong, what may be the cause, and how to see it again.

use super::excerpt::{self, indented};
use super::terminal::{self, INDENT};
use super::{advice, build_error, diff, helper_failure, limits, rerun, units, words};
use crate::judging::advice::Advice;
use crate::judging::failure::{FailedCase, Failure, SkippedCheck};
use crate::judging::{request::Request, saved};
use crate::model::case::{Case, Kind};
use crate::model::judge::Judge;
use crate::model::outcome::{CaseFault, CaseResult, Excess, Run, WhichRun, WrongAnswer};
use crate::model::verdict::Verdict;
use anyhow::anyhow;
use itertools::Itertools;

/// How many lines each detail may take, if the screen does not limit them.
pub const FULL_ROOM: usize = 40;
const MOST_OF_STDOUT: usize = 8;
const MOST_OF_STDERR: usize = 14;
/// An input of more bytes than this is too long to read, so only its ends are shown.
const LONGEST_SHOWN_INPUT: usize = 2000;
const ENDS_OF_AN_INPUT: usize = 6;

/// The verdict, then up to `room` lines of each detail.
pub fn describe(request: &Request, failure: &Failure, room: usize) -> String {
    let parts = match failure {
        Failure::Case(failed) => vec![
            what_went_wrong(request, &failed.result, room),
            next_steps(request, failed),
        ],
        _ => {
            let text = in_words(failure, request.problem.judge, room);
            let (first, rest) = text.split_once('\n').unwrap_or((&text, ""));
            let mut parts = vec![
                words::verdict_line(failure.verdict(), first),
                indented(rest),
            ];
            if matches!(failure, Failure::Build(error) if build_error::is_cut(error, room)) {
                parts.push(rerun::all_errors(request, terminal::columns()));
            }
            parts
        }
    };
    parts.iter().filter(|part| !part.is_empty()).join("\n")
}

/// For a command that cannot go on after this failure.
pub fn as_error(failure: Failure, judge: &Judge) -> anyhow::Error {
    anyhow!(in_words(&failure, judge, usize::MAX))
}

/// The first line says what went wrong.
fn in_words(failure: &Failure, judge: &Judge, room: usize) -> String {
    match failure {
        Failure::Case(failed) => case_in_brief(&failed.result),
        Failure::Build(error) => {
            let start = match error.verdict() {
                Verdict::CompileError => "it does not compile",
                _ => "we could not build it",
            };
            format!("{start}\n{}", build_error::in_full(error, judge, room))
        }
        Failure::Paste(case) => format!(
            "the fault is ours: cargo's build passes {}, and our paste does not\n\
             Your program may be right. See \"Libraries and modules\" in scripts/REFERENCE.md.",
            terminal::plain(case)
        ),
        Failure::Unconfirmed(case) => format!(
            "the answer to {} differs from its .out file, and we cannot tell which is right\n\
             The brute force that gave that file is gone, or no longer answers.\n\
             To get a new answer, put a brute force in the crate's folder.\n{}",
            terminal::plain(&case.name),
            how_to_drop("", case)
        ),
        Failure::Helper(failure) => helper_failure::in_full(failure, judge, room),
        Failure::Setup(error) => {
            let message = format!("{error:#}");
            let (first, rest) = message.split_once('\n').unwrap_or((&message, ""));
            format!(
                "{}\n{}",
                terminal::plain(first),
                excerpt::start_of(rest, room)
            )
        }
        Failure::Skipped(check) => format!("--strict cannot skip {}", skipped(check)),
        Failure::NoCasePassed => "the program has passed no case".into(),
        Failure::CompilerWarnings => "--strict allows no warning".into(),
    }
}

/// The failure on one line, for a table.
pub fn in_brief(failure: &Failure, judge: &Judge) -> String {
    match failure {
        Failure::Build(error) => build_error::in_brief(error, judge),
        _ => {
            let text = in_words(failure, judge, 1);
            text.lines().next().unwrap_or_default().into()
        }
    }
}

fn case_in_brief(result: &CaseResult) -> String {
    let mut text = format!(
        "{}: {}",
        words::form_prefix(result.form).to_owned() + &terminal::plain(&result.case.name),
        cause_in_brief(result)
    );
    if result.outcome.which_run != WhichRun::First {
        text += ", in a later run";
    }
    text
}

/// What went wrong on a case, in a few words.
pub fn cause_in_brief(result: &CaseResult) -> String {
    let CaseResult { case, outcome, .. } = result;
    let answer = String::from_utf8_lossy(&outcome.run.stdout);
    let cause = match (&outcome.fault, case.expected_output()) {
        (Some(CaseFault::WrongAnswer(WrongAnswer::Differs)), Some(expected)) => {
            Some(diff::in_brief(expected, &answer))
        }
        (Some(CaseFault::WrongAnswer(WrongAnswer::Rejected(rejection))), _) => {
            excerpt::cause(&rejection.words)
        }
        (Some(CaseFault::Crash), _) => excerpt::cause(&outcome.run.stderr),
        (Some(CaseFault::Over(Excess::MemoryBudget(most))), _) => Some(format!(
            "{}, over {}",
            units::kb(outcome.working_kb()),
            units::kb(*most)
        )),
        _ => None,
    };
    cause.unwrap_or_else(|| cause_of(result).replace('\n', " "))
}

pub fn skipped(check: &SkippedCheck) -> String {
    match check {
        SkippedCheck::Oracle => {
            "the largest, malformed and random inputs: this problem has no oracle".into()
        }
        SkippedCheck::NodeForm(missing) => format!("the Node.js form: {missing}"),
        SkippedCheck::RustVersion => "the check for methods that are newer than the judge's Rust: \
            run `rustup component add clippy`"
            .into(),
        SkippedCheck::StrayFiles(files) => words::strays(files),
        SkippedCheck::Confinement => "the sandbox: this system has no Landlock, \
            so a judged program can write to any of your files"
            .into(),
    }
}

fn cause_of(CaseResult { outcome, .. }: &CaseResult) -> String {
    match &outcome.fault {
        Some(fault) => words::cause(fault, outcome),
        None => String::new(),
    }
}

fn which_run(run: WhichRun) -> String {
    let run = match run {
        WhichRun::First => return String::new(),
        WhichRun::Repeat(number) => format!("run {number} on this input"),
        WhichRun::Memory => "the run that measures memory".into(),
    };
    format!("This was {run}.\nThe first run gave a right answer, perhaps by chance.")
}

/// A failed case, with up to `room` lines of each detail. With no room it has no details.
pub fn what_went_wrong(request: &Request, result: &CaseResult, room: usize) -> String {
    let outcome = &result.outcome;
    let mut parts = vec![
        words::case_line(result),
        indented(&cause_of(result)),
        indented(&which_run(outcome.which_run)),
    ];
    if outcome.verdict() == Verdict::TimeLimit {
        parts.push(indented(&limits::input_size(&result.case.input)));
    }
    if room > 0 {
        parts.extend(details(request, result, room));
    }
    parts.iter().filter(|part| !part.is_empty()).join("\n")
}

fn details(request: &Request, result: &CaseResult, room: usize) -> Vec<String> {
    let CaseResult { case, outcome, .. } = result;
    let mut parts = Vec::new();
    let is_short = case.input.len() <= LONGEST_SHOWN_INPUT;
    if is_short || outcome.is_a_mistake() && case.kind != Kind::Largest {
        let most = if is_short { room } else { ENDS_OF_AN_INPUT };
        let input = excerpt::of_data(&case.input, room.min(most));
        parts.push(indented(&format!("input:\n{input}")));
    }
    let answer = String::from_utf8_lossy(&outcome.run.stdout);
    let is_wrong_answer = matches!(outcome.fault, Some(CaseFault::WrongAnswer(_)));
    match case.expected_output() {
        Some(expected) if is_wrong_answer => {
            // A line that differs takes two rows.
            parts.push(indented(&diff::diff(expected, &answer, room.div_ceil(3))));
        }
        _ if outcome.is_a_mistake() && !answer.trim().is_empty() => {
            let printed = excerpt::end_of(&answer, room.min(MOST_OF_STDOUT));
            parts.push(indented(&format!("it had printed:\n{printed}")));
        }
        _ => {}
    }
    // A debug build is run for what it prints there.
    let is_debug = request.submission.options.debug;
    let most = if is_debug { room } else { MOST_OF_STDERR };
    parts.push(standard_error(&outcome.run, room.min(most)));
    parts
}

/// This is empty if the program has printed nothing there.
pub fn standard_error(run: &Run, room: usize) -> String {
    match excerpt::of_stderr(&run.stderr, room).as_str() {
        "" => String::new(),
        lines => indented(&format!("standard error:\n{lines}")),
    }
}

/// Where the input was saved, what may be the cause, and how to see the failure again.
pub fn next_steps(request: &Request, failed: &FailedCase) -> String {
    let case = &failed.result.case;
    let mut lines = Vec::new();
    // What `--case` and `explain` take. A random input has no name until it is saved.
    let mut name = match &case.file {
        Some(file) => Some(terminal::path(file)),
        None => (case.kind != Kind::Random).then(|| case.name.clone()),
    };
    match &failed.saved {
        Some(Ok(file)) => {
            let file = name.insert(terminal::path(file));
            let rest = case.expected_output().map_or("", |_| ", with its .out");
            lines.push(format!("{INDENT}Saved as {file}{rest}"));
        }
        Some(Err(error)) => lines.push(format!("{INDENT}It could not be saved: {error:#}")),
        None => {}
    }
    for advice in &failed.advice {
        let line = format!("{INDENT}{}", advice::words(advice));
        match (advice, &name) {
            (Advice::Picture, Some(name)) => lines.push(rerun::picture(request, &line, name)),
            (Advice::Picture, None) => {}
            _ => lines.push(line),
        }
    }
    if let Some(name) = &name {
        lines.push(rerun::one_case(request, name));
    }
    if let Some(file) = &case.answered_by {
        let file = terminal::plain(&terminal::path(file));
        lines.push(format!("{INDENT}The expected output comes from {file}"));
    }
    if case.kind == Kind::Saved {
        lines.push(how_to_drop(INDENT, case));
    }
    lines.join("\n")
}

fn how_to_drop(margin: &str, saved: &Case) -> String {
    let mut files = Vec::new();
    if let Some(input) = &saved.file {
        let beside = ["out", saved::RECORD].map(|extension| input.with_extension(extension));
        files.push(terminal::path(input));
        files.extend(
            beside
                .iter()
                .filter(|it| it.exists())
                .map(|it| terminal::path(it)),
        );
    }
    let start = format!("{margin}This is a saved failure. To drop it: rm");
    terminal::command_line(&start, &files)
}

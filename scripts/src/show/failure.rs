//! Tells of a failure: what went wrong, what may be the cause, and how to see it again.

use super::excerpt::{self, indented};
use super::terminal::{self, INDENT};
use super::{advice, diff, refusal, words};
use crate::judging::advice::Advice;
use crate::judging::event::{CaseResult, FailedCase, Failure, SkippedCheck};
use crate::judging::pipeline::Request;
use crate::judging::rules::Role;
use crate::judging::submission::{Source, Submission};
use crate::model::case::Kind;
use crate::model::outcome::{CaseFault, Figure, WrongAnswer};
use itertools::Itertools;

/// How many lines each detail may take, if the screen does not limit them.
pub const FULL_ROOM: usize = 40;
const MOST_OF_STDERR: usize = 14;
const LONGEST_SHOWN_INPUT: usize = 2000;

/// The verdict, then up to `room` lines of each detail. With no room there are no details.
pub fn describe(request: &Request, failure: &Failure, room: usize) -> String {
    let line = |text: &str| words::verdict_line(failure.verdict(), text);
    let parts = match failure {
        Failure::Case(failed) => describe_case(request, failed, room),
        Failure::Refused(why) => {
            let errors = refusal::in_full(why, room);
            vec![line("it does not compile"), indented(&errors)]
        }
        Failure::Error(error) => {
            let message = format!("{error:#}");
            let (first, rest) = message.split_once('\n').unwrap_or((&message, ""));
            let first = terminal::plain(first);
            vec![line(&first), indented(&excerpt::start_of(rest, room))]
        }
        Failure::Skipped(missing) => vec![line(&format!("--strict cannot skip {}", gap(missing)))],
        Failure::CompilerWarnings => vec![line("--strict allows no warning")],
    };
    parts.iter().filter(|part| !part.is_empty()).join("\n")
}

/// The failure on one line, for a table.
pub fn in_brief(failure: &Failure) -> String {
    let result = match failure {
        Failure::Case(failed) => &failed.result,
        Failure::Refused(why) => return refusal::in_brief(why),
        Failure::Error(error) => {
            return excerpt::start_of(&format!("{error:#}").replace('\n', " "), 1);
        }
        Failure::Skipped(missing) => return gap(missing),
        Failure::CompilerWarnings => return "the compiler warns".into(),
    };
    let (case, outcome) = (&result.case, &result.outcome);
    let answer = String::from_utf8_lossy(&outcome.run.stdout);
    let cause = match &outcome.fault {
        Some(CaseFault::WrongAnswer(WrongAnswer::Differs)) => {
            Some(diff::in_brief(&case.expected, &answer))
        }
        Some(CaseFault::Crash) => excerpt::cause(&outcome.run.stderr),
        Some(CaseFault::Over(excess)) if excess.figure == Figure::WorkingMemory => {
            let used = outcome.memory.map(|memory| words::kb(memory.kb()));
            used.map(|used| format!("{used}, over {}", words::kb(excess.limit.most)))
        }
        _ => None,
    };
    let cause = cause.unwrap_or_else(|| cause_of(result).replace('\n', " "));
    format!("{}: {cause}", terminal::plain(&case.name))
}

pub fn gap(gap: &SkippedCheck) -> String {
    match gap {
        SkippedCheck::Oracle => {
            "the largest, malformed and random inputs: this problem has no oracle".into()
        }
        SkippedCheck::NodeForm(missing) => format!("the Node.js form: {missing}"),
        SkippedCheck::Clippy => "the check for methods that are newer than the judge's Rust: \
            run `rustup component add clippy`"
            .into(),
    }
}

fn cause_of(CaseResult { outcome, .. }: &CaseResult) -> String {
    let cause = outcome
        .fault
        .as_ref()
        .map(|fault| words::cause(fault, outcome));
    excerpt::start_of(&cause.unwrap_or_default(), 5)
}

fn describe_case(request: &Request, failed: &FailedCase, room: usize) -> Vec<String> {
    let CaseResult { case, outcome, .. } = &failed.result;
    let mut parts = vec![
        words::case_line(&failed.result),
        indented(&cause_of(&failed.result)),
    ];
    if room == 0 {
        return parts;
    }
    if case.input.len() <= LONGEST_SHOWN_INPUT && case.input.lines().count() <= FULL_ROOM {
        let input = excerpt::start_of_data(&case.input, room);
        parts.push(indented(&format!("input:\n{input}")));
    }
    if matches!(outcome.fault, Some(CaseFault::WrongAnswer(_))) && case.kind != Kind::Malformed {
        let answer = String::from_utf8_lossy(&outcome.run.stdout);
        // A line that differs takes two rows.
        parts.push(indented(&diff::diff(
            &case.expected,
            &answer,
            room.div_ceil(3),
        )));
    }
    let stderr = excerpt::of_stderr(&outcome.run.stderr, room.min(MOST_OF_STDERR));
    if !stderr.is_empty() {
        parts.push(indented(&format!("standard error:\n{stderr}")));
    }
    parts.extend(next_steps(request, failed));
    parts
}

fn next_steps(request: &Request, failed: &FailedCase) -> Vec<String> {
    let case = &failed.result.case;
    let problem = request.workspace.short_name(request.problem);
    let mut lines = Vec::new();
    // What `--case` and `explain` take. A random input has no name until it is saved.
    let mut name = match &case.file {
        Some(file) => Some(terminal::path(file)),
        None => (case.kind != Kind::Random).then(|| case.name.clone()),
    };
    match &failed.saved {
        Some(Ok(file)) => {
            let file = name.insert(terminal::path(file));
            lines.push(format!("{INDENT}Saved as {file}, with its .out"));
        }
        Some(Err(error)) => lines.push(format!("{INDENT}It could not be saved: {error:#}")),
        None => {}
    }
    for advice in &failed.advice {
        let line = format!("{INDENT}{}", advice::words(advice));
        match (advice, &name) {
            (Advice::Picture, Some(name)) => {
                let command = ["just", "explain", problem, &not_a_flag(name)];
                lines.push(terminal::command_line(&line, &command.map(String::from)));
            }
            (Advice::Picture, None) => {}
            _ => lines.push(line),
        }
    }
    if let Some(name) = &name {
        let command = again(request.submission, problem, name);
        lines.push(terminal::command_line(&format!("{INDENT}Again:"), &command));
    }
    let saved = request.workspace.saved(request.problem);
    if let Some(file) = case.file.as_ref().filter(|file| file.starts_with(saved)) {
        let pair = [file, &file.with_extension("out")].map(|file| terminal::path(file));
        let start = format!("{INDENT}This is a saved failure. To drop it: rm");
        lines.push(terminal::command_line(&start, &pair));
    }
    lines
}

/// The command that judges one case again, by the same rules.
fn again(submission: &Submission, problem: &str, case: &str) -> Vec<String> {
    let mut words: Vec<String> = vec!["just".into()];
    match (&submission.source, submission.role) {
        (Source::Cargo, _) => words.extend(["test", problem, "--cargo"].map(String::from)),
        (_, Role::Solution) => words.extend(["test", problem].map(String::from)),
        (Source::Command(_), _) => words.extend(["try", problem].map(String::from)),
        (Source::File(file), _) => {
            let file = not_a_flag(&terminal::path(file));
            words.extend(["try".into(), problem.into(), file]);
        }
    }
    if case.starts_with('-') {
        words.push(format!("--case={case}"));
    } else {
        words.extend(["--case", case].map(String::from));
    }
    let options = submission.options;
    for (is_set, flag) in [(options.budget, "--budget"), (options.strict, "--strict")] {
        if is_set {
            words.push(flag.into());
        }
    }
    if let Some(timeout) = options.timeout {
        words.extend(["--timeout".into(), timeout.as_secs().to_string()]);
    }
    if let Some(rustc) = &submission.rustc {
        words.extend(["--rustc".into(), terminal::path(rustc)]);
    }
    if let Source::Command(command) = &submission.source {
        words.push("--".into());
        words.extend(command.iter().map(|word| word.display().to_string()));
    }
    words
}

fn not_a_flag(path: &str) -> String {
    if path.starts_with('-') {
        format!("./{path}")
    } else {
        path.into()
    }
}

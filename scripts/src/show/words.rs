//! The words for figures, limits and cases.

use super::terminal::{self, BOLD, GREEN, RED, YELLOW, plain};
use super::units::{kb, ms, size};
use super::{excerpt, limits};
use crate::compile::workspace::Workspace;
use crate::judging::report::{Counts, Worst};
use crate::judging::request::Request;
use crate::model::judge::Form;
use crate::model::outcome::{CaseFault, CaseResult, OtherFeed};
use crate::model::outcome::{Outcome, Rejection, Run, Stop, WrongAnswer};
use crate::model::{case::Feed, layout::Layout, problem::Problem, verdict::Verdict};
use std::path::PathBuf;

/// How many columns the line of a case takes with all three figures.
const WIDE: usize = 96;
const NAME_WIDTH: usize = 36;

/// The problem's name, and the limits that the program is held to.
pub fn heading(request: &Request) -> String {
    let problem = request.problem;
    let limits = if request.submission.options.debug {
        "a debug build, not the judge's. No limit applies.".into()
    } else {
        limits::held_to(&request.rules())
    };
    let mut text = format!("{BOLD}{}{BOLD:#}: {limits}", problem.name);
    let plan = request.plan;
    for (helper, file) in [
        ("generator", &plan.generator),
        ("brute force", &plan.brute_force),
    ] {
        if let Some(file) = file {
            text += &format!("\nThe {helper} is {}", terminal::path(file));
        }
    }
    text
}

pub fn verdict_line(verdict: Verdict, text: &str) -> String {
    let style = match verdict {
        Verdict::Accepted => GREEN,
        Verdict::Unsure => YELLOW,
        _ => RED,
    };
    format!("  {style}{:<4}{style:#} {text}", verdict.code())
}

/// A line that reports no failure: a `note`, a `warning` or something `skipped`.
pub fn remark_line(label: &str, text: &str) -> String {
    format!("  {YELLOW}{label}{YELLOW:#} {text}")
}

pub fn form_prefix(form: Form) -> &'static str {
    match form {
        Form::Source => "",
        Form::Node => "node/",
    }
}

pub fn case_name(result: &CaseResult) -> String {
    let case = &result.case;
    let mut name = format!("{}{}", form_prefix(result.form), plain(&case.name));
    if result.other_feed == OtherFeed::Different {
        name += match case.feed {
            Feed::File => " (file)",
            Feed::Pipe => " (pipe)",
        };
    }
    name += match case.layout {
        None | Some(Layout::Unchanged) => "",
        Some(Layout::NoFinalNewline) => ", with no final newline",
        Some(Layout::WindowsLineEnds) => ", with CRLF line ends",
        Some(Layout::TrailingSpaces) => ", with spaces at the ends of lines",
        Some(Layout::BlankLines) => ", with blank lines",
    };
    if case.open_point.is_some() {
        name += " (extra)";
    }
    name
}

pub fn case_line(result: &CaseResult) -> String {
    case_line_with(result, "")
}

/// A case's verdict, name and figures, and then `more`. A narrow terminal gets only one figure for
/// memory.
pub fn case_line_with(result: &CaseResult, more: &str) -> String {
    let outcome = &result.outcome;
    let run = &outcome.run;
    // The time and the memory of a wrong program do not matter yet.
    if outcome.is_a_mistake() {
        return verdict_line(outcome.verdict(), &case_name(result));
    }
    let mut figures = format!(" cpu {:>9}", ms(run.time));
    let has_working = outcome.memory.is_some() || outcome.has_a_failed_memory_run();
    let is_narrow = terminal::columns().is_some_and(|columns| columns < WIDE + more.len());
    if !(is_narrow && has_working) {
        figures += &format!("  resident {:>9}", kb(run.resident_kb));
    }
    if has_working {
        figures += &format!("  working {:>8}", kb(outcome.working_kb()));
    }
    figures += more;
    let taken = terminal::INDENT.len() + figures.chars().count();
    let name = terminal::column(&case_name(result), NAME_WIDTH, taken);
    verdict_line(outcome.verdict(), &format!("{name}{figures}"))
}

/// The worst time and the worst working memory. Resident size stands in if that is not measured.
pub fn worst(worst: Worst) -> String {
    let Some(time) = worst.time else {
        return String::new();
    };
    let time = format!(" {:>10}", ms(time));
    match (worst.working_kb, worst.resident_kb) {
        (Some(working), _) => format!("{time} {:>10} working", kb(working)),
        (None, Some(resident)) => format!("{time} {:>10} resident", kb(resident)),
        (None, None) => time,
    }
}

/// Why a case failed. This is empty if the answer only differs from the expected output.
pub fn cause(fault: &CaseFault, outcome: &Outcome) -> String {
    match fault {
        CaseFault::WrongAnswer(wrong) => why_wrong(wrong),
        CaseFault::Crash | CaseFault::Stopped(_) => match &outcome.stopped_for {
            Some(excess) => format!("{}.\n{}", ending(&outcome.run), limits::allowed(*excess)),
            None => ending(&outcome.run),
        },
        CaseFault::Over(excess) => limits::used_and_allowed(*excess, outcome),
        CaseFault::NotMeasured(reason) => limits::unmeasured(*reason).into(),
    }
}

/// How a run ended.
pub fn ending(run: &Run) -> String {
    let limit = match run.stop {
        None => return format!("it ended with {}", run.status),
        Some(Stop::Cpu(limit)) => format!("after {limit:?} of CPU time"),
        Some(Stop::Wall(limit)) => format!("after a wait of {limit:?}"),
        Some(Stop::Resident(limit)) => format!("above {} of memory", size(limit)),
        Some(Stop::Output(limit)) => {
            format!("after {} of output, standard error included", kb(limit))
        }
    };
    format!("it was stopped {limit}")
}

pub fn why_wrong(wrong: &WrongAnswer) -> String {
    match wrong {
        WrongAnswer::Differs => String::new(),
        WrongAnswer::NotUtf8 => "the output is not UTF-8".into(),
        WrongAnswer::Rejected(rejection) => {
            with_checkers_message("the checker rejects it", rejection)
        }
        WrongAnswer::DependsOnTheFeed => {
            "it answers differently from a file and from a pipe".into()
        }
        WrongAnswer::NotRefused => {
            "this input is malformed, so the program must fail and print no answer".into()
        }
        WrongAnswer::WrongRefusal(words) => format!("the refusal must say {words:?}"),
    }
}

/// Adds the end of what a checker has said. A message of several lines goes below.
pub fn with_checkers_message(start: &str, rejection: &Rejection) -> String {
    let message = &rejection.words;
    let mut text = match message.lines().count() {
        0 => start.into(),
        1 => format!("{start}: {}", excerpt::start_of(message, 1)),
        _ => format!("{start}:\n{}", excerpt::of_stderr(message, 4)),
    };
    if rejection.exited_with_0 {
        text += "\nThe checker exited with 0, but it printed those words.\n\
            To accept an answer, it must exit with 0. Each of its two streams must\n\
            then be empty, start with `ok` and a space, or be only\n\
            `AC`, `accepted` or `correct`.";
    }
    text
}

pub fn strays(files: &[PathBuf]) -> String {
    let files = terminal::paths(files);
    format!("files that look like samples but make no pair in a known layout: {files}")
}

pub fn total(counts: Counts) -> String {
    let mut text = format!("{} passed, {} failed", counts.passed, counts.failed);
    let mut style = GREEN;
    if counts.skipped > 0 {
        text += &format!(", {} skipped", counts.skipped);
    }
    if counts.unsure > 0 {
        text += &format!(", {} not fully checked", counts.unsure);
        style = YELLOW;
    }
    if counts.failed > 0 {
        style = RED;
    }
    format!("{style}{text}{style:#}")
}

/// An approach may declare `TLE` or `WA`, so it would be wrong to say that it has passed.
pub fn total_of_approaches(counts: Counts) -> String {
    let all = counts.cases();
    if counts.failed > 0 {
        let failed = counts.failed;
        format!("{RED}{failed} of {all} programs did not get their declared verdicts.{RED:#}")
    } else if counts.unsure > 0 {
        let unsure = counts.unsure;
        format!("{YELLOW}{unsure} of {all} declared verdicts could not be checked.{YELLOW:#}")
    } else {
        format!("{GREEN}All the approaches got their declared verdicts.{GREEN:#}")
    }
}

/// Names the next problem of the study order.
pub fn what_is_next(workspace: &Workspace, next: Option<&Problem>) -> String {
    let Some(next) = next else {
        return "Every problem of the study order is solved.".into();
    };
    let name = workspace.short_name(next);
    let practice = command(&format!("practice {name}"));
    format!("Next is {}: {practice}", plain(&next.facts.title))
}

/// A command of the runner, spelled as the user has started the runner. The justfile sets the
/// variable.
pub fn command(arguments: &str) -> String {
    let runner = match std::env::var("JUDGE_STARTED_BY").as_deref() {
        Ok("just") => "just",
        _ => "cargo judge",
    };
    format!("{runner} {arguments}").trim_end().into()
}

pub fn for_the_whole_task(name: &str) -> String {
    format!(
        "For the whole task: {}",
        command(&format!("statement {name}"))
    )
}

pub fn for_a_hint(name: &str) -> String {
    format!("For a hint: {}", command(&format!("hint {name}")))
}

//! The words for figures, limits and cases.

use super::terminal::{self, BOLD, GREEN, RED, YELLOW, plain};
use crate::judging::report::{Counts, Worst};
use crate::judging::rules::{Role, Rules};
use crate::judging::{event::CaseResult, pipeline::Request};
use crate::model::outcome::{CaseFault, Clock, Excess, Figure, Origin, Outcome, Stop, WrongAnswer};
use crate::model::{case::Feed, problem::Problem, verdict::Verdict};
use crate::run::process::Platform;
use common::judge::Form;
use indicatif::HumanCount;
use std::{fmt, time::Duration};

/// How many columns the line of a case takes with all three figures.
const WIDE: usize = 96;

pub fn kb(size: impl Into<Option<u64>>) -> String {
    match size.into() {
        Some(size) => format!("{} KB", HumanCount(size)),
        None => "not measured".into(),
    }
}

pub fn ms(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1e3)
}

/// The kind of time that this platform measures.
pub fn clock() -> &'static str {
    match Platform::current().clock() {
        Clock::Cpu => "CPU",
        Clock::Wall => "wall",
    }
}

pub fn budgets(Problem { facts, .. }: &Problem) -> String {
    let mut text = format!("{} ms, {}", facts.time_ms, kb(facts.memory_kb));
    if let Some(budget) = facts.pipe_memory_kb {
        text += &format!(" ({} from a pipe)", kb(budget));
    }
    text
}

/// The problem's name, and the limits that the program is held to.
pub fn heading(
    Request {
        problem,
        submission,
        ..
    }: &Request,
) -> String {
    let rules = &submission.rules(problem);
    format!("{BOLD}{}{BOLD:#}: {}", problem.name, limits(problem, rules))
}

pub fn limits(problem: &Problem, rules: &Rules) -> String {
    let (time, memory) = (
        rules.time_ms.hard,
        rules.working_kb[0].hard.or(rules.resident_kb.hard),
    );
    let is_from = |origin| {
        [time, memory]
            .iter()
            .flatten()
            .any(|limit| limit.origin == origin)
    };
    let mut text = match rules.role {
        _ if is_from(Origin::Budget) => return format!("the budget is {}", budgets(problem)),
        Role::Attempt(language) => language.facts().name,
        _ => "the command",
    }
    .to_owned();
    text += &match time {
        Some(time) => format!(" may take {} ms", time.most),
        None => format!(" may take {:?}", rules.longest_run()),
    };
    if let Some(memory) = memory {
        text += &format!(" and {}", kb(memory.most));
    }
    if is_from(Origin::AssumedLimit) {
        text += " (assumed limits)";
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

pub fn case_name(CaseResult { form, case, .. }: &CaseResult) -> String {
    let mut name = format!("{}{}", form_prefix(*form), plain(&case.name));
    if case.is_fed_twice {
        name += match case.feed {
            Feed::File => " (file)",
            Feed::Pipe => " (pipe)",
        };
    }
    if case.open_point.is_some() {
        name += " (extra)";
    }
    name
}

/// A case's verdict, name and figures. A narrow terminal gets only one figure for memory.
pub fn case_line(result: &CaseResult) -> String {
    let Outcome {
        run, memory, fault, ..
    } = &result.outcome;
    // The time and the memory of a wrong program do not matter yet.
    if fault.as_ref().is_some_and(CaseFault::is_a_mistake) {
        return verdict_line(result.outcome.verdict(), &case_name(result));
    }
    let clock = clock().to_lowercase();
    let mut text = format!("{:<36} {clock} {:>9}", case_name(result), ms(run.time));
    let has_working = memory.is_some() || result.outcome.unmeasured;
    let is_narrow = terminal::columns().is_some_and(|columns| columns < WIDE);
    if run.resident_kb.is_some() && !(is_narrow && has_working) {
        text += &format!("  resident {:>9}", kb(run.resident_kb));
    }
    if has_working {
        text += &format!("  working {:>8}", kb(memory.map(|memory| memory.kb())));
    }
    verdict_line(result.outcome.verdict(), &text)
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
        (None, None) => format!("{time} of {} time", clock()),
    }
}

/// Why a case failed. This is empty if the answer only differs from the expected output.
pub fn cause(fault: &CaseFault, outcome: &Outcome) -> String {
    match fault {
        CaseFault::WrongAnswer(mismatch) => mismatch_cause(mismatch),
        CaseFault::Crash => format!("it ended with {}", outcome.run.status),
        CaseFault::AllocationFailed => "it asked for more memory than the machine has".into(),
        CaseFault::Stopped(stop) => stop.to_string(),
        CaseFault::Over(excess) => excess_cause(excess, outcome),
        CaseFault::NotMeasured => "--strict allows no figure that is not measured".into(),
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let limit = match *self {
            Stop::Cpu(limit) => format!("after {limit:?} of CPU time"),
            Stop::Wall(limit) => format!("after a wait of {limit:?}"),
            Stop::Resident(limit) => format!("above {} of memory", kb(limit)),
            Stop::Output(limit) => {
                format!("after {} of output, standard error included", kb(limit))
            }
        };
        write!(formatter, "it was stopped {limit}")
    }
}

fn mismatch_cause(mismatch: &WrongAnswer) -> String {
    match mismatch {
        WrongAnswer::Differs => String::new(),
        WrongAnswer::NotUtf8 => "the output is not UTF-8".into(),
        WrongAnswer::Rejected(reason) => format!("the checker rejects it: {reason}"),
        WrongAnswer::NotRefused => {
            "this input is malformed, so the program must fail and print no answer".into()
        }
        WrongAnswer::WrongRefusal(words) => format!("the refusal must say {words:?}"),
    }
}

pub fn excess_cause(Excess { figure, limit }: &Excess, outcome: &Outcome) -> String {
    let name = match limit.origin {
        Origin::Budget => "the budget",
        Origin::ThreeBudgets => "three times the budget",
        Origin::StatedLimit => "the judge's limit",
        Origin::AssumedLimit => "the assumed limit",
    };
    let limit = match figure {
        Figure::Time => format!("{} ms of {} time", limit.most, clock()),
        Figure::ResidentSize => format!("{} resident", kb(limit.most)),
        Figure::WorkingMemory => kb(limit.most),
    };
    let mut text = format!("it is over {name} ({limit})");
    if let (Figure::WorkingMemory, Some(used)) = (figure, outcome.memory) {
        let [heap, stack, statics] = [used.heap, used.stack, used.statics].map(HumanCount);
        text += &format!(", with {heap} bytes of heap, {stack} of stack and {statics} of statics");
    }
    text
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

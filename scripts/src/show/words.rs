//! The words for figures, limits and cases.

use super::terminal::{self, BOLD, GREEN, RED, YELLOW, plain};
use crate::judging::event::Judged;
use crate::judging::report::{Counts, Worst};
use crate::judging::rules::{Options, Role, Rules};
use crate::model::case::{Feed, Kind};
use crate::model::outcome::{Bound, Clock, Excess, Fault, Figure, Mismatch, Origin, Outcome, Stop};
use crate::model::{language::Language, problem::Problem, verdict::Verdict};
use common::judge::{Allowances, Form};
use indicatif::HumanCount;
use std::time::Duration;

/// What a line of a case takes with all three figures.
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

pub fn clock_name(clock: Clock) -> &'static str {
    match clock {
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

/// The problem, and what the program is held to.
pub fn heading(problem: &Problem, rules: &Rules) -> String {
    format!(
        "{BOLD}{}{BOLD:#}: {}",
        problem.name,
        held_to(problem, rules)
    )
}

/// For programs that may be in several languages.
pub fn heading_for_several(problem: &Problem, timeout: Option<Duration>) -> String {
    let rules = Rules::of(Role::Attempt(Language::Rust), problem, Options::default());
    let mut text = heading(problem, &rules);
    match (timeout, problem.judge.allowances) {
        (Some(timeout), _) => text += &format!("\nOther languages than Rust have {timeout:?}."),
        (None, Allowances::Prologin) => text += "\nSlower languages get Prologin's allowances.",
        (None, Allowances::Unknown) => {
            text += "\nSlower languages are assumed to get Prologin's allowances.";
        }
        (None, Allowances::None) => {}
    }
    text
}

fn held_to(problem: &Problem, rules: &Rules) -> String {
    let is_budget = |bound: Bound| bound.origin == Origin::Budget;
    if rules.working_kb.fail.is_some_and(is_budget) {
        return budgets(problem);
    }
    let assumed = |bound: Bound| match bound.origin {
        Origin::AssumedLimit => " (assumed)",
        _ => "",
    };
    let mut text = match rules.time_ms.fail {
        Some(time) => format!("limit {} ms{}", time.most, assumed(time)),
        None => format!("timeout {:?}", rules.timeout.unwrap_or_default()),
    };
    if let Some(memory) = rules.working_kb.fail {
        text += &format!(", {}{}", kb(memory.most), assumed(memory));
    } else if let (Some(size), Role::Attempt(language)) = (rules.resident_kb.fail, rules.role) {
        let language = language.facts().name;
        text += &format!(", {} resident{}", kb(size.most), assumed(size));
        match size.origin {
            Origin::Allowance(_) => text += &format!(", for {language}"),
            Origin::AssumedAllowance(_) => {
                text += &format!(", assuming Prologin's allowance for {language}");
            }
            _ => {}
        }
    }
    text
}

pub fn verdict_line(verdict: Verdict, text: &str) -> String {
    let style = match verdict {
        Verdict::Accepted => GREEN,
        Verdict::Unmeasured => YELLOW,
        _ => RED,
    };
    format!("  {style}{verdict:<4}{style:#} {text}")
}

/// For what fails nothing: a `note`, a `warning` or something `skipped`.
pub fn remark_line(label: &str, text: &str) -> String {
    format!("  {YELLOW}{label}{YELLOW:#} {text}")
}

pub fn form_prefix(form: Form) -> &'static str {
    match form {
        Form::Rust => "",
        Form::Node => "node/",
    }
}

pub fn case_name(Judged { form, case, .. }: &Judged) -> String {
    let mut name = format!("{}{}", form_prefix(*form), plain(&case.name));
    if matches!(case.kind, Kind::Largest | Kind::Malformed | Kind::Saved) {
        name += match case.feed {
            Feed::File => " (file)",
            Feed::Pipe => " (pipe)",
        };
    }
    if case.our_reading.is_some() {
        name += " (our reading)";
    }
    name
}

/// Its verdict, its name and its figures. A narrow terminal gets one figure of memory.
pub fn case_line(judged: &Judged) -> String {
    let Outcome { run, memory, .. } = &judged.outcome;
    let clock = clock_name(run.clock).to_lowercase();
    let mut text = format!("{:<36} {clock} {:>9}", case_name(judged), ms(run.time));
    let has_working = memory.is_some() || judged.outcome.unmeasured;
    let is_narrow = terminal::columns().is_some_and(|columns| columns < WIDE);
    if run.resident_kb.is_some() && !(is_narrow && has_working) {
        text += &format!("  resident {:>9}", kb(run.resident_kb));
    }
    if has_working {
        text += &format!("  working {:>8}", kb(memory.map(|memory| memory.kb())));
    }
    verdict_line(judged.outcome.verdict(), &text)
}

/// The time, and working memory or else resident size.
pub fn worst(worst: Worst) -> String {
    let Some((clock, time)) = worst.time else {
        return String::new();
    };
    let time = format!("{:>10}", ms(time));
    match (worst.working_kb, worst.resident_kb) {
        (Some(working), _) => format!("{time} {:>10} working", kb(working)),
        (None, Some(resident)) => format!("{time} {:>10} resident", kb(resident)),
        (None, None) => format!("{time} of {} time", clock_name(clock)),
    }
}

/// One line on why a case failed, where a difference from the expected output is not all of it.
pub fn cause(fault: &Fault, outcome: &Outcome) -> String {
    match fault {
        Fault::WrongAnswer(mismatch) => mismatch_cause(mismatch),
        Fault::Crash => format!("it ended with {}", outcome.run.status),
        Fault::AllocationFailed => "it asked for more memory than the machine has".into(),
        Fault::Stopped(Stop::Cpu(limit)) => format!("stopped after {limit:?} of CPU time"),
        Fault::Stopped(Stop::Wall(limit)) => format!("stopped after a wait of {limit:?}"),
        Fault::Stopped(Stop::Resident(limit)) => format!("stopped above {} resident", kb(*limit)),
        Fault::Stopped(Stop::Output(limit)) => {
            format!(
                "more than {} of output, standard error included",
                kb(*limit)
            )
        }
        Fault::Over(excess) => excess_cause(excess, outcome),
        Fault::NotMeasured => "--strict allows no figure that is not measured".into(),
    }
}

fn mismatch_cause(mismatch: &Mismatch) -> String {
    match mismatch {
        Mismatch::Differs => String::new(),
        Mismatch::NotUtf8 => "the output is not UTF-8".into(),
        Mismatch::Rejected(reason) => format!("rejected: {reason}"),
        Mismatch::BadSample(reason) => format!("the expected output itself is rejected: {reason}"),
        Mismatch::NotRefused => {
            "this input is malformed: it must get a failing exit and no answer".into()
        }
        Mismatch::WrongRefusal(words) => format!("the refusal must say {words:?}"),
    }
}

pub fn excess_cause(Excess { figure, bound }: &Excess, outcome: &Outcome) -> String {
    let name = match bound.origin {
        Origin::Budget => "the budget".into(),
        Origin::ThreeBudgets => "three times the budget".into(),
        Origin::StatedLimit => "the statement's limit".into(),
        Origin::AssumedLimit => "the assumed limit".into(),
        Origin::Allowance(language) => format!("the judge's cap for {}", language.facts().name),
        Origin::AssumedAllowance(language) => {
            format!("the cap assumed for {}", language.facts().name)
        }
    };
    match (figure, outcome.memory) {
        (Figure::Time, _) => {
            let (time, clock) = (Duration::from_millis(bound.most), outcome.run.clock);
            format!("{name} is {time:?} of {} time", clock_name(clock))
        }
        (Figure::ResidentSize, _) => format!("{name} is {} resident", kb(bound.most)),
        (Figure::WorkingMemory, None) => format!("{name} is {}", kb(bound.most)),
        (Figure::WorkingMemory, Some(used)) => {
            let [heap, stack, statics] = [used.heap, used.stack, used.statics].map(HumanCount);
            let parts = format!("{heap} bytes of heap, {stack} of stack and {statics} of statics");
            format!("{parts}; {name} is {}", kb(bound.most))
        }
    }
}

pub fn total(counts: Counts) -> String {
    let mut text = format!("{} passed, {} failed", counts.passed, counts.failed);
    let mut style = GREEN;
    if counts.skipped > 0 {
        text += &format!(", {} skipped", counts.skipped);
    }
    if counts.unmeasured > 0 {
        text += &format!(", {} right but not measured", counts.unmeasured);
        style = YELLOW;
    }
    if counts.failed > 0 {
        style = RED;
    }
    format!("{style}{text}{style:#}")
}

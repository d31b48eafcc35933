//! The words for problems, cases and totals.

use super::diff::diff;
use super::terminal::{BOLD, GREEN, RED, YELLOW, kb, ms, plain};
use crate::model::case::{Case, Feed, Kind};
use crate::model::outcome::{Bound, Fault, Outcome, Standard, Stop, Worst};
use crate::model::problem::Problem;
use indicatif::HumanCount;
use itertools::Itertools;

const INDENT: &str = "       ";

pub fn list(problems: &[Problem], solved: impl Fn(&Problem) -> bool) -> String {
    let width = problems
        .iter()
        .map(|problem| problem.name.len())
        .fold(7, usize::max);
    let row = |problem @ Problem {
                   name, site, facts, ..
               }: &Problem| {
        let mark = if solved(problem) {
            format!("  {GREEN}✓ solved{GREEN:#}")
        } else {
            String::new()
        };
        format!(
            "{name:width$}  {:<10} {:<28} {}{mark}",
            site.name,
            facts.technique,
            budgets(problem)
        )
    };
    let rows = problems.iter().map(row).join("\n");
    format!(
        "{BOLD}{:width$}  {:<10} {:<28} budgets{BOLD:#}\n{rows}",
        "problem", "judge", "technique"
    )
}

pub fn budgets(Problem { facts, .. }: &Problem) -> String {
    let piped = facts
        .pipe_memory_kb
        .map(|budget| format!(" ({} from a pipe)", kb(budget)));
    format!(
        "{} ms, {}{}",
        facts.time_ms,
        kb(facts.memory_kb),
        piped.unwrap_or_default()
    )
}

/// The problem, and what the program is held to.
pub fn heading(problem: &Problem, standard: Standard) -> String {
    let assumed = |stated: Option<u64>| if stated.is_some() { "" } else { " (assumed)" };
    let held_to = match standard {
        Standard::Budget | Standard::Limit { budget: true } => budgets(problem),
        Standard::Timeout(timeout) => format!("timeout {timeout:?}"),
        Standard::Limit { .. } => format!(
            "limit {} ms{}, {}{}",
            problem.time_limit().as_millis(),
            assumed(problem.facts.stated_time_ms),
            kb(problem.memory_limit_kb()),
            assumed(problem.facts.stated_memory_kb),
        ),
    };
    format!("{BOLD}{}{BOLD:#}: {held_to}", problem.name)
}

pub fn line(verdict: &str, text: &str) -> String {
    let style = match verdict {
        "AC" => GREEN,
        "AC?" | "note" | "warning" | "skipped" => YELLOW,
        _ => RED,
    };
    format!("  {style}{verdict:<4}{style:#} {text}")
}

pub fn case_name(case: &Case) -> String {
    let feed = match (case.kind, case.feed) {
        (Kind::Largest | Kind::Malformed, Feed::File) => " (file)",
        (Kind::Largest | Kind::Malformed, Feed::Pipe) => " (pipe)",
        _ => "",
    };
    plain(&format!(
        "{}{feed}{}",
        case.name,
        if case.our_reading {
            " (our reading)"
        } else {
            ""
        }
    ))
}

pub fn figures(
    case: &Case,
    Outcome {
        run,
        memory,
        unproved,
        ..
    }: &Outcome,
) -> String {
    let mut text = format!(
        "{:<36} cpu {:>9}  resident {:>9}",
        case_name(case),
        ms(run.cpu),
        kb(run.resident_kb)
    );
    if memory.is_some() || *unproved {
        text += &format!("  working {:>8}", kb(memory.map(|memory| memory.kb())));
    }
    text
}

/// Time, and working memory or else resident size.
pub fn worst(worst: Worst) -> String {
    match worst.working_kb {
        Some(working) => format!("{:>10}  {:>10} working ", ms(worst.cpu), kb(working)),
        None if worst.cpu.is_none() => format!("{:31}", ""),
        None => format!(
            "{:>10}  {:>10} resident",
            ms(worst.cpu),
            kb(worst.resident_kb)
        ),
    }
}

/// A whole problem in one line.
pub fn summary(problem: &Problem, verdict: &str, cases: usize, worst: Worst) -> String {
    let (time, memory) = (
        problem.facts.time_ms,
        kb(problem.memory_budget_kb(Feed::Pipe)),
    );
    let (name, cpu, working) = (&problem.name, ms(worst.cpu), kb(worst.working_kb));
    line(
        verdict,
        &format!("{name:<27} {cases:>3} cases {cpu:>9} of {time:>3} ms {working:>9} of {memory}"),
    )[2..]
        .into()
}

/// One line on why a case failed, or what it is over.
pub fn cause(fault: &Fault, outcome: &Outcome) -> String {
    let named = |bound: &Bound| match bound {
        Bound::Budget => "the budget",
        Bound::ThreeBudgets => "three times the budget",
        Bound::StatedLimit => "the statement's limit",
        Bound::AssumedLimit => "the assumed limit",
    };
    match fault {
        Fault::WrongAnswer(reason) => reason.clone().unwrap_or_default(),
        Fault::RuntimeError => format!("it ended with {}", outcome.run.status),
        Fault::Stopped(Stop::Cpu(limit)) => format!("stopped after {limit:?} of CPU time"),
        Fault::Stopped(Stop::Wall(limit)) => {
            format!("stopped after a wait of {limit:?}")
        }
        Fault::Stopped(Stop::Resident(limit)) => format!("stopped above {} resident", kb(*limit)),
        Fault::Stopped(Stop::Output(limit)) => {
            format!(
                "more than {} of output, standard error included",
                kb(*limit)
            )
        }
        Fault::OverTime(bound, time) => format!("{} is {time:?} of CPU time", named(bound)),
        Fault::OverMemory(bound, size) => {
            let parts = outcome.memory.map(|used| {
                let [heap, stack, statics] = [used.heap, used.stack, used.statics].map(HumanCount);
                format!("{heap} bytes of heap, {stack} of stack and {statics} of statics; ")
            });
            format!(
                "{}{} is {}",
                parts.unwrap_or_default(),
                named(bound),
                kb(*size)
            )
        }
        Fault::OverResidentCap(cap) => format!("the judge's cap is {} resident", kb(*cap)),
        Fault::AllocationFailed => "it asked for more memory than the machine has".into(),
    }
}

/// The input, the difference and the standard error of a failure.
pub fn details(case: &Case, Outcome { run, fault, .. }: &Outcome) -> String {
    let mut parts = Vec::new();
    if case.input.len() <= 2000 && case.input.lines().count() <= 40 {
        parts.push(excerpt(&format!("input:\n{}", case.input), 41));
    }
    if matches!(fault, Some(Fault::WrongAnswer(_))) && case.kind != Kind::Malformed {
        let shown = diff(&case.expected, &String::from_utf8_lossy(&run.stdout));
        parts.extend(shown.lines().map(|line| format!("{INDENT}{line}")));
    }
    if !run.stderr.trim().is_empty() {
        // The last words tell why a program ended, and the first how it began.
        let (lines, count) = (run.stderr.trim().lines(), run.stderr.trim().lines().count());
        let shown = match count {
            ..=15 => lines.collect_vec().join("\n"),
            _ => format!(
                "{}\n… {} more lines …\n{}",
                lines.clone().take(5).join("\n"),
                count - 14,
                lines.tail(9).join("\n")
            ),
        };
        parts.push(excerpt(&format!("standard error:\n{shown}"), 16));
    }
    parts.join("\n")
}

/// Text for under a verdict, cut in both directions.
pub fn excerpt(text: &str, most_lines: usize) -> String {
    let mut lines = text.trim_end().lines();
    let shown = lines
        .by_ref()
        .take(most_lines)
        .map(|line| plain(&format!("{line:.200}")))
        .collect_vec();
    shown
        .into_iter()
        .chain(lines.next().map(|_| "…".into()))
        .map(|line| format!("{INDENT}{line}"))
        .join("\n")
}

/// A line of the runner's own for under a verdict, whole.
pub fn remark(text: &str) -> String {
    format!("{INDENT}{text}")
}

pub fn total(passed: usize, failed: usize, skipped: usize, unproved: usize) -> String {
    let more = [(skipped, "skipped"), (unproved, "right but not measured")];
    let more = more
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, what)| format!(", {count} {what}"))
        .join("");
    let style = [(failed, RED), (unproved, YELLOW)]
        .iter()
        .find(|(count, _)| *count > 0)
        .map_or(GREEN, |pair| pair.1);
    format!("{style}{passed} passed, {failed} failed{more}{style:#}")
}

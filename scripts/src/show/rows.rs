//! One row for each problem or program, in 80 columns.

use super::terminal::{self, BOLD, INDENT, plain};
use super::units::{kb, ms};
use super::words::{self, verdict_line};
use super::{advice, build_error, failure, limits, rerun};
use crate::judging::{failure::Failure, report::Report, request::Request};
use crate::model::verdict::{Declared, Verdict};
use crate::model::{budget::Budget, case::Feed, problem::Problem};
use console::measure_text_width;
use std::path::Path;

fn columns() -> usize {
    terminal::columns().unwrap_or(80)
}

/// The row of a crate that is not a problem.
pub fn non_problem(name: &str, error: &anyhow::Error) -> String {
    let row = verdict_line(Verdict::Failed, name);
    format!(
        "{}\n{INDENT}{}",
        row.trim_start(),
        plain(&format!("{error:#}"))
    )
}

/// The line that `test` prints for a whole problem.
pub fn summary(problem: &Problem, report: &Report) -> String {
    let worst = report.worst;
    let mut text = format!(" {:>3} cases", report.counts.cases());
    if let Some(time) = worst.time {
        let time = ms(time).replace(" ms", "");
        text += &format!(" {time:>7} of {:>3} ms", limits::solutions_time_ms(problem));
    }
    let budget = Budget::of(problem).and_then(|budget| budget.memory_kb_from(Feed::Pipe));
    if let (Some(working), Some(budget)) = (worst.working_kb, budget) {
        text += &format!(" {:>6} of {}", kb(working).replace(" KB", ""), kb(budget));
    } else if let Some(resident) = worst.resident_kb {
        text += &format!(" {:>9} resident", kb(resident));
    }
    let name = terminal::column(&problem.name, 27, "FAIL ".len() + text.len());
    let row = verdict_line(report.verdict(), &format!("{name}{text}"));
    row.trim_start().into()
}

/// The longest name that leaves room for the figures of a program that passes.
const WIDEST_NAME: usize = 33;

/// A long path keeps its start, which names the student, and its end.
pub fn program_name(path: &Path) -> String {
    let name: Vec<char> = plain(&path.to_string_lossy()).chars().collect();
    if name.len() <= WIDEST_NAME {
        return name.into_iter().collect();
    }
    let start = &name[..WIDEST_NAME - 11];
    let end = &name[name.len() - 10..];
    [start, &['…'], end].concat().into_iter().collect()
}

pub fn programs_header(width: usize) -> String {
    let start = format!("{INDENT}{:width$} ", "program");
    format!("{BOLD}{start}samples  worst figures, or first failure{BOLD:#}")
}

pub fn unknown_language(name: &str, width: usize) -> String {
    let text = format!("{name:width$} holds no program that we can judge");
    verdict_line(Verdict::Failed, &text)
}

/// For `compare`: the figures of a program that passes, or else its first failure.
pub fn program(
    request: &Request,
    report: &Report,
    name: &str,
    width: usize,
    declared: Declared,
) -> String {
    // Once a run has to be stopped, the other samples are not tried.
    let samples = match (report.samples_judged, report.samples) {
        (0, _) => "-".into(),
        (result, all) if result < all => format!("{}+/{all}", report.samples_passed),
        (_, all) => format!("{}/{all}", report.samples_passed),
    };
    let mut remarks = Vec::new();
    if declared != Declared::ACCEPTED {
        remarks.push(declaration(report, declared));
    }
    match &report.first_failure {
        Some(failure) => remarks.push(failure::in_brief(failure, request.problem.judge)),
        None if report.is_over_budget => remarks.insert(0, "over our budget".into()),
        None => {}
    }
    let mut text = format!("{name:width$} {samples:>7}");
    if report.has_passed() {
        text += &words::worst(report.worst);
    }
    let row = verdict_line(report.verdict(), &text);
    let remark = remarks.join(", ");
    let mut text = format!("{row}  {remark}").trim_end().to_owned();
    if measure_text_width(&text) > columns() {
        let below = terminal::cut(&format!("{INDENT}  {remark}"), columns());
        text = format!("{row}\n{below}").trim_end().into();
    }
    if let Some(Failure::Case(failed)) = &report.first_failure {
        for advice in &failed.advice {
            text += &format!("\n{INDENT}{}", advice::words(advice));
        }
    }
    let mut text = terminal::wrapped(&text, Some(columns()));
    if matches!(&report.first_failure, Some(Failure::Build(error)) if build_error::is_cut(error, 1))
    {
        text += &format!("\n{}", rerun::all_errors(request, Some(columns())));
    }
    text
}

pub fn declaration(report: &Report, declared: Declared) -> String {
    match report.against(declared) {
        Verdict::Accepted => "as declared".into(),
        Verdict::Unsure => format!("and {} cannot be checked here", declared.code()),
        _ => format!("but it declares {}", declared.code()),
    }
}

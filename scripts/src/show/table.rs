//! The README's table of problems, from a benchmark.

use super::limits;
use super::units::{kb, ms};
use crate::model::outcome::{CaseResult, OtherFeed};
use crate::model::{case::Feed, problem::Problem};
use anyhow::{Context, Result};

const START: &str = "<!-- table: written by `just bench --write` -->";
const END: &str = "<!-- end of table -->";

/// The README, with a new table in place of the old. `results` holds each problem's largest cases.
pub fn rewritten(
    readme: &str,
    results: &[(&Problem, Vec<CaseResult>)],
    machine: &str,
) -> Result<String> {
    let (before, rest) = readme
        .split_once(START)
        .with_context(|| format!("README.md lacks {START}"))?;
    let (_, after) = rest
        .split_once(END)
        .with_context(|| format!("README.md lacks {END}"))?;
    let mut table =
        "| Problem | Technique | Time | Memory | Budget |\n|---|---|--:|--:|---|\n".to_owned();
    for contest in results.chunk_by(|a, b| a.0.facts.contest == b.0.facts.contest) {
        let (first, _) = contest[0];
        table += &format!("| **{}** | | | | |\n", markdown(&first.facts.contest));
        for (problem, cases) in contest {
            table += &row(problem, cases);
        }
    }
    let method = format!(
        "The table shows each solution on its worst input. Time is the median CPU time. \
         Memory is heap,\n\
         stack and statics together. A figure in brackets is for an input from a pipe.\n\
         They were measured on {machine}.\n"
    );
    Ok(format!(
        "{before}{START}\n\n{table}\n{method}\n{END}{after}"
    ))
}

fn row(problem: &Problem, all: &[CaseResult]) -> String {
    let Problem { name, facts, .. } = problem;
    let number = facts
        .number
        .map(|number| format!("{number}. "))
        .unwrap_or_default();
    let working = |feeds: &[Feed]| {
        let is_fed =
            |it: &&CaseResult| it.other_feed == OtherFeed::Alike || feeds.contains(&it.case.feed);
        let fed = all.iter().filter(is_fed);
        kb(fed.filter_map(|it| it.outcome.working_kb()).max())
    };
    let worst_time = all.iter().map(|it| it.outcome.run.time).max();
    let cells = [
        format!("{number}[{}](crates/{name}/)", markdown(&facts.title)),
        markdown(&facts.technique),
        worst_time.map_or("not measured".into(), ms),
        match facts.pipe_memory_kb {
            Some(_) => format!("{} ({})", working(&[Feed::File]), working(&[Feed::Pipe])),
            None => working(&[Feed::File, Feed::Pipe]),
        },
        limits::budget_of(problem),
    ];
    format!("| {} |\n", cells.join(" | "))
}

/// Text that Markdown shows as it is, on one line.
pub fn markdown(text: &str) -> String {
    let escaped = |c: char| match c {
        '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '#' | '&' | '~' | '$' => {
            format!("\\{c}")
        }
        _ if c.is_control() => " ".into(),
        _ => c.into(),
    };
    text.chars().map(escaped).collect()
}

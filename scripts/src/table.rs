//! Rewrites the README's table of problems from a benchmark.

use crate::commands::bench::Figures;
use crate::report::{budgets, kb, ms};
use crate::{compile::Rustc, problem::Problem, process::Feed};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::{env::consts, fs, path::Path};

const START: &str = "<!-- table: written by `just bench --write` -->";
const END: &str = "<!-- end of table -->";

pub fn write(readme: &Path, results: &[(&Problem, Vec<Figures>)], rustc: &Rustc) -> Result<()> {
    let old = fs::read_to_string(readme).context("cannot read README.md")?;
    let (before, rest) = old
        .split_once(START)
        .with_context(|| format!("README.md lacks {START}"))?;
    let (_, after) = rest
        .split_once(END)
        .with_context(|| format!("README.md lacks {END}"))?;
    let mut table =
        "| Problem | Technique | CPU | × empty | Working memory | Resident | Bundle | Budgets |\n\
                     |---|---|--:|--:|--:|--:|--:|---|\n"
            .to_owned();
    for contest in results.chunk_by(|a, b| a.0.facts.contest == b.0.facts.contest) {
        table += &format!("| **{}** | | | | | | | |\n", contest[0].0.facts.contest);
        table.extend(
            contest
                .iter()
                .map(|(problem, figures)| row(problem, figures)),
        );
    }
    let method = format!(
        "Each figure is the worst over the problem's largest inputs, from a file and from a pipe, for\n\
         the Rust bundle. CPU is the median of repeated runs, and \"× empty\" divides it by that of\n\
         `fn main() {{}}`, run in turn with it. Measured by `just bench` on {}, {} {},\n{}.\n",
        processor(),
        consts::ARCH,
        consts::OS,
        rustc.version
    );
    Ok(fs::write(
        readme,
        format!("{before}{START}\n\n{table}\n{method}\n{END}{after}"),
    )?)
}

fn row(problem @ Problem { name, facts, .. }: &Problem, all: &[Figures]) -> String {
    let number = facts
        .number
        .map(|number| format!("{number}. "))
        .unwrap_or_default();
    let working = |feeds: &[Feed]| {
        let fed = all.iter().filter(|figures| feeds.contains(&figures.feed));
        kb(fed.map(|figures| figures.working_kb).max())
    };
    let cells = [
        format!(
            "{number}[{}](crates/{name}/) ([statement]({}))",
            facts.title, facts.link
        ),
        facts.technique.clone(),
        ms(all.iter().map(|figures| figures.cpu).max()),
        format!(
            "{:.1}",
            all.iter().map(|figures| figures.ratio).fold(0.0, f64::max)
        ),
        match facts.pipe_memory_kb {
            Some(_) => format!("{} ({})", working(&[Feed::File]), working(&[Feed::Pipe])),
            None => working(&[Feed::File, Feed::Pipe]),
        },
        kb(all.iter().map(|figures| figures.resident_kb).max()),
        kb(all.iter().map(|figures| figures.bundle_kb).max()),
        budgets(problem),
    ];
    format!("| {} |\n", cells.iter().join(" | "))
}

fn processor() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = info
        .lines()
        .find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    model
        .map_or("an unnamed processor", |(_, name)| name)
        .to_owned()
}

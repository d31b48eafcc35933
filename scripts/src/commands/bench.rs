//! `bench`: times a solution on its largest inputs, and compares it with an empty program.

use super::judge;
use crate::compile::{compilers::rustc::Rustc, workspace::Workspace};
use crate::judging::{plan::Plan, report::Report, request::Request, submission::Submission};
use crate::model::outcome::CaseResult;
use crate::model::problem::{Example, Problem};
use crate::run::{parallel::NEVER, process::Platform};
use crate::show::{table, terminal, words};
use anyhow::{Result, ensure};
use fs_err as fs;
use std::env::consts;

#[derive(clap::Args)]
pub struct Bench {
    /// [default: all of them]
    problem: Option<String>,
    /// Time every problem, and rewrite the table in README.md
    #[arg(long, conflicts_with = "problem")]
    write: bool,
}

pub fn bench(workspace: &Workspace, options: &Bench) -> Result<bool> {
    ensure!(
        !options.write || Platform::current().can_preload_the_probe(),
        "the table shows working memory, so --write needs Linux and glibc"
    );
    let selection = super::select(workspace, options.problem.as_deref())?;
    let mut total = selection.fail_the_non_problems();
    let mut results = Vec::new();
    for problem in &selection.problems {
        let request = &Request {
            workspace,
            problem,
            submission: &Submission::solution(problem),
            plan: &Plan::for_bench(),
            cancel: NEVER,
        };
        let report = if problem.has(Example::Oracle) {
            judge::with_timings(request)
        } else {
            terminal::say(&words::heading(request));
            Report::default()
        };
        if report.has_passed() && report.timed.is_empty() {
            let nothing = "no oracle gives this problem a largest input";
            ensure!(options.problem.is_none(), nothing);
            terminal::say(&words::remark_line("skipped", nothing));
            total.skipped += 1;
        }
        total += report.counts;
        results.push((problem, report.timed));
    }
    if options.write && total.failed == 0 {
        rewrite_the_table(workspace, &results)?;
    }
    terminal::say(&words::total(total));
    Ok(total.failed == 0)
}

fn rewrite_the_table(workspace: &Workspace, results: &[(&Problem, Vec<CaseResult>)]) -> Result<()> {
    let readme = workspace.root.join("README.md");
    let rustc = Rustc::at(workspace, None)?.version;
    let machine = format!(
        "{}, {} {}, with {rustc}",
        processor(),
        consts::ARCH,
        consts::OS
    );
    let text = table::rewritten(&fs::read_to_string(&readme)?, results, &machine)?;
    // The text goes to a second file first, so that a failed write loses nothing.
    let draft = tempfile::NamedTempFile::new_in(&workspace.root)?;
    fs::write(&draft, text)?;
    fs::set_permissions(&draft, fs::metadata(&readme)?.permissions())?;
    draft.persist(readme)?;
    terminal::say("Rewrote the table in README.md");
    Ok(())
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

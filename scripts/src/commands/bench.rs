//! `bench`: times a solution on its largest inputs, and compares it with an empty program.

use crate::compile::{compilers::rustc::Rustc, workspace::Workspace};
use crate::judging::timing::{Timed, Timer};
use crate::judging::{failure::Failure, plan::Plan, request::Request};
use crate::judging::{submission::Submission, suite::Suite};
use crate::model::{outcome::CaseResult, problem::Problem};
use crate::run::parallel::NEVER;
use crate::show::failure::{self, FULL_ROOM};
use crate::show::words::{self, kb};
use crate::show::{table, terminal};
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
    let selection = super::select(workspace, options.problem.as_deref())?;
    let mut total = selection.fail_the_non_problems();
    let mut results = Vec::new();
    for problem in &selection.problems {
        let request = &Request {
            workspace,
            problem,
            submission: &Submission::solution(problem),
            plan: &Plan::default(),
            cancel: NEVER,
        };
        terminal::say(&words::heading(request));
        let cases = match time_the_largest_inputs(request) {
            Ok(cases) => cases,
            Err(failure) => {
                terminal::say(&failure::describe(request, &failure, FULL_ROOM));
                total.failed += 1;
                continue;
            }
        };
        if cases.is_empty() {
            let nothing = "no oracle gives this problem a largest input";
            ensure!(options.problem.is_none(), nothing);
            terminal::say(&words::remark_line("skipped", nothing));
            total.skipped += 1;
        }
        for result in &cases {
            total.add_result(result);
        }
        results.push((problem, cases));
    }
    if options.write && total.failed == 0 {
        rewrite_the_table(workspace, &results)?;
    }
    terminal::say(&words::total(total));
    Ok(total.failed == 0)
}

/// Prints a row for each largest input.
fn time_the_largest_inputs(request: &Request) -> Result<Vec<CaseResult>, Failure> {
    let Request {
        workspace, problem, ..
    } = *request;
    let progress = terminal::progress(format!("building {}", problem.name));
    let program = request.submission.build(workspace, problem)?;
    let bytes = program.bundle.as_ref().map_or(0, |it| it.text.len());
    terminal::say(&format!(
        "  The bundle has {}.",
        kb(bytes.div_ceil(1024) as u64)
    ));

    let suite = Suite::open(workspace, problem, request.plan)?;
    let rules = request.rules();
    let timer = Timer::new(&suite, &program, &rules)?;
    let mut results = Vec::new();
    for case in suite.largest(rules.interpretation)? {
        progress.set_message(format!("timing {} (about 2s)", case.name));
        for Timed { result, baseline } in timer.time(&case)? {
            let ratio = result.outcome.run.time.div_duration_f64(baseline);
            let ratio = format!(" {ratio:>6.2} × empty");
            terminal::say(&words::case_line_with(&result, &ratio));
            results.push(result);
        }
    }
    Ok(results)
}

fn rewrite_the_table(workspace: &Workspace, results: &[(&Problem, Vec<CaseResult>)]) -> Result<()> {
    let readme = workspace.root.join("README.md");
    let rustc = Rustc::at(workspace, None)?.version;
    let machine = format!(
        "{}, {} {},\nwith {rustc}",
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

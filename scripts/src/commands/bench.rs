//! `bench`: times a solution on its largest inputs, and compares it with an empty program.

use crate::compile::{program::Program, rustc::Rustc, workspace::Workspace};
use crate::judging::event::{CaseResult, Event};
use crate::judging::plan::{AfterFailure, Plan, Stage};
use crate::judging::{pipeline::Request, report::Counts, submission::Submission};
use crate::model::outcome::{CaseFault, Stop};
use crate::model::problem::Problem;
use crate::run::{
    parallel::NEVER,
    process::{Job, Launchers},
};
use crate::show::failure::{self, FULL_ROOM};
use crate::show::words::{self, kb};
use crate::show::{table, terminal};
use anyhow::{Context, Result};
use fs_err as fs;
use std::time::{Duration, Instant};

const LEAST_RUNS: usize = 11;
const TIME_PER_CASE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Bench {
    /// [default: all of them]
    problem: Option<String>,
    /// Time every problem, and rewrite the table in README.md
    #[arg(long, conflicts_with = "problem")]
    write: bool,
}

pub fn bench(workspace: &Workspace, options: &Bench) -> Result<bool> {
    let problems = super::select(workspace, options.problem.as_deref())?;
    let (mut total, mut results) = (Counts::default(), Vec::new());
    for problem in &problems {
        let request = Request {
            workspace,
            problem,
            submission: &Submission::solution(problem),
            plan: &Plan::new(vec![Stage::Largest], AfterFailure::Stop),
            cancel: NEVER,
        };
        let Some((program, mut cases)) = largest_if_right(&request) else {
            total.failed += 1;
            continue;
        };
        if cases.is_empty() {
            let nothing = "no oracle gives this problem a largest input";
            anyhow::ensure!(options.problem.is_none(), nothing);
            terminal::say(&words::remark_line("skipped", nothing));
            total.skipped += 1;
        }
        time_all(&request, &program, &mut cases, &mut total)?;
        results.push((problem, cases));
    }
    if options.write && total.failed == 0 {
        rewrite_the_table(workspace, &results)?;
    }
    terminal::say(&words::total(total));
    Ok(total.failed == 0)
}

/// The solution and its largest cases, if it passes them all.
fn largest_if_right(request: &Request) -> Option<(Program, Vec<CaseResult>)> {
    let _progress = terminal::progress(format!("judging {}", request.problem.name));
    terminal::say(&words::heading(request));
    let mut cases = Vec::new();
    let report = request.run(&mut |event| match event {
        Event::Passed(result) => cases.push(result.clone()),
        Event::Failed(failure) => terminal::say(&failure::describe(request, failure, FULL_ROOM)),
        _ => {}
    });
    let cases = report.has_passed().then_some(cases);
    report.program.zip(cases)
}

/// Replaces the time of each case by a median.
fn time_all(
    request: &Request,
    program: &Program,
    cases: &mut [CaseResult],
    total: &mut Counts,
) -> Result<()> {
    let Request {
        workspace, problem, ..
    } = *request;
    let empty = Program::binary(Rustc::at(workspace, None)?.empty_program(workspace)?);
    let bundle_bytes = program.bundle.as_ref().map_or(0, |it| it.text.len());
    terminal::say(&format!(
        "  The bundle has {}.",
        kb(bundle_bytes.div_ceil(1024) as u64)
    ));
    for result in cases {
        result
            .outcome
            .memory
            .context("working memory could not be measured")?;
        let [cpu, baseline] = median_times(request, [program, &empty], result)?;
        let is_in_time = cpu <= Duration::from_millis(problem.facts.time_ms);
        result.outcome.run.time = cpu;
        result.outcome.fault = (!is_in_time).then_some(CaseFault::Stopped(Stop::Cpu(cpu)));
        let ratio = cpu.div_duration_f64(baseline);
        terminal::say(&format!(
            "{} {ratio:>6.2} × empty",
            words::case_line(result)
        ));
        total.add_check(is_in_time);
    }
    Ok(())
}

/// The two programs take turns, so that a busy moment of the machine slows both alike.
fn median_times(
    request: &Request,
    programs: [&Program; 2],
    CaseResult { case, .. }: &CaseResult,
) -> Result<[Duration; 2]> {
    let _progress = terminal::progress(format!("timing {} (about 1s)", case.name));
    let guard = request.submission.rules(request.problem).guard(case);
    let launchers = Launchers::new(request.workspace);
    let (mut times, start) = ([Vec::new(), Vec::new()], Instant::now());
    while times[0].len() < LEAST_RUNS || start.elapsed() < TIME_PER_CASE {
        for (program, times) in programs.into_iter().zip(&mut times) {
            let job = Job {
                program,
                input: &case.input,
                feed: case.feed,
                guard,
                cancel: NEVER,
            };
            let run = job.run(&launchers)?.succeeded();
            times.push(
                run.context(format!("a timed run of {} failed", case.name))?
                    .time,
            );
        }
    }
    Ok(times.map(|mut times| {
        times.sort();
        times[times.len() / 2]
    }))
}

fn rewrite_the_table(workspace: &Workspace, results: &[(&Problem, Vec<CaseResult>)]) -> Result<()> {
    let (readme, rustc) = (
        workspace.root.join("README.md"),
        Rustc::at(workspace, None)?,
    );
    let text = table::rewritten(&fs::read_to_string(&readme)?, results, &rustc.version)?;
    // The text goes to a second file first, so that a failed write loses nothing.
    let draft = tempfile::NamedTempFile::new_in(&workspace.root)?;
    fs::write(&draft, text)?;
    fs::set_permissions(&draft, fs::metadata(&readme)?.permissions())?;
    draft.persist(readme)?;
    terminal::say("Rewrote the table in README.md");
    Ok(())
}

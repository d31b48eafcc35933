//! `bench`: times the largest inputs, beside an empty program.

use crate::build::{program::Program, rustc::Rustc, workspace::Workspace};
use crate::judging::event::{Event, Judged};
use crate::judging::plan::{AfterFailure, Plan, Stage};
use crate::judging::{pipeline::Judging, report::Counts, submission::Submission};
use crate::model::{problem::Problem, verdict::Verdict};
use crate::run::{parallel::NEVER, process::Job};
use crate::show::failure::{self, FULL_ROOM};
use crate::show::table::{self, Figures};
use crate::show::words::{self, kb, ms};
use crate::show::{refusal, terminal};
use anyhow::{Context, Result};
use fs_err as fs;
use std::time::{Duration, Instant};

const LEAST_RUNS: usize = 11;
const TIME_PER_CASE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Bench {
    /// [default: all of them]
    problem: Option<String>,
    /// Rewrite the table in README.md, which takes every problem
    #[arg(long, conflicts_with = "problem")]
    write: bool,
}

pub fn bench(workspace: &Workspace, options: &Bench) -> Result<bool> {
    let problems = super::select(workspace, options.problem.as_deref())?;
    let (mut total, mut results) = (Counts::default(), Vec::new());
    for problem in &problems {
        let judging = Judging {
            workspace,
            problem,
            submission: &Submission::solution(problem),
            plan: &Plan::new(vec![Stage::Largest], AfterFailure::Stop),
            cancel: NEVER,
        };
        let Some(cases) = largest_if_right(&judging) else {
            total.failed += 1;
            continue;
        };
        if cases.is_empty() {
            let nothing = "no oracle gives this problem a largest input";
            anyhow::ensure!(options.problem.is_none(), nothing);
            terminal::say(&words::remark_line("skipped", nothing));
            total.skipped += 1;
        }
        results.push((problem, time_all(&judging, &cases, &mut total)?));
    }
    if options.write && total.failed == 0 {
        rewrite_the_table(workspace, &results)?;
    }
    terminal::say(&words::total(total));
    Ok(total.failed == 0)
}

fn largest_if_right(judging: &Judging) -> Option<Vec<Judged>> {
    let _progress = terminal::progress(format!("judging {}", judging.problem.name));
    let mut cases = Vec::new();
    let report = judging.run(&mut |event| match event {
        Event::Started(rules) => terminal::say(&words::heading(judging.problem, rules)),
        Event::Passed(judged) => cases.push(judged.clone()),
        Event::Failed(failure) => terminal::say(&failure::describe(judging, failure, FULL_ROOM)),
        _ => {}
    });
    report.has_passed().then_some(cases)
}

fn time_all(judging: &Judging, cases: &[Judged], total: &mut Counts) -> Result<Vec<Figures>> {
    let (workspace, problem) = (judging.workspace, judging.problem);
    let built = judging.submission.build(workspace, problem);
    let built = built.map_err(refusal::error)?;
    let empty = Rustc::at(None)?.empty_program(&workspace.store);
    let empty = Program::binary(empty.map_err(refusal::error)?);
    let bundle_bytes = built.bundle.map_or(0, |bundle| bundle.source.text.len());
    terminal::say(&format!(
        "  The bundle has {}.",
        kb(bundle_bytes.div_ceil(1024) as u64)
    ));

    let mut results = Vec::new();
    for judged in cases {
        let memory = judged.outcome.memory;
        let working_kb = memory.context("working memory is not measured here")?.kb();
        let [cpu, baseline] = median_times(judging, [&built.program, &empty], judged)?;
        let is_in_time = cpu <= Duration::from_millis(problem.facts.time_ms);
        let line = format!(
            "{:<36} cpu {:>9} = {:>5.2} × empty  resident {:>9}  working {:>8}",
            words::case_name(judged),
            ms(cpu),
            cpu.div_duration_f64(baseline),
            kb(judged.outcome.run.resident_kb),
            kb(working_kb),
        );
        let verdict = if is_in_time {
            Verdict::Accepted
        } else {
            Verdict::TimeLimit
        };
        terminal::say(&words::verdict_line(verdict, &line));
        total.add_check(is_in_time);
        results.push(Figures {
            feed: judged.case.feed,
            cpu,
            working_kb,
        });
    }
    Ok(results)
}

/// The programs take turns, so that a change in the machine's load touches both.
fn median_times(
    judging: &Judging,
    programs: [&Program; 2],
    Judged { case, .. }: &Judged,
) -> Result<[Duration; 2]> {
    let _progress = terminal::progress(format!("timing {}", case.name));
    let guard = judging.submission.rules(judging.problem).guard(case);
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
            times.push(job.run(&judging.workspace.store)?.time);
        }
    }
    Ok(times.map(|mut times| {
        times.sort();
        times[times.len() / 2]
    }))
}

fn rewrite_the_table(workspace: &Workspace, results: &[(&Problem, Vec<Figures>)]) -> Result<()> {
    let (readme, rustc) = (workspace.root.join("README.md"), Rustc::at(None)?);
    let text = table::rewritten(&fs::read_to_string(&readme)?, results, &rustc.version)?;
    // By way of a second file, so that a failed write loses nothing.
    let draft = tempfile::NamedTempFile::new_in(&workspace.root)?;
    fs::write(&draft, text)?;
    fs::set_permissions(&draft, fs::metadata(&readme)?.permissions())?;
    draft.persist(readme)?;
    terminal::say("Rewrote the table in README.md");
    Ok(())
}

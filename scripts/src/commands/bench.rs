//! `bench`: times the largest inputs, beside an empty program.

use crate::build::{rustc::Rustc, workspace::Workspace};
use crate::judging::{entrant::Entrant, tally::Tally, trial::Trial};
use crate::model::case::Case;
use crate::model::outcome::{Author, Standard};
use crate::show::report;
use crate::show::table::{self, Figures};
use crate::show::terminal::{self, kb, ms};
use anyhow::{Context, Result, ensure};
use fs_err as fs;
use std::time::{Duration, Instant};

const LEAST_RUNS: usize = 11;
const TIME_PER_CASE: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Bench {
    problem: Option<String>,
    /// Rewrite the table in README.md, which takes every problem
    #[arg(long, conflicts_with = "problem")]
    write: bool,
}

pub fn bench(workspace: &Workspace, options: &Bench) -> Result<bool> {
    let problems = super::select(workspace, options.problem.as_deref())?;
    let (rustc, mut tally, mut results) = (Rustc::at(None)?, Tally::default(), Vec::new());
    for problem in &problems {
        terminal::say(&report::heading(problem, Standard::Budget));
        tally.guard(|tally| {
            let trial = Trial::open(workspace, problem)?;
            let largest = trial.largest(Author::Us)?;
            let nothing = "no oracle gives this problem a largest input";
            ensure!(!largest.is_empty() || options.problem.is_none(), nothing);
            if largest.is_empty() {
                tally.skip(nothing);
            }
            results.push((problem, measure(&trial, &largest, &rustc, tally)?));
            Ok(())
        })?;
    }
    if options.write && tally.failed == 0 {
        let readme = workspace.root.join("README.md");
        fs::write(
            &readme,
            table::rewritten(&fs::read_to_string(&readme)?, &results, &rustc.version)?,
        )?;
        terminal::say("Rewrote the table in README.md");
    }
    Ok(tally.close())
}

fn measure(
    trial: &Trial,
    cases: &[Case],
    rustc: &Rustc,
    tally: &mut Tally,
) -> Result<Vec<Figures>> {
    let solution = Entrant::solution(trial, rustc)?;
    let empty = Entrant::binary(
        trial,
        rustc.empty_program(&trial.workspace.store)?,
        rustc,
        Standard::Budget,
    )?;
    let bundle_kb = solution
        .bundle
        .as_ref()
        .map(|bundle| (bundle.text.len() as u64).div_ceil(1024));
    let mut results = Vec::new();
    for case in cases {
        let outcome = solution.referee.judge(case, &|| false)?;
        if outcome.fault.is_some() {
            tally.case(case, &outcome, Author::Us);
            continue;
        }
        let [cpu, baseline] = median_times([&solution, &empty], case)?;
        let working_kb = outcome
            .memory
            .context("working memory is not measured here")?
            .kb();
        let line = format!(
            "{:<36} cpu {:>9} = {:>5.2} × empty  resident {:>9}  working {:>8}  bundle {}",
            report::case_name(case),
            ms(Some(cpu)),
            cpu.div_duration_f64(baseline),
            kb(outcome.run.resident_kb),
            kb(working_kb),
            kb(bundle_kb),
        );
        if cpu > trial.problem.time_budget() {
            tally.fail("TLE", &line)
        } else {
            tally.pass(&line)
        }
        results.push(Figures {
            feed: case.feed,
            cpu,
            working_kb,
        });
    }
    Ok(results)
}

/// The programs take turns, so that a change in the machine's load touches both.
fn median_times(programs: [&Entrant; 2], case: &Case) -> Result<[Duration; 2]> {
    let _progress = terminal::progress(format!("timing {}", case.name));
    let (mut times, start) = ([Vec::new(), Vec::new()], Instant::now());
    while times[0].len() < LEAST_RUNS || start.elapsed() < TIME_PER_CASE {
        for (program, times) in programs.iter().zip(&mut times) {
            times.push(
                program
                    .referee
                    .run(case, &|| false)?
                    .cpu
                    .context("CPU time is not measured here")?,
            );
        }
    }
    Ok(times.map(|mut times| {
        times.sort();
        times[times.len() / 2]
    }))
}

//! `bench`: times the largest inputs, beside an empty program.

use crate::process::{Feed, Program};
use crate::report::{self, Tally, kb, ms};
use crate::{bundle::Bundle, cases::Case, cli::Bench, compile::Rustc, oracle::Oracle};
use crate::{problem::Problem, table, verdict::Judge, workspace::Workspace};
use anyhow::{Context, Result};
use std::time::{Duration, Instant};

const LEAST_RUNS: usize = 11;
const TIME_PER_CASE: Duration = Duration::from_secs(1);

/// What was measured on one largest input.
pub struct Figures {
    pub feed: Feed,
    pub cpu: Duration,
    pub ratio: f64,
    pub working_kb: u64,
    pub resident_kb: u64,
    pub bundle_kb: u64,
}

pub fn bench(workspace: &Workspace, options: &Bench) -> Result<bool> {
    let problems = workspace.select(options.problem.as_deref())?;
    let (rustc, mut tally, mut results) = (Rustc::at(None)?, Tally::default(), Vec::new());
    for problem in &problems {
        report::heading(problem);
        match bench_problem(workspace, problem, &rustc, &mut tally) {
            Ok(figures) => results.push((problem, figures)),
            Err(error) => tally.error(&error),
        }
    }
    if options.write && tally.all_passed() {
        table::write(&workspace.root.join("README.md"), &results, &rustc)?;
        report::say("Rewrote the table in README.md");
    }
    Ok(tally.close())
}

fn bench_problem(
    workspace: &Workspace,
    problem: &Problem,
    rustc: &Rustc,
    tally: &mut Tally,
) -> Result<Vec<Figures>> {
    let store = &workspace.store;
    let bundle = Bundle::of_solution(workspace, problem)?;
    let oracle = &Oracle::build(workspace, problem)?.context("this problem has no oracle")?;
    let solution = Judge::of_rust(
        store,
        problem,
        Some(oracle),
        bundle.compile(rustc)?.path,
        rustc,
    )?;
    let empty = Judge::new(
        store,
        problem,
        None,
        Program::Rust(rustc.empty_program(store)?),
    );
    let mut results = Vec::new();
    for case in oracle.largest()? {
        let outcome = solution.judge(&case)?;
        if outcome.fault.is_some() {
            tally.case(&case, &outcome, true);
            continue;
        }
        let [cpu, baseline] = median_times([&solution, &empty], &case)?;
        let figures = Figures {
            feed: case.feed,
            cpu,
            ratio: cpu.div_duration_f64(baseline),
            working_kb: outcome
                .memory
                .context("working memory is not measured here")?
                .kb(),
            resident_kb: outcome
                .run
                .exit
                .resident_kb
                .context("resident size is not measured here")?,
            bundle_kb: (bundle.text.len() as u64).div_ceil(1024),
        };
        let line = format!(
            "{:<36} cpu {:>9} = {:>5.2} × empty  resident {:>9}  working {:>8}  bundle {}",
            case.name,
            ms(Some(cpu)),
            figures.ratio,
            kb(Some(figures.resident_kb)),
            kb(Some(figures.working_kb)),
            kb(Some(figures.bundle_kb)),
        );
        if cpu > problem.time_budget() {
            tally.fail("TLE", &line);
        } else {
            tally.pass(&line);
        }
        results.push(figures);
    }
    Ok(results)
}

/// The programs take turns, so that a change in the machine's load touches both.
fn median_times(programs: [&Judge; 2], case: &Case) -> Result<[Duration; 2]> {
    let _progress = report::spinner(format!("timing {}", case.name));
    let (mut times, start) = ([Vec::new(), Vec::new()], Instant::now());
    while times[0].len() < LEAST_RUNS || start.elapsed() < TIME_PER_CASE {
        for (program, times) in programs.iter().zip(&mut times) {
            times.push(
                program
                    .run(case)?
                    .exit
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

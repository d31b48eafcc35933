//! `test`: judges solutions on their samples and largest inputs.

use crate::cases::{self, Case};
use crate::node::{self, Wasi};
use crate::report::{self, Tally};
use crate::{bundle::Bundle, cli::Test, compile::Rustc, oracle::Oracle};
use crate::{problem::Problem, process::Feed, verdict::Judge, workspace::Workspace};
use anyhow::{Result, ensure};
use std::thread;

pub fn test(workspace: &Workspace, options: &Test) -> Result<bool> {
    let problems = workspace.select(options.problem.as_deref())?;
    for folder in &options.samples {
        ensure!(folder.is_dir(), "{} is not a folder", folder.display());
        let used =
            options.problem.is_some() || problems.iter().any(|p| folder.join(&p.name).is_dir());
        ensure!(
            used,
            "{} has no folder named after a problem",
            folder.display()
        );
    }
    let mut tally = Tally::new(options.strict);
    for problem in &problems {
        test_problem(workspace, problem, options, &mut tally);
    }
    if options.problem.is_none() {
        report::say("cargo tests");
        let tests = ["test", "--workspace", "--quiet", "--no-fail-fast"];
        if workspace.cargo().args(tests).status()?.success() {
            tally.pass("cargo test --workspace");
        } else {
            tally.fail("FAIL", "cargo test --workspace");
        }
    }
    Ok(tally.close())
}

pub fn test_problem(workspace: &Workspace, problem: &Problem, options: &Test, tally: &mut Tally) {
    report::heading(problem);
    if let Err(error) = judge_problem(workspace, problem, options, tally) {
        tally.error(&error);
    }
}

fn judge_problem(
    workspace: &Workspace,
    problem: &Problem,
    options: &Test,
    tally: &mut Tally,
) -> Result<()> {
    let mut cases = cases::in_folder(&workspace.samples(problem), "")?;
    for folder in &options.samples {
        let label = format!(
            "{}/",
            folder.file_name().unwrap_or(folder.as_ref()).display()
        );
        if folder.join(&problem.name).is_dir() {
            cases.extend(cases::in_folder(&folder.join(&problem.name), &label)?);
        } else if options.problem.is_some() {
            cases.extend(cases::in_folder(folder, &label)?);
        }
    }
    let (store, site) = (&workspace.store, problem.facts.judge);
    let rustc = Rustc::at(options.rustc.as_deref())?;
    let bundle = Bundle::of_solution(workspace, problem)?;
    let binary = if options.cargo {
        workspace.build(&problem.name, &["--release"])?
    } else {
        let compiled = bundle.compile(&rustc)?;
        tally.warnings(&compiled.warnings);
        compiled.path
    };
    let oracle = Oracle::build(workspace, problem)?;
    match oracle.as_ref().map(Oracle::largest) {
        Some(Ok(largest)) => cases.extend(largest),
        Some(Err(error)) => tally.error(&error),
        None => tally.skip(&format!(
            "the largest inputs: no examples/{}-oracle.rs",
            problem.name
        )),
    }
    let judge = Judge::of_rust(store, problem, oracle.as_ref(), binary, &rustc)?;
    if !judge_all(&judge, &cases, tally)? || site.has_rust() || options.cargo {
        return Ok(());
    }
    match node::require_node().and_then(|()| Wasi::find(options.rustc.as_deref())) {
        Ok(wasi) => {
            let program = node::program(store, &wasi.javascript(&bundle, site)?)?;
            cases.retain(|case| !case.largest || options.thorough);
            for case in &mut cases {
                case.name.insert_str(0, "node/");
                if !case.largest {
                    case.feed = Feed::Pipe;
                }
            }
            judge_all(
                &Judge::new(store, problem, oracle.as_ref(), program),
                &cases,
                tally,
            )?;
        }
        Err(missing) => tally.skip(&format!("the Node.js form: {missing}")),
    }
    Ok(())
}

/// Whether all passed. Only the first failures are detailed, since one fault fails many cases.
fn judge_all(judge: &Judge, cases: &[Case], tally: &mut Tally) -> Result<bool> {
    let mut failures = 0;
    // Two at a time: more would save little, and would disturb each other's times.
    for pair in cases.chunks(2) {
        let outcomes: Vec<_> = thread::scope(|scope| {
            let judging: Vec<_> = pair
                .iter()
                .map(|case| scope.spawn(|| judge.judge(case)))
                .collect();
            judging.into_iter().map(|thread| thread.join()).collect()
        });
        for (case, outcome) in pair.iter().zip(outcomes) {
            let outcome = outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            tally.case(case, &outcome, failures < 3);
            failures += usize::from(outcome.fault.is_some());
        }
    }
    Ok(failures == 0)
}

//! `try` and `stress`: judge a program on fixed inputs, then hunt for a small one that fails it.

use crate::cli::{Stress, Try};
use crate::report::{self, Tally};
use crate::verdict::{Fault, Judge};
use crate::{bundle::Bundle, cases, compile::Rustc, oracle::Oracle, problem::Problem};
use crate::{process::Program, store, text, workspace::Workspace};
use anyhow::{Context, Result};
use std::collections::HashMap;
use std::time::{Duration, UNIX_EPOCH};

enum Subject<'a> {
    Rust(Bundle<'a>),
    Command(Program),
}

pub fn attempt(workspace: &Workspace, options: &Try) -> Result<bool> {
    let problem = &workspace.find(&options.problem)?;
    let subject = match &options.attempt {
        Some(path) => {
            let name = path
                .file_name()
                .and_then(|name| name.to_str())
                .filter(|name| name.ends_with(".rs"));
            let name =
                name.context("an attempt is a .rs file; put any other command after `--`")?;
            Subject::Rust(Bundle::new(workspace, problem, name, text::read(path)?))
        }
        None => Subject::Command(Program::Command {
            words: options.command.clone(),
            timeout: Duration::from_secs(options.timeout),
            unset: &[],
        }),
    };
    Ok(examine(
        workspace,
        problem,
        subject,
        options.count,
        options.seed,
    ))
}

pub fn stress(workspace: &Workspace, options: &Stress) -> Result<bool> {
    let problem = &workspace.find(&options.problem)?;
    let subject = Subject::Rust(Bundle::of_solution(workspace, problem)?);
    let seed = options
        .seed
        .unwrap_or(UNIX_EPOCH.elapsed()?.subsec_nanos().into());
    Ok(examine(workspace, problem, subject, options.count, seed))
}

fn examine(
    workspace: &Workspace,
    problem: &Problem,
    subject: Subject,
    count: u32,
    seed: u64,
) -> bool {
    report::heading(problem);
    let mut tally = Tally::default();
    if let Err(error) = hunt(workspace, problem, subject, count, seed, &mut tally) {
        tally.error(&error);
    }
    tally.close()
}

fn hunt(
    workspace: &Workspace,
    problem: &Problem,
    subject: Subject,
    count: u32,
    seed: u64,
    tally: &mut Tally,
) -> Result<()> {
    let oracle = &Oracle::build(workspace, problem)?.context("this problem has no oracle")?;
    let judge = match subject {
        Subject::Rust(bundle) => {
            let rustc = Rustc::at(None)?;
            let compiled = bundle.compile(&rustc)?;
            tally.warnings(&compiled.warnings);
            Judge::of_rust(
                &workspace.store,
                problem,
                Some(oracle),
                compiled.path,
                &rustc,
            )?
        }
        Subject::Command(program) => Judge::new(&workspace.store, problem, Some(oracle), program),
    };
    let samples = cases::in_folder(&workspace.samples(problem), "")?;
    for case in samples.iter().chain(&oracle.largest()?) {
        let outcome = judge.judge(case)?;
        tally.case(case, &outcome, true);
        match outcome.fault {
            None => {}
            // A smaller input may show the fault better, or show another.
            Some(Fault::WrongAnswer(_) | Fault::RuntimeError) => break,
            Some(_) if case.largest => break,
            // A limit broken on a sample would be broken at every step of shrinking.
            Some(_) => return Ok(()),
        }
    }

    let progress = report::spinner(String::new());
    let (mut tried, mut smallest) = (0, None);
    let mut known = HashMap::new();
    oracle.random(count, seed, |case| {
        tried += 1;
        // Most steps of shrinking give a text that was already judged.
        if let Some(&passed) = known.get(&case.input) {
            return Ok(passed);
        }
        progress.set_message(match smallest {
            None => format!("random input {tried} of {count}"),
            Some(_) => "shrinking a failing input".into(),
        });
        let outcome = judge.judge(&case)?;
        let passed = outcome.fault.is_none();
        if !passed || smallest.is_some() {
            known.insert(case.input.clone(), passed);
        }
        if !passed {
            smallest = Some((case, outcome));
        }
        Ok(passed)
    })?;
    progress.finish_and_clear();
    let Some((mut case, outcome)) = smallest else {
        tally.pass(&format!("{tried} random inputs, seed {seed}"));
        return Ok(());
    };
    case.name = format!("random, seed {seed}, shrunk");
    tally.case(&case, &outcome, true);
    let folder = workspace.root.join(".saved").join(&problem.name);
    let saved = store::save(
        &folder,
        "shrunk",
        &[("in", &case.input), ("out", &case.expected)],
    )?;
    report::say(&format!("Saved as {}, with its .out", saved.display()));
    Ok(())
}

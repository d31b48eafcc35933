//! `practice`, `hint` and `list`: a learner's way through the problems.

use super::watch::watch;
use crate::build::{rustc::Rustc, store, workspace::Workspace};
use crate::judging::entrant::{self, Entrant};
use crate::judging::hunt::{self, Aim, Hunt, RANDOM_INPUTS};
use crate::judging::{tally::Tally, trial::Trial};
use crate::model::{language::Language, outcome::Standard, page, problem::Problem};
use crate::run::parallel::GiveUp;
use crate::show::{report, terminal};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::time::Duration;

const ANY_INPUT: &str =
    "let lines: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();";

#[derive(clap::Args)]
pub struct Practice {
    problem: String,
    /// rs, py, c, cpp, js or php
    #[arg(long, default_value = "rs")]
    lang: String,
    /// Judge once, and exit with the verdict
    #[arg(long)]
    once: bool,
    /// Seconds that a program not in Rust may take on one input
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..))]
    timeout: u64,
}

fn solved_mark(workspace: &Workspace, problem: &Problem) -> PathBuf {
    workspace.root.join("practice/.solved").join(&problem.name)
}

pub fn list(workspace: &Workspace) -> Result<()> {
    let problems = super::select(workspace, None)?;
    terminal::say(&report::list(&problems, |problem| {
        solved_mark(workspace, problem).exists()
    }));
    Ok(())
}

pub fn hint(workspace: &Workspace, name: &str, number: usize) -> Result<()> {
    let problem = &super::one(workspace, name)?;
    let hints = page::hints(problem)?;
    let count = hints.len();
    ensure!(count > 0, "the page of {} has no hint", problem.name);
    let hint = hints
        .get(number.wrapping_sub(1))
        .with_context(|| format!("the hints go from 1 to {count}"))?;
    terminal::say(&format!("Hint {number} of {count}: {hint}"));
    if number < count {
        terminal::say(&format!("Next: just hint {name} {}", number + 1));
    }
    Ok(())
}

pub fn practice(workspace: &Workspace, options: &Practice) -> Result<bool> {
    let problem = &super::one(workspace, &options.problem)?;
    let file = &workspace
        .root
        .join("practice")
        .join(format!("{}.{}", problem.name, options.lang));
    let language = Language::of(file)
        .ok()
        .filter(|_| options.lang.chars().all(char::is_alphabetic));
    let language = language.with_context(|| {
        format!(
            "--lang is rs, py, c, cpp, js or php, not {:?}",
            options.lang
        )
    })?;
    if !file.exists() {
        store::create(
            file,
            language.map_or_else(|| rust_starter(problem), |row| row.starter.into()),
        )?;
        terminal::say(&format!("Made {}", terminal::path(file)));
    }
    let trial = &Trial::open(workspace, problem)?;
    let round = |give_up: GiveUp| round(trial, file, options, give_up);
    if options.once {
        round(&|| false)
    } else {
        watch(file, round)
    }
}

fn rust_starter(Problem { facts, .. }: &Problem) -> String {
    let reading = facts.starter.as_deref().unwrap_or(ANY_INPUT).trim();
    let import = if reading.contains("input!") {
        "use proconio::{input, marker::*};\n\n"
    } else {
        ""
    };
    let reading = reading.lines().map(|line| format!("    {line}")).join("\n");
    format!(
        "#![allow(unused)]\n\n{import}fn main() {{\n{reading}\n\n    // Your turn: print the answer.\n}}\n"
    )
}

fn round(trial: &Trial, file: &Path, options: &Practice, give_up: GiveUp) -> Result<bool> {
    let (
        Trial {
            workspace, problem, ..
        },
        name,
    ) = (trial, &options.problem);
    let standard = entrant::standard_for(file, false, Duration::from_secs(options.timeout))?;
    terminal::say(&report::heading(problem, standard));
    let mut tally = Tally::new(false, true);
    tally.guard(|tally| {
        let entrant = &Entrant::file(trial, file, &Rustc::at(None)?, standard)?;
        tally.warnings(&entrant.warnings);
        let replay = Some(hunt::replay_of(name, file, Vec::new()));
        Hunt {
            replay,
            give_up,
            ..Hunt::new(trial, entrant, tally, Aim::FirstFailure)
        }
        .all(&[], RANDOM_INPUTS, 0)
    })?;
    tally.release();
    if tally.failed > 0 {
        if page::hints(problem).is_ok_and(|hints| !hints.is_empty()) {
            let page = terminal::path(&problem.folder.join("README.md"));
            terminal::say(&format!(
                "The statement is in {page}. For a hint: just hint {name}"
            ));
        }
        return Ok(false);
    }
    if !solved_mark(workspace, problem).exists() {
        store::create(&solved_mark(workspace, problem), "")?;
    }
    terminal::say(&report::line(
        tally.verdict(),
        &format!("Solved, on {} cases.", tally.cases()),
    ));
    terminal::say(&report::remark(&format!(
        "yours {}",
        report::worst(tally.worst)
    )));
    // Judged as an attempt, so that it meets the same cases.
    let mut ours = Tally::new(false, true);
    ours.guard(|ours| {
        let standard = Standard::Limit { budget: false };
        let entrant = &Entrant::file(trial, &problem.solution(), &Rustc::at(None)?, standard)?;
        Hunt {
            give_up,
            ..Hunt::new(trial, entrant, ours, Aim::VerdictOnly)
        }
        .all(&[], 0, 0)
    })?;
    if ours.failed == 0 {
        terminal::say(&report::remark(&format!(
            "ours  {}",
            report::worst(ours.worst)
        )));
        terminal::say(&format!(
            "Our solution is {}",
            terminal::path(&problem.solution())
        ));
    }
    terminal::say(&match next_to_study(workspace, problem) {
        Some(next) => format!("Next is {}: just practice {}", next.facts.title, next.name),
        None => "Every problem of the study order is solved.".into(),
    });
    Ok(true)
}

/// The first unsolved problem after this one, going round to the start if need be.
fn next_to_study(workspace: &Workspace, current: &Problem) -> Option<Problem> {
    let all = workspace.packages.iter().flat_map(Problem::of);
    let open = all.filter(|problem| {
        problem.facts.study.is_some() && !solved_mark(workspace, problem).exists()
    });
    open.min_by_key(|problem| {
        (
            problem.facts.study < current.facts.study,
            problem.facts.study,
        )
    })
}

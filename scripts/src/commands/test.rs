//! `test`: the whole proof of a solution.

use super::compare;
use crate::build::workspace::{self, Workspace};
use crate::build::{bundle::Bundle, node::Wasi, rustc::Rustc};
use crate::judging::entrant::{self, Entrant};
use crate::judging::hunt::{Aim, Hunt, RANDOM_INPUTS};
use crate::judging::{tally::Tally, trial::Trial};
use crate::model::case::{Case, Feed};
use crate::model::outcome::{Author, Standard};
use crate::model::{problem::Problem, site::Form};
use crate::run::parallel;
use crate::show::{report, terminal};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

#[derive(clap::Args, Default)]
pub struct Test {
    problem: Option<String>,
    /// Also hold each approach to its declared verdict, and run the cargo tests
    #[arg(long)]
    all: bool,
    /// Name each case, as for one problem
    #[arg(long, short)]
    verbose: bool,
    /// Also judge the pairs in FOLDER/<crate>/, or in FOLDER itself for a named problem
    #[arg(long, value_name = "FOLDER")]
    samples: Vec<PathBuf>,
    /// Compile the bundle with this rustc
    #[arg(long, value_name = "PATH")]
    rustc: Option<PathBuf>,
    /// Judge cargo's release build, with the real crates, in place of the bundle
    #[arg(long, conflicts_with = "rustc")]
    cargo: bool,
    /// Put every case through the Node.js form too, not only the samples
    #[arg(long)]
    thorough: bool,
    /// Fail on a compiler warning, a skip or a figure that is not measured
    #[arg(long)]
    strict: bool,
}

pub fn test(workspace: &Workspace, options: &Test) -> Result<bool> {
    let problems = super::select(workspace, options.problem.as_deref())?;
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
    build_ahead(workspace, &problems, options)?;
    let (mut total, quiet) = (
        Tally::default(),
        options.problem.is_none() && !options.verbose,
    );
    for problem in &problems {
        let mut tally = Tally::new(options.strict, quiet);
        if !quiet {
            terminal::say(&report::heading(problem, Standard::Budget));
        }
        tally.guard(|tally| {
            let trial = &Trial::open(workspace, problem)?;
            prove(trial, None, options, tally)?;
            if options.all {
                compare::check_approaches(trial, tally)
            } else {
                Ok(())
            }
        })?;
        if quiet {
            terminal::say(&report::summary(
                problem,
                tally.verdict(),
                tally.cases(),
                tally.worst,
            ));
        }
        tally.release();
        total.add(&tally);
    }
    if options.all {
        cargo_tests(
            workspace,
            options.problem.as_ref().map(|_| &problems[0].name[..]),
            &mut total,
        )?;
    }
    Ok(total.close())
}

/// Fills the cache on every core. What fails here is reported in its turn.
fn build_ahead(workspace: &Workspace, problems: &[Problem], options: &Test) -> Result<()> {
    if problems.len() == 1 {
        return Ok(());
    }
    let progress = terminal::progress("building the oracles".into());
    workspace.build_oracles(problems);
    let (rustc, wasi) = (
        Rustc::at(options.rustc.as_deref())?,
        Wasi::find(options.rustc.as_deref()),
    );
    let build = |problem: &Problem| {
        let (bundle, _) = Bundle::make(
            workspace,
            problem.site,
            problem.site.form,
            &problem.solution(),
            &rustc,
        )
        .ok()?;
        wasi.as_ref()
            .ok()
            .filter(|_| problem.site.form == Form::Node)?
            .javascript(&workspace.store, &bundle)
            .ok()
    };
    let count = if options.cargo { 0 } else { problems.len() };
    parallel::in_order(
        parallel::workers(),
        count,
        |index, _| Ok(build(&problems[index])),
        |index, _| {
            progress.set_message(format!("compiled {} of {count} bundles", index + 1));
            true
        },
    )
}

/// What `copy` asks of our solution, or of an attempt.
pub fn prove_for_pasting(trial: &Trial, attempt: Option<&Path>, tally: &mut Tally) -> Result<()> {
    prove(
        trial,
        attempt,
        &Test {
            thorough: true,
            ..Test::default()
        },
        tally,
    )
}

fn prove(trial: &Trial, attempt: Option<&Path>, options: &Test, tally: &mut Tally) -> Result<()> {
    let (problem, rustc) = (trial.problem, &Rustc::at(options.rustc.as_deref())?);
    let mut folders = options.samples.clone();
    folders.retain(|folder| options.problem.is_some() || folder.join(&problem.name).is_dir());
    let samples = trial.samples(&folders)?;
    let entrant = &match attempt {
        Some(file) => Entrant::file(trial, file, rustc, Standard::Limit { budget: false })?,
        None if options.cargo => Entrant::binary(
            trial,
            trial.workspace.release_build(problem)?,
            rustc,
            Standard::Budget,
        )?,
        None => Entrant::solution(trial, rustc)?,
    };
    tally.warnings(&entrant.warnings);
    let mut hunt = Hunt::new(trial, entrant, tally, Aim::AllFailures);
    every_kind(&mut hunt, samples.clone())?;
    hunt.admit_no_oracle();
    let Some(bundle) = entrant
        .bundle
        .as_ref()
        .filter(|_| problem.site.form == Form::Node && tally.failed == 0)
    else {
        return Ok(());
    };
    let node = match entrant::node_tools(options.rustc.as_deref()) {
        Ok(wasi) => Entrant::node(trial, bundle, &wasi, entrant.referee.author)?,
        Err(missing) => {
            tally.skip(&format!("the Node.js form: {missing}"));
            return Ok(());
        }
    };
    // No budget applies to Node.js, so its figures are not the solution's worst.
    let worst = tally.worst;
    let mut hunt = Hunt {
        label: "node/",
        ..Hunt::new(trial, &node, tally, Aim::AllFailures)
    };
    let samples = hunt.binding(
        samples
            .into_iter()
            .map(|case| Case {
                feed: Feed::Pipe,
                ..case
            })
            .collect(),
    );
    if options.thorough {
        every_kind(&mut hunt, samples)?
    } else {
        drop(hunt.cases(&samples)?)
    }
    tally.worst = worst;
    Ok(())
}

fn every_kind(hunt: &mut Hunt, samples: Vec<Case>) -> Result<()> {
    let author = hunt.entrant.referee.author;
    let fixed = hunt.binding([samples, hunt.trial.largest(author)?].concat());
    if hunt.cases(&fixed)?.is_some() {
        return Ok(());
    }
    let malformed = if author == Author::Us {
        hunt.trial.malformed()?
    } else {
        Vec::new()
    };
    if !malformed.is_empty() && hunt.cases(&malformed)?.is_none() {
        hunt.tally.mention(
            "AC",
            &format!(
                "{}{} malformed inputs refused",
                hunt.label,
                malformed.len() / 2
            ),
        );
    }
    hunt.random(RANDOM_INPUTS, 0)
}

fn cargo_tests(workspace: &Workspace, package: Option<&str>, tally: &mut Tally) -> Result<()> {
    let scope = package.map_or("--workspace".into(), |name| format!("--package={name}"));
    let _progress = terminal::progress(format!("cargo test {scope}"));
    let output = workspace::cargo(&workspace.root)
        .args(["test", &scope, "--quiet", "--no-fail-fast"])
        .output();
    let output = output.context("cannot run cargo")?;
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    if output.status.success() {
        let counts = said
            .split("test result: ok. ")
            .skip(1)
            .flat_map(|rest| rest.split(' ').next()?.parse::<usize>().ok());
        tally.pass(&format!(
            "cargo test {scope}: {} tests",
            counts.sum::<usize>()
        ));
    } else {
        tally.say(said);
        tally.fail("FAIL", &format!("cargo test {scope}"));
    }
    Ok(())
}

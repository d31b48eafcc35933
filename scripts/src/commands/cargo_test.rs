//! The two ways in which the runner meets `cargo test`: `test --all` calls it, and it calls the
//! runner for each crate that has an oracle.

use super::judge;
use crate::compile::compilers::cargo_programs::Profile;
use crate::compile::workspace::{Workspace, cargo};
use crate::judging::plan::Plan;
use crate::judging::submission::{Source, Submission};
use crate::judging::{report::Counts, request::Request};
use crate::model::{role::Role, verdict::Verdict};
use crate::run::parallel::NEVER;
use crate::show::terminal;
use crate::show::words::{self, remark_line, verdict_line};
use anyhow::{Context, Result};
use itertools::Itertools;

/// A test of the runner prints this, and then the name of a tool that it lacks.
const SKIP_MARK: &str = "skipped for want of ";

/// Cargo prints this after the name of a test that has `#[ignore = "needs Linux"]`, or the like.
const IGNORE_MARK: &str = " ... ignored, needs ";

/// What the test of `kit::main!` runs.
pub fn judge_the_crate(workspace: &Workspace, name: &str) -> Result<bool> {
    let problem = &super::one(workspace, Some(name))?;
    let mut submission = Submission::new(Source::Cargo(Profile::Dev), Role::Solution);
    submission.options.debug = true;
    let report = judge::with_each_case(&Request {
        workspace,
        problem,
        submission: &submission,
        plan: &Plan::for_cargo_test(),
        cancel: NEVER,
    });
    terminal::say(&words::total(report.counts));
    Ok(report.has_passed())
}

/// Runs the cargo tests of these packages, or of the whole workspace if there are none.
pub fn run_cargo(workspace: &Workspace, packages: &[&str], is_strict: bool) -> Result<Counts> {
    let named = Vec::from_iter(packages.iter().map(|name| format!("--package={name}")));
    if !named.is_empty() {
        return run_on(workspace, &named, is_strict);
    }
    // The runner is tested apart. Together with the other crates, its dependencies would get more
    // features. Cargo would then build it again, and Windows cannot replace a running program.
    // The runner's tests come first. In the other order, they would have to build the pictures a
    // second time, because the cache does not trust a program that it has not seen being built.
    let mut counts = Counts::default();
    if workspace.root.join("scripts/Cargo.toml").exists() {
        counts += run_on(workspace, &["--package=judge".into()], is_strict)?;
    }
    let others = ["--workspace".into(), "--exclude=judge".into()];
    counts += run_on(workspace, &others, is_strict)?;
    Ok(counts)
}

fn run_on(workspace: &Workspace, scope: &[String], is_strict: bool) -> Result<Counts> {
    let name = format!("cargo test {}", scope.join(" "));
    let _progress = terminal::progress(format!("running {name} (this may take many minutes)"));
    let mut command = cargo::command(&workspace.root);
    command
        .args(["test", "--quiet", "--no-fail-fast"])
        .args(scope)
        // This format names each test.
        .args(["--", "--format=pretty"]);
    command.env("JUDGE_RUNNER", std::env::current_exe()?);
    let output = command.output().context("cannot run cargo")?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();

    let mut counts = Counts::default();
    if output.status.success() {
        let results = printed.split("test result: ok. ").skip(1);
        let passed = results.filter_map(|rest| rest.split(' ').next()?.parse::<usize>().ok());
        let text = format!("{name}: {} tests", passed.sum::<usize>());
        terminal::say(&verdict_line(Verdict::Accepted, &text));
        counts.passed += 1;
    } else {
        let mut lines = printed.lines().filter(|line| !line.ends_with(" ... ok"));
        terminal::draw(&(lines.join("\n") + "\n"));
        terminal::say(&verdict_line(Verdict::Failed, &name));
        counts.failed += 1;
    }
    for need in unmet_needs(&printed) {
        let check = format!("the cargo tests that need {need}");
        if is_strict {
            let text = format!("--strict cannot skip {check}");
            terminal::say(&verdict_line(Verdict::Failed, &text));
            counts.failed += 1;
        } else {
            terminal::say(&remark_line("skipped", &check));
            counts.skipped += 1;
        }
    }
    Ok(counts)
}

/// Each missing tool with how to get it, and each other system with the tests that need it.
fn unmet_needs(printed: &str) -> Vec<String> {
    let tools = printed
        .lines()
        .filter_map(|line| line.strip_prefix(SKIP_MARK));
    let mut needs = Vec::from_iter(tools.map(String::from));
    let ignored = printed.lines().filter_map(|line| {
        let (test, system) = line.strip_prefix("test ")?.split_once(IGNORE_MARK)?;
        Some((system, test))
    });
    for (system, tests) in ignored.into_group_map() {
        needs.push(format!("{system}: {}", tests.iter().sorted().join(", ")));
    }
    needs.into_iter().sorted().dedup().collect()
}

//! `test`: judges a crate's solution on every kind of case.

use super::{cargo_test, judge};
use crate::compile::cargo_programs::{self, Profile};
use crate::compile::{error::BuildError, workspace::Workspace};
use crate::judging::plan::{Plan, RANDOM_INPUTS};
use crate::judging::report::{Counts, Report};
use crate::judging::request::Request;
use crate::judging::submission::{Source, Submission};
use crate::model::judge::Form;
use crate::model::page::{self, Approach};
use crate::model::{problem::Problem, text, verdict::Verdict};
use crate::run::parallel::{self, NEVER};
use crate::show::failure::{self, FULL_ROOM};
use crate::show::words::{self, verdict_line};
use crate::show::{rows, terminal};
use anyhow::{Result, ensure};
use std::{ops::ControlFlow, path::PathBuf};

#[derive(clap::Args)]
pub struct Test {
    /// [default: all of them]
    problem: Option<String>,
    /// Run only this case or file. A file with no .out is timed, but its answer is not checked
    #[arg(long, value_name = "NAME OR FILE", conflicts_with = "all")]
    case: Option<PathBuf>,
    /// Also check that each approach gets its declared verdict, and run the cargo tests
    #[arg(long)]
    all: bool,
    /// Print a line for each case, even when testing all the problems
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
    let problems = options.problems(workspace)?;
    if problems.len() > 1 {
        build_ahead(workspace, &problems, options)?;
    }
    let mut total = Counts::default();
    for problem in &problems {
        let request = Request {
            workspace,
            problem,
            submission: &options.submission(problem),
            plan: &options.plan(problem),
            cancel: NEVER,
        };
        if options.names_each_case() {
            total += judge::aloud(&request).counts;
        } else {
            total += in_one_line(&request);
        }
        if options.all {
            for approach in page::approaches(problem)? {
                total.add(check_approach(workspace, problem, &approach, options)?);
            }
        }
    }
    if options.all {
        let packages = Vec::from_iter(options.is_about_one().then(|| problems[0].name.as_str()));
        total += cargo_test::run_cargo(workspace, &packages, options.strict)?;
    }
    terminal::say(&words::total(total));
    Ok(total.failed == 0)
}

impl Test {
    fn is_about_one(&self) -> bool {
        self.problem.is_some() || self.case.is_some()
    }

    fn names_each_case(&self) -> bool {
        self.is_about_one() || self.verbose
    }

    fn problems(&self, workspace: &Workspace) -> Result<Vec<Problem>> {
        if self.is_about_one() {
            return Ok(vec![super::one(workspace, self.problem.as_deref())?]);
        }
        let problems = super::select(workspace, None)?;
        for folder in &self.samples {
            let is_used = problems.iter().any(|it| folder.join(&it.name).is_dir());
            let name = folder.display();
            fs_err::read_dir(folder)?;
            ensure!(is_used, "{name} has no folder named after a problem");
        }
        Ok(problems)
    }

    fn submission(&self, problem: &Problem) -> Submission {
        let mut submission = Submission::solution(problem);
        submission.options.strict = self.strict;
        submission.rustc = self.rustc.clone();
        if self.cargo {
            submission.source = Source::Cargo(Profile::Release);
        }
        submission
    }

    fn plan(&self, problem: &Problem) -> Plan {
        let mut plan = match &self.case {
            Some(case) => Plan::for_one_case(case.clone()),
            None if self.thorough => Plan::thorough(),
            None => Plan::for_test(),
        };
        plan.folders = self.samples.clone();
        if !self.is_about_one() {
            plan.folders
                .retain(|folder| folder.join(&problem.name).is_dir());
        }
        plan
    }
}

fn in_one_line(request: &Request) -> Counts {
    let (report, remarks) = judge::quietly(request);
    terminal::say(&rows::summary(request.problem, &report));
    say_details(request, &report, &remarks);
    report.counts
}

fn say_details(request: &Request, report: &Report, remarks: &[String]) {
    if let Some(first) = &report.first_failure {
        terminal::say(&failure::describe(request, first, FULL_ROOM));
    }
    terminal::say(&remarks.join("\n"));
}

/// Builds everything first, on every core. An error is ignored here, and reported later.
fn build_ahead(workspace: &Workspace, problems: &[Problem], options: &Test) -> Result<()> {
    let progress = terminal::progress("building the brute forces (up to 2 min, once)".into());
    cargo_programs::build_oracles(workspace, problems)?;
    if options.cargo {
        return Ok(());
    }
    let build = |problem: &Problem| {
        let submission = options.submission(problem);
        let builder = submission.builder(workspace, problem);
        if let Some(bundle) = submission.build(workspace, problem)?.bundle
            && problem.judge.form == Form::Node
        {
            builder.build(builder.node_form(&bundle)?)?;
        }
        Ok::<(), BuildError>(())
    };
    let count = problems.len();
    let show = |index, _| {
        progress.set_message(format!("compiled {} of {count} solutions", index + 1));
        Ok(ControlFlow::Continue(()))
    };
    parallel::in_order(
        parallel::workers(),
        count,
        |index, _| Ok(build(&problems[index])),
        show,
    )
}

/// Returns `AC` if an approach gets the verdict that it declares.
fn check_approach(
    workspace: &Workspace,
    problem: &Problem,
    Approach { file, declared }: &Approach,
    options: &Test,
) -> Result<Verdict> {
    let mut submission = Submission::attempt(file)?;
    submission.options.strict = options.strict;
    let request = Request {
        workspace,
        problem,
        submission: &submission,
        plan: &Plan::for_a_verdict(RANDOM_INPUTS),
        cancel: NEVER,
    };
    let (report, remarks) = judge::quietly(&request);
    let name = text::file_name(file);
    let declaration = rows::declaration(&report, *declared);
    let text = format!(
        "approaches/{name} gets {}, {declaration}",
        report.verdict().code()
    );
    let verdict = report.against(*declared);
    if verdict != Verdict::Accepted || options.names_each_case() {
        terminal::say(&verdict_line(verdict, &text));
    }
    if verdict == Verdict::Failed {
        say_details(&request, &report, &remarks);
    }
    Ok(verdict)
}

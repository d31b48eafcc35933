//! `test`: judges a crate's solution on every kind of case.

use super::{cargo_test, judge, wasi, watch::watch};
use crate::compile::compilers::cargo_programs::{self, Profile};
use crate::compile::{
    compilers::Builder, error::BuildError, program::Program, workspace::Workspace,
};
use crate::judging::guards;
use crate::judging::plan::{Plan, RANDOM_INPUTS};
use crate::judging::report::{Counts, Report};
use crate::judging::request::Request;
use crate::judging::submission::{Source, Submission};
use crate::model::page::{self, Approach};
use crate::model::{case::Feed, judge::Form};
use crate::model::{problem::Problem, text, verdict::Verdict};
use crate::run::parallel::{self, Cancel, NEVER};
use crate::run::process::{Job, Launchers};
use crate::run::{memory::Meter, oracle::Oracle};
use crate::show::failure::{self, FULL_ROOM};
use crate::show::words::{self, verdict_line};
use crate::show::{rows, terminal};
use anyhow::{Result, ensure};
use std::{ops::ControlFlow, path::PathBuf, thread};

#[derive(clap::Args)]
pub struct Test {
    /// Every problem that this matches is tested [default: the crate that you stand in, or all]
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
    /// Fail on a compiler warning, a skip, a figure that is not measured, or no sandbox
    #[arg(long)]
    strict: bool,
    /// Judge a debug build, with run-time checks and no limits
    #[arg(long, conflicts_with_all = ["all", "cargo", "thorough"])]
    debug: bool,
    /// Judge the crate again at each save
    #[arg(long, conflicts_with = "all")]
    watch: bool,
}

pub fn test(workspace: &Workspace, options: &Test) -> Result<bool> {
    // In a crate's folder, cargo too tests only that crate.
    let word = options
        .problem
        .as_deref()
        .or(workspace.current().map(|_| "."));
    if options.watch {
        let problem = &super::one(workspace, word)?;
        let round = |workspace: &Workspace, problem: &Problem, cancel: Cancel| {
            let counts = options.judge(workspace, problem, Detail::EachCase, cancel)?;
            if !cancel() {
                terminal::say(&words::total(counts));
            }
            Ok(counts.failed == 0)
        };
        watch(
            workspace,
            problem,
            &problem.solution(),
            &options.plan(),
            round,
        );
    }
    if options.case.is_some() {
        // A case belongs to one problem.
        super::one_package(workspace, word)?;
    }
    let selection = super::select(workspace, word)?;
    let problems = &selection.problems;
    let is_about_one = word.is_some() && problems.len() == 1;
    if options.all && problems.iter().any(|it| it.judge.form == Form::Node) {
        wasi::add_the_target_if_missing(workspace)?;
    }
    if !is_about_one {
        options.check_the_folders(problems)?;
    }
    if problems.len() > 1 {
        build_ahead(workspace, problems, options)?;
    }
    let detail = match (is_about_one, options.verbose) {
        (true, _) => Detail::EachCase,
        (false, true) => Detail::EachCaseOfSeveral,
        (false, false) => Detail::OneLine,
    };
    let mut total = selection.fail_the_non_problems();
    for problem in problems {
        total += options.judge(workspace, problem, detail, NEVER)?;
    }
    if options.all && !problems.is_empty() {
        // With no package named, cargo tests the whole workspace.
        let packages = match word {
            Some(_) => Vec::from_iter(problems.iter().map(|it| it.name.as_str())),
            None => Vec::new(),
        };
        total += cargo_test::run_cargo(workspace, &packages, options.strict)?;
    }
    terminal::say(&words::total(total));
    Ok(total.failed == 0)
}

/// How much is printed, which depends on how many problems are tested.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    /// One problem is tested.
    EachCase,
    EachCaseOfSeveral,
    OneLine,
}

impl Test {
    /// Judges a problem's solution. With `--all`, also judges its approaches.
    fn judge(
        &self,
        workspace: &Workspace,
        problem: &Problem,
        detail: Detail,
        cancel: Cancel,
    ) -> Result<Counts> {
        let mut plan = self.plan();
        if detail != Detail::EachCase {
            // With several problems, a folder of samples needs a folder for each problem.
            plan.folders
                .retain(|folder| folder.join(&problem.name).is_dir());
        }
        let request = Request {
            workspace,
            problem,
            submission: &self.submission(problem),
            plan: &plan,
            cancel,
        };
        let mut counts = match detail {
            Detail::OneLine => in_one_line(&request),
            _ => judge::with_each_case(&request).counts,
        };
        if self.all {
            for approach in page::approaches(problem)? {
                counts.add(check_approach(&request, &approach, detail)?);
            }
        }
        Ok(counts)
    }

    fn check_the_folders(&self, problems: &[Problem]) -> Result<()> {
        for folder in &self.samples {
            let is_used = problems.iter().any(|it| folder.join(&it.name).is_dir());
            let name = folder.display();
            fs_err::read_dir(folder)?;
            ensure!(is_used, "{name} has no folder named after a problem");
        }
        Ok(())
    }

    fn submission(&self, problem: &Problem) -> Submission {
        let mut submission = Submission::solution(problem);
        submission.options.strict = self.strict;
        submission.options.debug = self.debug;
        submission.rustc = self.rustc.clone();
        if self.cargo {
            submission.source = Source::Cargo(Profile::Release);
        }
        submission
    }

    fn plan(&self) -> Plan {
        let plan = match &self.case {
            Some(case) => Plan::for_one_case(case.clone()),
            None if self.thorough => Plan::thorough(),
            None => Plan::for_test(),
        };
        Plan {
            folders: self.samples.clone(),
            ..plan
        }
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
    // Cargo leaves a core idle while it compiles one large crate, so the solutions do not wait.
    let new_oracles = thread::scope(|scope| {
        let oracles = scope.spawn(|| cargo_programs::build_oracles(workspace, problems));
        if !options.cargo {
            build_the_solutions(workspace, problems, options)?;
        }
        let _progress = terminal::progress("building the brute forces (up to 2 min, once)".into());
        oracles.join().expect("a build does not panic")
    })?;
    let _progress = terminal::progress("making the largest inputs (up to 1 min, once)".into());
    let make_the_largest = |index: usize, _: Cancel| {
        let oracle = Oracle::start(workspace, new_oracles[index].clone())?;
        oracle.largest(workspace).ok();
        Ok(())
    };
    let go_on = |_, ()| Ok(ControlFlow::Continue(()));
    let count = new_oracles.len();
    parallel::in_order(parallel::workers(), count, make_the_largest, go_on)
}

fn build_the_solutions(workspace: &Workspace, problems: &[Problem], options: &Test) -> Result<()> {
    let progress = terminal::progress("compiling the solutions".into());
    let build = |index: usize| {
        let problem = &problems[index];
        let submission = options.submission(problem);
        let builder = submission.builder(workspace, problem);
        let program = submission.build(workspace, problem)?;
        if index == 0 {
            build_the_runners_parts(&builder, &program)?;
        }
        builder.check_for_the_judge(&program)?;
        if let Some(bundle) = program.bundle
            && problem.judge.form == Form::Node
            && !options.debug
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
        |index, _| Ok(build(index)),
        show,
    )
}

/// Builds the probe and the launcher, which every problem shares.
fn build_the_runners_parts(builder: &Builder, program: &Program) -> Result<()> {
    Meter::new(builder, program)?;
    // This job is never run. To get a slot for it is to build the launcher.
    let job = Job {
        program,
        input: "",
        feed: Feed::File,
        guard: guards::loose(8 << 10),
        cancel: NEVER,
    };
    job.with_slot(&Launchers::new(builder.workspace), |_| Ok(()))
}

/// Returns `AC` if an approach gets the verdict that it declares.
fn check_approach(solution: &Request, approach: &Approach, detail: Detail) -> Result<Verdict> {
    let Approach { file, declared } = approach;
    let mut submission = Submission::attempt(file)?;
    submission.options = solution.submission.options;
    let request = Request {
        submission: &submission,
        plan: &Plan::for_an_approach(RANDOM_INPUTS),
        ..*solution
    };
    let (report, remarks) = judge::quietly(&request);
    let name = text::file_name(file);
    let declaration = rows::declaration(&report, *declared);
    let text = format!(
        "approaches/{name} gets {}, {declaration}",
        report.verdict().code()
    );
    let verdict = report.against(*declared);
    if verdict != Verdict::Accepted || detail != Detail::OneLine {
        terminal::say(&verdict_line(verdict, &text));
    }
    if verdict == Verdict::Failed {
        say_details(&request, &report, &remarks);
    }
    Ok(verdict)
}

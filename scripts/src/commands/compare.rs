//! `compare`: judges several programs on one problem, and shows how their times grow.

use super::{attempt::Timeout, class, judge, stress};
use crate::compile::workspace::Workspace;
use crate::judging::failure::{Failure, SkippedCheck};
use crate::judging::growth::{self, Timing};
use crate::judging::plan::{Plan, RANDOM_INPUTS};
use crate::judging::rules::{Options, Rules};
use crate::judging::{report::Counts, request::Request, submission::Submission, suite::Suite};
use crate::model::role::Role;
use crate::model::verdict::{Declared, Verdict};
use crate::model::{language::Language, page, problem::Problem, text};
use crate::run::parallel::NEVER;
use crate::run::process::{Launchers, Platform};
use crate::show::terminal::BOLD;
use crate::show::{chart, failure, limits, rows, terminal, words};
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Compare {
    problem: Option<String>,
    /// Files that `try` takes, or folders with a file or a folder for each student
    /// [default: the approaches]
    programs: Vec<PathBuf>,
    /// Try this many random inputs on each, made as `stress` makes them [default: 100 from an oracle]
    #[arg(long)]
    count: Option<usize>,
    #[command(flatten)]
    timeout: Timeout,
    /// Draw the chart of times even when a folder is given
    #[arg(long)]
    bars: bool,
    /// Judge nothing if the programs cannot be confined, and fail if a check is skipped
    #[arg(long)]
    strict: bool,
}

struct Row {
    name: String,
    file: PathBuf,
    declared: Declared,
}

/// The table, as it is being printed.
struct Table<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem,
    plan: Plan,
    options: Options,
    /// The width of the column of names.
    width: usize,
    /// The inputs of the chart. With none, there is no chart.
    sized: Vec<(u64, String)>,
    growths: Vec<(String, Vec<Timing>)>,
    shortfalls: Vec<String>,
    skips: Vec<String>,
    total: Counts,
}

pub fn compare(workspace: &Workspace, options: &Compare) -> Result<bool> {
    let name = options.problem.as_deref();
    let (problem, paths) = &super::one_and_the_rest(workspace, name, &options.programs)?;
    let has_a_folder = paths.iter().any(|path| path.is_dir());
    if !Platform::current().can_confine() {
        let unconfined = failure::skipped(&SkippedCheck::Confinement);
        ensure!(!options.strict, "--strict cannot skip {unconfined}");
        if has_a_folder {
            terminal::say(&words::remark_line("skipped", &unconfined));
        }
    }
    let rows = if paths.is_empty() {
        approaches(problem)?
    } else {
        programs(problem, paths)?
    };
    let widths = rows.iter().map(|row| row.name.chars().count());
    let mut table = Table {
        workspace,
        problem,
        plan: Plan::for_compare(options.count.unwrap_or(RANDOM_INPUTS))
            .with_helpers(stress::helpers_for(problem, options.count)?),
        options: Options {
            timeout: options.timeout.duration(),
            ..Options::default()
        },
        width: widths.fold("program".len(), usize::max),
        sized: Vec::new(),
        growths: Vec::new(),
        shortfalls: Vec::new(),
        skips: Vec::new(),
        total: Counts::default(),
    };
    let prepared = table.prepare(options.bars || !has_a_folder);
    prepared.map_err(|error| failure::as_error(error, problem.judge))?;

    table.print_the_heading(&rows);
    for row in &rows {
        table.add(row)?;
    }
    table.print_the_end(paths.is_empty());
    let is_fully_checked = table.total.skipped + table.total.unsure == 0;
    Ok(table.total.failed == 0 && (is_fully_checked || !options.strict))
}

impl Table<'_> {
    /// A fault of the problem, such as a missing sample, is found here once and not in every row.
    fn prepare(&mut self, has_a_chart: bool) -> Result<(), Failure> {
        let suite = Suite::open(self.workspace, self.problem, &self.plan)?;
        suite.samples()?;
        if let Some(oracle) = &suite.oracle
            && has_a_chart
        {
            self.sized = oracle.sized()?;
        }
        Ok(())
    }

    fn print_the_heading(&self, rows: &[Row]) {
        terminal::say(&format!("{BOLD}{}{BOLD:#}", self.problem.name));
        for language in rows.iter().flat_map(|row| Language::of(&row.file)).unique() {
            let rules = Rules::of(Role::Attempt(language), self.problem, self.options);
            terminal::say(&limits::held_to(&rules));
        }
        terminal::say(&rows::programs_header(self.width));
    }

    fn add(&mut self, row: &Row) -> Result<()> {
        let Ok(mut submission) = Submission::attempt(&row.file) else {
            terminal::say(&rows::unknown_language(&row.name, self.width));
            self.total.add(Verdict::Failed);
            return Ok(());
        };
        submission.options = self.options;
        let request = &Request {
            workspace: self.workspace,
            problem: self.problem,
            submission: &submission,
            plan: &self.plan,
            cancel: NEVER,
        };
        let (mut report, _) = judge::quietly(request);
        if let (Some(program), [_, ..]) = (&report.program, &self.sized[..]) {
            let _progress = terminal::progress(format!("timing {} (a few seconds)", row.name));
            let launchers = Launchers::new(self.workspace);
            let timings = growth::measure(&launchers, program, &request.rules(), &self.sized)?;
            if let Some(crash) = growth::crash_in(&timings, &self.sized) {
                report.add_failure(Failure::of_case(crash));
            }
            self.growths.push((row.name.clone(), timings));
        }
        terminal::say(&rows::program(
            request,
            &report,
            &row.name,
            self.width,
            row.declared,
        ));
        self.total.add(report.against(row.declared));
        self.shortfalls
            .extend(report.shortfalls().iter().map(limits::shortfall));
        self.skips
            .extend(report.skipped.iter().map(failure::skipped));
        Ok(())
    }

    fn print_the_end(&mut self, has_approaches: bool) {
        if !self.growths.is_empty() {
            let sizes = self.sized.iter().map(|(size, _)| *size).collect_vec();
            terminal::say(&chart::chart(&self.growths, &sizes));
        }
        for shortfall in self.shortfalls.iter().unique() {
            terminal::say(&words::remark_line("note", shortfall));
        }
        for skip in self.skips.iter().unique() {
            terminal::say(&words::remark_line("skipped", skip));
            self.total.skipped += 1;
        }
        if has_approaches {
            terminal::say(&words::total_of_approaches(self.total));
        } else {
            terminal::say(&words::total(self.total));
        }
    }
}

impl Row {
    fn new(file: PathBuf, declared: Declared) -> Row {
        Row {
            name: rows::program_name(text::file_name(&file).as_ref()),
            file,
            declared,
        }
    }
}

fn approaches(problem: &Problem) -> Result<Vec<Row>> {
    let mut rows = vec![Row::new(problem.solution(), Declared::ACCEPTED)];
    for approach in page::approaches(problem)? {
        rows.push(Row::new(approach.file, approach.declared));
    }
    Ok(rows)
}

fn programs(problem: &Problem, paths: &[PathBuf]) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for path in paths {
        if !fs_err::metadata(path)?.is_dir() {
            rows.push(Row::new(path.clone(), Declared::ACCEPTED));
            continue;
        }
        let class = class::read(path, problem)?;
        for (files, reason) in [
            (
                &class.left_out,
                "these are not programs, so they are left out",
            ),
            (
                &class.passed_over,
                "these are left out, because another file of that student has a better name",
            ),
        ] {
            if !files.is_empty() {
                let names = terminal::paths(files);
                terminal::warn(&format!("{reason}: {names}"));
            }
        }
        for file in class.work {
            rows.push(Row {
                name: rows::program_name(file.strip_prefix(path)?),
                ..Row::new(file, Declared::ACCEPTED)
            });
        }
    }
    if !rows.iter().map(|row| &row.name).all_unique() {
        for row in &mut rows {
            row.name = rows::program_name(terminal::path(&row.file).as_ref());
        }
    }
    Ok(rows)
}

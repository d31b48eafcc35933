//! `compare`: judges several programs on one problem, and shows how their times grow.

use super::attempt::Timeout;
use crate::compile::workspace::Workspace;
use crate::judging::plan::{Plan, RANDOM_INPUTS};
use crate::judging::rules::{Options, Role, Rules};
use crate::judging::{event::SkippedCheck, growth, pipeline::Request};
use crate::judging::{report::Counts, submission::Submission, suite::Suite};
use crate::model::verdict::Verdict;
use crate::model::{language::Language, page, problem::Problem, samples, text};
use crate::run::parallel::NEVER;
use crate::show::terminal::BOLD;
use crate::show::{chart, failure, reporter, rows, terminal, words};
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// How deep to look in a student's folder. This is enough for `student/crates/problem/src/main.rs`.
const DEEPEST: usize = 4;

#[derive(clap::Args)]
pub struct Compare {
    problem: Option<String>,
    /// Files that `try` takes, or folders with a file or a folder for each student
    /// [default: the approaches]
    programs: Vec<PathBuf>,
    /// How many random inputs to try on each
    #[arg(long, default_value_t = RANDOM_INPUTS)]
    count: usize,
    #[command(flatten)]
    timeout: Timeout,
    /// Draw the chart of times even when a folder is given
    #[arg(long)]
    bars: bool,
}

struct Row {
    name: String,
    file: PathBuf,
    declared: String,
}

pub fn compare(workspace: &Workspace, options: &Compare) -> Result<bool> {
    let name = options.problem.as_deref();
    let (problem, paths) = &super::one_and_the_rest(workspace, name, &options.programs)?;
    let rows = if paths.is_empty() {
        approaches(problem)?
    } else {
        programs(problem, paths)?
    };
    // A fault of the problem, such as a missing sample, is reported here once and not in every row.
    let plan = &Plan::verdict(options.count);
    let suite = Suite::open(workspace, problem, plan)?;
    suite.samples()?;
    let mut sized = Vec::new();
    if let Some(oracle) = &suite.oracle
        && (options.bars || !paths.iter().any(|path| path.is_dir()))
    {
        sized = oracle.sized()?;
    }

    let width = rows.iter().map(|row| row.name.chars().count()).max();
    let width = width.unwrap_or(0).max("program".len());
    let rules = Options {
        timeout: options.timeout.duration(),
        ..Options::default()
    };
    terminal::say(&format!("{BOLD}{}{BOLD:#}", problem.name));
    for language in rows.iter().flat_map(|row| Language::of(&row.file)).unique() {
        terminal::say(&words::limits(
            problem,
            &Rules::of(Role::Attempt(language), problem, rules),
        ));
    }
    terminal::say(&rows::programs_header(width));
    let (mut total, mut growths) = (Counts::default(), Vec::new());
    for row in rows {
        let Ok(mut submission) = Submission::attempt(&row.file) else {
            let text = format!("{:width$} is in no known language", row.name);
            terminal::say(&words::verdict_line(Verdict::Failed, &text));
            total.failed += 1;
            continue;
        };
        submission.options = rules;
        let (report, _) = reporter::quietly(&Request {
            workspace,
            problem,
            submission: &submission,
            plan,
            cancel: NEVER,
        });
        terminal::say(&rows::program(&row.name, width, &report, &row.declared));
        total.add_check(report.is_as(&row.declared));
        if !sized.is_empty()
            && let Some(program) = &report.program
        {
            let _progress = terminal::progress(format!("timing {} (a few seconds)", row.name));
            let rules = submission.rules(problem);
            let timings = growth::measure(&suite.launchers, program, &rules, &sized)?;
            growths.push((row.name, timings));
        }
    }
    if !growths.is_empty() {
        terminal::say(&chart::chart(&growths));
    }
    if suite.oracle.is_none() {
        let line = words::remark_line("skipped", &failure::gap(&SkippedCheck::Oracle));
        terminal::say(&terminal::wrapped(&line, Some(80)));
        total.skipped += 1;
    }
    terminal::say(&words::total(total));
    Ok(total.failed == 0)
}

impl Row {
    fn new(file: PathBuf, declared: String) -> Row {
        Row {
            name: rows::program_name(text::file_name(&file).as_ref()),
            file,
            declared,
        }
    }
}

fn approaches(problem: &Problem) -> Result<Vec<Row>> {
    let mut rows = vec![Row::new(problem.solution(), "AC".into())];
    for approach in page::approaches(problem)? {
        rows.push(Row::new(approach.file, approach.declared));
    }
    Ok(rows)
}

fn programs(problem: &Problem, paths: &[PathBuf]) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for path in paths {
        if !fs_err::metadata(path)?.is_dir() {
            rows.push(Row::new(path.clone(), "AC".into()));
            continue;
        }
        for file in programs_in(path, problem)? {
            rows.push(Row {
                name: rows::program_name(file.strip_prefix(path)?),
                ..Row::new(file, "AC".into())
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

/// Finds the programs in a class's folder. A student may have one file there, or a folder.
fn programs_in(class: &Path, problem: &Problem) -> Result<Vec<PathBuf>> {
    let (mut programs, mut left_out) = (Vec::new(), Vec::new());
    for entry in fs_err::read_dir(class)? {
        let path = entry?.path();
        if text::file_name(&path).starts_with('.') {
            continue;
        }
        let mut found = Vec::new();
        if path.is_dir() {
            found = students_programs(&path, problem)?;
        } else if Language::of(&path).is_ok() {
            found.push(path.clone());
        }
        if found.is_empty() {
            left_out.push(path);
        }
        programs.extend(found);
    }
    let class = class.display();
    ensure!(
        !programs.is_empty(),
        "{class} holds no program in a known language"
    );
    if !left_out.is_empty() {
        left_out.sort();
        let names = reporter::listed(&left_out);
        terminal::warn(&format!(
            "these hold no program in a known language, so they are left out: {names}"
        ));
    }
    programs.sort();
    Ok(programs)
}

/// A student's folder may hold work on several problems. If some files are named after this
/// problem, only those files are taken.
fn students_programs(folder: &Path, problem: &Problem) -> Result<Vec<PathBuf>> {
    let mut files = samples::files_under(folder, DEEPEST)?;
    files.retain(|file| Language::of(file).is_ok());
    let (_, title) = problem.name.split_once('-').unwrap_or_default();
    let is_named_after_it = |file: &PathBuf| {
        let path = file.strip_prefix(folder).unwrap_or(file).to_string_lossy();
        path.to_lowercase().replace(['_', ' '], "-").contains(title)
    };
    if files.iter().any(is_named_after_it) {
        files.retain(is_named_after_it);
    }
    Ok(files)
}

//! `compare`: several programs on one problem, a row each, and how their times grow.

use crate::build::{rustc::Rustc, workspace::Workspace};
use crate::judging::entrant::{self, Entrant};
use crate::judging::hunt::{Aim, Hunt, RANDOM_INPUTS};
use crate::judging::{tally::Tally, trial::Trial};
use crate::model::case::{Case, Kind};
use crate::model::outcome::{Fault, Standard};
use crate::model::page::{self, Approach};
use crate::model::{language::Language, samples, text};
use crate::run::process::Clock;
use crate::show::chart::{self, Bar};
use crate::show::{report, terminal};
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::time::Duration;

const CUT_OFF: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Compare {
    problem: String,
    /// Files in any language that `try` takes, or folders of them [default: the approaches]
    programs: Vec<PathBuf>,
    /// How many random inputs to try on each
    #[arg(long, default_value_t = RANDOM_INPUTS)]
    count: usize,
    /// Seconds that a program not in Rust may take on one input
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..))]
    timeout: u64,
    /// Draw the bars for a folder too
    #[arg(long)]
    bars: bool,
}

pub fn compare(workspace: &Workspace, options: &Compare) -> Result<bool> {
    let problem = &super::one(workspace, &options.problem)?;
    let (programs, limit) = (
        gather(&options.programs)?,
        Standard::Limit { budget: false },
    );
    let mut rows = programs
        .into_iter()
        .map(|file| Approach {
            file,
            declared: "AC".into(),
        })
        .collect_vec();
    if rows.is_empty() {
        rows.push(Approach {
            file: problem.solution(),
            declared: "AC".into(),
        });
        rows.extend(page::approaches(problem)?);
    }
    let trial = &Trial::open(workspace, problem)?;
    trial.samples(&[])?;
    let with_bars = options.bars || !options.programs.iter().any(|path| path.is_dir());
    let sized = trial
        .oracle
        .as_ref()
        .filter(|_| with_bars)
        .map_or(Ok(Vec::new()), |oracle| oracle.sized())?;
    let names_differ = rows.iter().map(|row| row.file.file_name()).all_unique();
    let name = |file: &Path| {
        terminal::plain(&if names_differ {
            text::file_name(file)
        } else {
            terminal::path(file)
        })
    };
    let width = rows
        .iter()
        .map(|row| name(&row.file).chars().count())
        .max()
        .unwrap_or(0);

    terminal::say(&report::heading(problem, limit));
    let (mut total, mut growths) = (Tally::default(), Vec::new());
    for row in &rows {
        let (tally, entrant) = examine(
            trial,
            &row.file,
            options.count,
            Duration::from_secs(options.timeout),
        )?;
        let (as_declared, remark) = weigh(&tally, &row.declared);
        *if as_declared {
            &mut total.passed
        } else {
            &mut total.failed
        } += 1;
        let text = format!(
            "{:width$} {}  {remark}",
            name(&row.file),
            report::worst(tally.worst)
        );
        terminal::say(&report::line(tally.verdict(), &text));
        if let Some(entrant) = entrant.filter(|_| !sized.is_empty()) {
            growths.push((name(&row.file), growth(&entrant, &sized)?));
        }
    }
    if !growths.is_empty() {
        terminal::say(&chart::chart(&growths));
    }
    if trial.oracle.is_none() {
        total.skip("the largest and random inputs: this problem has no oracle");
    }
    Ok(total.close())
}

/// For `test --all`.
pub fn check_approaches(trial: &Trial, total: &mut Tally) -> Result<()> {
    for Approach { file, declared } in page::approaches(trial.problem)? {
        let (mut tally, entrant) = examine(trial, &file, RANDOM_INPUTS, Duration::MAX)?;
        total.warnings(&entrant.map(|entrant| entrant.warnings).unwrap_or_default());
        let (as_declared, remark) = weigh(&tally, &declared);
        let text = format!(
            "approaches/{} gets {}  {remark}",
            text::file_name(&file),
            tally.verdict()
        );
        if as_declared {
            total.pass(&text);
        } else {
            total.fail("FAIL", &text);
            total.say(tally.take_held());
        }
    }
    Ok(())
}

fn gather(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut programs = Vec::new();
    for path in paths {
        if !fs_err::metadata(path)?.is_dir() {
            programs.push(path.clone());
            continue;
        }
        let visible = samples::files_in(path)?
            .into_iter()
            .filter(|file| !text::file_name(file).starts_with('.'));
        let (known, others): (Vec<_>, Vec<_>) =
            visible.partition(|file| Language::of(file).is_ok());
        ensure!(
            !known.is_empty(),
            "{} holds no program in a known language",
            path.display()
        );
        if !others.is_empty() {
            let names = others.iter().map(|file| text::file_name(file)).join(", ");
            terminal::warn(&terminal::plain(&format!(
                "left out, as in no known language: {names}"
            )));
        }
        programs.extend(known);
    }
    Ok(programs)
}

/// Whatever goes wrong with a program stays in its own tally.
fn examine<'a>(
    trial: &'a Trial,
    file: &Path,
    count: usize,
    timeout: Duration,
) -> Result<(Tally, Option<Entrant<'a>>)> {
    let (mut tally, mut built) = (Tally::new(false, true), None);
    tally.guard(|tally| {
        let entrant = Entrant::file(
            trial,
            file,
            &Rustc::at(None)?,
            entrant::standard_for(file, false, timeout)?,
        )?;
        Hunt::new(trial, built.insert(entrant), tally, Aim::VerdictOnly).all(&[], count, 0)
    })?;
    // A case that fails otherwise is not measured, and the figure of the others would mislead.
    tally.worst.working_kb = tally
        .worst
        .working_kb
        .filter(|_| matches!(tally.verdict(), "AC" | "MLE"));
    Ok((tally, built))
}

/// Whether a program got the verdict that it declares, and a remark for its row.
fn weigh(tally: &Tally, declared: &str) -> (bool, String) {
    let verdict = tally.verdict().trim_end_matches('?');
    let over_budget = verdict == "AC" && !tally.over_budget.is_empty();
    let as_declared = declared == verdict || over_budget && declared == "AC, over the budget";
    let remarks = [
        tally
            .first_failure
            .as_ref()
            .map(|(_, place)| terminal::plain(place)),
        over_budget.then(|| "over our budget".into()),
        (declared != "AC").then(|| {
            if as_declared {
                "as declared".into()
            } else {
                format!("but it declares {declared}")
            }
        }),
    ];
    (as_declared, remarks.into_iter().flatten().join(", "))
}

/// Ends at the first size that is too much.
fn growth(entrant: &Entrant, sized: &[(u64, String)]) -> Result<Vec<Bar>> {
    let (referee, mut bars) = (&entrant.referee, Vec::new());
    for (size, input) in sized {
        let _progress = terminal::progress(format!("timing size {size}"));
        let case = Case::new(String::new(), Kind::Largest, input.clone(), String::new());
        let mut job = referee.job(&case, 1, &|| false);
        job.guard.time = Clock::Cpu(CUT_OFF);
        let run = job.run(referee.store.scratch()?.path(), &[])?;
        let Some(time) = run.cpu else { break };
        let ending = Fault::of_run(&run).map(|fault| {
            if fault.verdict() == "TLE" {
                "cut off"
            } else {
                fault.verdict()
            }
        });
        bars.push(Bar {
            size: *size,
            time: time.min(CUT_OFF),
            ending,
        });
        if ending.is_some() {
            break;
        }
    }
    Ok(bars)
}

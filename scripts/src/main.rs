//! The runner. Each of its folders is a layer, which uses only those after it in this list:
//! `commands`, `show`, `judging`, `run`, `build`, `model`.

mod build;
mod commands;
mod judging;
mod model;
mod run;
mod show;

use anyhow::Result;
use build::workspace::{self, Workspace};
use clap::{Parser, Subcommand};
use commands::{answer, attempt, bench, compare, hint, listen, new, paste, practice, stress, test};
use run::process;
use std::{path::PathBuf, process::ExitCode};

/// Builds each solution as its judge would, runs it and measures it.
///
/// Any unambiguous part of a problem's name will do, and in its crate's folder none is needed.
#[derive(Parser)]
#[command(bin_name = "cargo judge")]
struct Cli {
    /// Work on another checkout
    #[arg(long, value_name = "FOLDER")]
    root: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Show the problems with their technique and budgets, and which you have solved
    List,
    /// Print the answer to a file, or to standard input
    Run(answer::Run),
    /// Judge a solution, or all, on samples and on largest, malformed and random inputs
    Test(test::Test),
    /// Print the one file to paste into the judge
    Bundle {
        #[command(flatten)]
        what: paste::Paste,
        /// Print JavaScript that carries the solution as WebAssembly
        #[arg(long)]
        node: bool,
    },
    /// Test the form that the judge takes, and put it on the clipboard
    Copy {
        #[command(flatten)]
        what: paste::Paste,
        /// Copy it even if a test fails, as a right answer may where there are several
        #[arg(long)]
        force: bool,
    },
    /// Start an attempt under practice/, and judge it at each save
    Practice(practice::Practice),
    /// Print the next of a problem's hints
    Hint(hint::Hint),
    /// Draw the idea at work on a small input
    Explain(answer::Explain),
    /// Judge your own attempt: a source file, or any command after `--`
    Try(attempt::Try),
    /// Judge several programs side by side, by default the problem's approaches
    Compare(compare::Compare),
    /// Test a crate's solution against a brute force, on new random inputs
    Stress(stress::Stress),
    /// Time the largest inputs against the budgets
    Bench(bench::Bench),
    /// Start a new problem, or add samples, an oracle or a page to one
    New(new::New),
}

fn main() -> ExitCode {
    let outcome = dispatch(Cli::parse());
    process::wait_if_interrupted();
    match outcome {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            show::terminal::error(&error);
            ExitCode::FAILURE
        }
    }
}

/// Whether the command succeeded. An error is a reason why it could not be carried out.
fn dispatch(cli: Cli) -> Result<bool> {
    let workspace = &Workspace::open(&cli.root.unwrap_or_else(workspace::own_folder))?;
    process::clean_up_on_interrupt(workspace.store.temporary.clone())?;
    match cli.command {
        Command::Test(options) => return test::test(workspace, &options),
        Command::Try(options) => return attempt::attempt(workspace, &options),
        Command::Stress(options) => return stress::stress(workspace, &options),
        Command::Compare(options) => return compare::compare(workspace, &options),
        Command::Practice(options) => return practice::practice(workspace, &options),
        Command::Bench(options) => return bench::bench(workspace, &options),
        Command::New(options) if options.listen => return listen::listen(workspace, &options),
        Command::New(options) => new::new(workspace, &options)?,
        Command::List => practice::list(workspace)?,
        Command::Hint(options) => hint::hint(workspace, &options)?,
        Command::Run(options) => answer::run(workspace, &options)?,
        Command::Explain(options) => answer::explain(workspace, &options)?,
        Command::Bundle { what, node } => paste::bundle(workspace, &what, node)?,
        Command::Copy { what, force } => paste::copy(workspace, &what, force)?,
    }
    Ok(true)
}

//! The runner. Its folders are layers, from top to bottom: `commands`, `show`, `judging`, `run`,
//! `compile` and `model`. A layer uses only the layers below it.

mod commands;
mod compile;
mod judging;
mod model;
mod run;
mod show;

use anyhow::{Result, anyhow};
use clap::{Parser, Subcommand};
use commands::{answer, attempt, bench, cargo_test, compare, hint};
use commands::{list, listen, new, paste, practice, statement, stress, test};
use compile::workspace::{self, Workspace};
use run::process;
use std::{path::PathBuf, process::ExitCode};

/// Builds each solution as its judge would, runs it and measures it.
///
/// You may give a part of a problem's name or title. In a crate's folder, you may leave it out.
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
    /// Show the problems in study order, which you have solved, and which comes next
    List,
    /// Print the answer to a file, or to standard input
    Run(answer::RunFlags),
    /// Judge solutions on samples, and on largest, malformed and random inputs
    Test(test::Test),
    /// Print the one file to paste into the judge
    Bundle {
        #[command(flatten)]
        what: paste::Paste,
        /// Print JavaScript that carries the solution as WebAssembly
        #[arg(long)]
        node: bool,
    },
    /// Test the file to paste, and put it on the clipboard
    Copy {
        #[command(flatten)]
        what: paste::Paste,
        /// Copy it even if a test fails
        #[arg(long)]
        force: bool,
        /// Put every case through the Node.js form too
        #[arg(long)]
        thorough: bool,
    },
    /// Start an attempt under practice/, and judge it at each save
    Practice(practice::Practice),
    /// Print a problem's whole task and one example, with no hint
    Statement(statement::Statement),
    /// Print a problem's next hint
    Hint(hint::Hint),
    /// Draw how the solution works on a small input
    Explain(answer::Explain),
    /// Judge your own attempt: a source file, or any command after `--`
    Try(attempt::Try),
    /// Judge several programs side by side, by default the problem's approaches
    Compare(compare::Compare),
    /// Look for a failure of a solution or an attempt, on new random inputs
    Stress(stress::Stress),
    /// Time the largest inputs against the budgets
    Bench(bench::Bench),
    /// Start a new problem, or add samples, an oracle or a page to one
    New(new::New),
    /// What `cargo test` runs for a crate that has an oracle
    #[command(hide = true)]
    CargoTest { package: String },
}

fn main() -> ExitCode {
    let mut outcome = dispatch(Cli::parse());
    if let Some(error) = show::terminal::PRINT_ERROR.get() {
        outcome = Err(anyhow!("cannot write the output: {error}"));
    }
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

/// Returns false if a program failed its tests, and an error if the command could not be run.
fn dispatch(cli: Cli) -> Result<bool> {
    let workspace = &Workspace::open(&cli.root.unwrap_or_else(workspace::own_checkout))?;
    process::clean_up_on_interrupt(workspace.scratch.root.clone())?;
    match cli.command {
        Command::Test(options) => return test::test(workspace, &options),
        Command::CargoTest { package } => return cargo_test::judge_the_crate(workspace, &package),
        Command::Try(options) => return attempt::attempt(workspace, &options),
        Command::Stress(options) => return stress::stress(workspace, &options),
        Command::Compare(options) => return compare::compare(workspace, &options),
        Command::Practice(options) => return practice::practice(workspace, &options),
        Command::Bench(options) => return bench::bench(workspace, &options),
        Command::New(options) if options.listen => return listen::listen(workspace, &options),
        Command::New(options) => new::new(workspace, &options)?,
        Command::List => list::list(workspace)?,
        Command::Statement(options) => statement::statement(workspace, &options)?,
        Command::Hint(options) => hint::hint(workspace, &options)?,
        Command::Run(options) => answer::run(workspace, &options)?,
        Command::Explain(options) => answer::explain(workspace, &options)?,
        Command::Bundle { what, node } => paste::bundle(workspace, &what, node)?,
        Command::Copy {
            what,
            force,
            thorough,
        } => paste::copy(workspace, &what, force, thorough)?,
    }
    Ok(true)
}

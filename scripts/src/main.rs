//! The runner. Each of its folders is a layer, which uses only those after it in this list:
//! `commands`, `judging`, `show`, `run`, `build`, `model`.

mod build;
mod commands;
mod judging;
mod model;
mod run;
mod show;

use anyhow::Result;
use build::workspace::Workspace;
use clap::{Parser, Subcommand};
use commands::{answer, attempt, bench, compare, listen, new, paste, study, test};
use run::process;
use std::{path::PathBuf, process::ExitCode};

/// Builds each solution as its judge would, runs it and measures it.
///
/// Any unambiguous part of a problem's name will do.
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
    /// Show the problems with their judge, technique and budgets, and which you have solved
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
    Copy(paste::Paste),
    /// Start an attempt under practice/, and judge it at each save
    Practice(study::Practice),
    /// Print one of a problem's hints
    Hint {
        problem: String,
        #[arg(default_value_t = 1)]
        number: usize,
    },
    /// Draw the answer to a file, by default the first sample
    Explain(answer::Input),
    /// Judge your own attempt: a source file, or any command after `--`
    Try(attempt::Try),
    /// Judge several programs side by side, by default the problem's approaches
    Compare(compare::Compare),
    /// Test our solution against the brute force, on new random inputs
    Stress(attempt::Stress),
    /// Time the largest inputs against the budgets
    Bench(bench::Bench),
    /// Start a new problem
    New(new::New),
}

fn main() -> ExitCode {
    process::launch_if_asked();
    let outcome = dispatch(Cli::parse());
    process::wait_if_interrupted();
    let succeeded = outcome.inspect_err(show::terminal::error).unwrap_or(false);
    ExitCode::from(u8::from(!succeeded))
}

/// Whether the command succeeded. An error is a reason why it could not be carried out.
fn dispatch(cli: Cli) -> Result<bool> {
    let workspace = &Workspace::open(cli.root)?;
    process::clean_up_on_interrupt(workspace.store.temporary.clone())?;
    match cli.command {
        Command::Test(options) => return test::test(workspace, &options),
        Command::Try(options) => return attempt::attempt(workspace, &options),
        Command::Stress(options) => return attempt::stress(workspace, &options),
        Command::Compare(options) => return compare::compare(workspace, &options),
        Command::Practice(options) => return study::practice(workspace, &options),
        Command::Bench(options) => return bench::bench(workspace, &options),
        Command::New(options) if options.listen => return listen::listen(workspace, &options),
        Command::New(options) => new::new(workspace, &options)?,
        Command::List => study::list(workspace)?,
        Command::Hint { problem, number } => study::hint(workspace, &problem, number)?,
        Command::Run(options) => answer::run(workspace, &options)?,
        Command::Explain(options) => answer::explain(workspace, &options)?,
        Command::Bundle { what, node } => paste::bundle(workspace, &what, node)?,
        Command::Copy(what) => paste::copy(workspace, &what)?,
    }
    Ok(true)
}

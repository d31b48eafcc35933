//! The runner. Data goes one way: find the problem, build it, run a case, judge it, report.

mod bundle;
mod cases;
mod cli;
mod commands;
mod compile;
mod diff;
mod memory;
mod node;
mod oracle;
mod problem;
mod process;
mod report;
mod site;
mod store;
mod table;
mod text;
mod verdict;
mod workspace;

use anyhow::Result;
use clap::Parser;
use cli::{Cli, Command};
use std::process::ExitCode;
use workspace::Workspace;

fn main() -> ExitCode {
    let succeeded = dispatch(Cli::parse()).unwrap_or_else(|error| {
        report::error(&error);
        false
    });
    ExitCode::from(u8::from(!succeeded))
}

/// Whether the command succeeded. An error is a reason why it could not be carried out.
fn dispatch(cli: Cli) -> Result<bool> {
    process::stop_programs_on_interrupt()?;
    let workspace = &Workspace::open(cli.root)?;
    match cli.command {
        Command::Test(options) => return commands::test::test(workspace, &options),
        Command::Try(options) => return commands::attempt::attempt(workspace, &options),
        Command::Stress(options) => return commands::attempt::stress(workspace, &options),
        Command::Bench(options) => return commands::bench::bench(workspace, &options),
        Command::List => report::problems(&workspace.select(None)?),
        Command::Run(options) => commands::answer::run(workspace, &options)?,
        Command::Explain(options) => commands::answer::explain(workspace, &options)?,
        Command::Bundle { problem, node } => commands::paste::bundle(workspace, &problem, node)?,
        Command::Copy { problem } => commands::paste::copy(workspace, &problem)?,
        Command::New { name } => commands::new::new(workspace, &name)?,
    }
    Ok(true)
}

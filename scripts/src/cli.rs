//! The commands and their flags.

use clap::{Args, Parser, Subcommand, value_parser};
use std::{ffi::OsString, path::PathBuf};

/// Builds each solution as its judge would, runs it and measures it.
///
/// Any unambiguous part of a problem's name will do.
#[derive(Parser)]
#[command(bin_name = "cargo judge")]
pub struct Cli {
    /// Work on another checkout
    #[arg(long, value_name = "FOLDER")]
    pub root: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Show the problems with their judge, technique and budgets
    List,
    /// Print the answer to a file, or to standard input
    Run(Input),
    /// Judge the samples and largest inputs; with no problem, all of them and the cargo tests
    Test(Test),
    /// Print the one file to paste into the judge
    Bundle {
        problem: String,
        /// Print JavaScript that carries the solution as WebAssembly
        #[arg(long)]
        node: bool,
    },
    /// Test the form that the judge takes, and put it on the clipboard
    Copy { problem: String },
    /// Draw the answer to a file, by default the first sample
    Explain(Input),
    /// Judge your own attempt: a Rust file, or any command after `--`
    Try(Try),
    /// Test our solution against the brute force
    Stress(Stress),
    /// Time the largest inputs against the budgets
    Bench(Bench),
    /// Start a new problem
    New {
        /// <judge>-<name>, such as prologin-triangles
        name: String,
    },
}

#[derive(Args)]
pub struct Input {
    pub problem: String,
    pub file: Option<PathBuf>,
}

#[derive(Args, Default)]
pub struct Test {
    pub problem: Option<String>,
    /// Also judge the pairs in FOLDER/<crate>/, or in FOLDER itself for a named problem
    #[arg(long, value_name = "FOLDER")]
    pub samples: Vec<PathBuf>,
    /// Compile the bundle with this rustc
    #[arg(long, value_name = "PATH")]
    pub rustc: Option<PathBuf>,
    /// Judge cargo's release build, with the real proconio, in place of the bundle
    #[arg(long, conflicts_with = "rustc")]
    pub cargo: bool,
    /// Put the largest inputs through the Node.js form too, not only the samples
    #[arg(long)]
    pub thorough: bool,
    /// Fail on a compiler warning, a skip or a figure that is not measured
    #[arg(long)]
    pub strict: bool,
}

#[derive(Args)]
pub struct Try {
    pub problem: String,
    /// A Rust file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub attempt: Option<PathBuf>,
    /// Any program and its arguments
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// How many random inputs to try
    #[arg(long, default_value_t = 500, value_parser = value_parser!(u32).range(1..))]
    pub count: u32,
    /// The same seed gives the same inputs
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// Seconds that a command may take on one input
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u64).range(1..))]
    pub timeout: u64,
}

#[derive(Args)]
pub struct Stress {
    pub problem: String,
    /// How many random inputs to try
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    pub count: u32,
    /// The same seed gives the same inputs [default: a new one]
    #[arg(long)]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct Bench {
    pub problem: Option<String>,
    /// Rewrite the table in README.md, which takes every problem
    #[arg(long, conflicts_with = "problem")]
    pub write: bool,
}

//! A program that is ready to be judged.

use super::trial::Trial;
use crate::build::program::{self, Program};
use crate::build::{bundle::Bundle, node::Wasi, rustc::Rustc};
use crate::model::outcome::{Author, Standard};
use crate::model::{language::Language, text};
use crate::run::{memory::Meter, referee::Referee};
use crate::show::terminal;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::{ffi::OsString, time::Duration};

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

pub struct Entrant<'a> {
    pub referee: Referee<'a>,
    /// What a Rust program was compiled from.
    pub bundle: Option<Bundle<'a>>,
    pub warnings: String,
}

/// What an attempt in this file is held to.
pub fn standard_for(file: &Path, budget: bool, timeout: Duration) -> Result<Standard> {
    Ok(Language::of(file)?.map_or(Standard::Limit { budget }, |_| Standard::Timeout(timeout)))
}

impl<'a> Entrant<'a> {
    fn new(trial: &'a Trial, program: Program, author: Author, standard: Standard) -> Self {
        let (store, problem, oracle) =
            (&trial.workspace.store, trial.problem, trial.oracle.as_ref());
        let referee = Referee {
            store,
            problem,
            oracle,
            program,
            meter: None,
            author,
            standard,
        };
        Entrant {
            referee,
            bundle: None,
            warnings: String::new(),
        }
    }

    pub fn binary(
        trial: &'a Trial,
        binary: PathBuf,
        built_by: &Rustc,
        standard: Standard,
    ) -> Result<Self> {
        let author = if standard == Standard::Budget {
            Author::Us
        } else {
            Author::Attempt
        };
        let meter = match standard {
            Standard::Timeout(_) => None,
            _ => Meter::new(&trial.workspace.store, &binary, built_by)?,
        };
        let mut entrant = Entrant::new(trial, Program::Rust(binary), author, standard);
        entrant.referee.meter = meter;
        Ok(entrant)
    }

    pub fn solution(trial: &'a Trial, rustc: &Rustc) -> Result<Self> {
        Entrant::file(trial, &trial.problem.solution(), rustc, Standard::Budget)
    }

    /// A source file in any language.
    pub fn file(trial: &'a Trial, file: &Path, rustc: &Rustc, standard: Standard) -> Result<Self> {
        let (workspace, site, name) = (trial.workspace, trial.problem.site, text::file_name(file));
        let _progress = terminal::progress(format!("compiling {name}"));
        if let Some(language) = Language::of(file)? {
            let program =
                Program::build(&workspace.store, site, language, &name, &text::read(file)?)?;
            return Ok(Entrant::new(trial, program, Author::Attempt, standard));
        }
        let (bundle, compiled) = Bundle::make(workspace, site, site.form, file, rustc)?;
        let entrant = Entrant::binary(trial, compiled.path, rustc, standard)?;
        Ok(Entrant {
            bundle: Some(bundle),
            warnings: compiled.warnings,
            ..entrant
        })
    }

    pub fn command(trial: &'a Trial, words: Vec<OsString>, timeout: Duration) -> Self {
        Entrant::new(
            trial,
            Program::Command(words),
            Author::Attempt,
            Standard::Timeout(timeout),
        )
    }

    /// The Node.js form of a bundle.
    pub fn node(trial: &'a Trial, bundle: &Bundle, wasi: &Wasi, author: Author) -> Result<Self> {
        let _progress = terminal::progress(format!("compiling {} for Node.js", bundle.file_name));
        let store = &trial.workspace.store;
        let program = Program::build(
            store,
            bundle.site,
            javascript(),
            "main.js",
            &wasi.javascript(store, bundle)?,
        )?;
        Ok(Entrant::new(
            trial,
            program,
            author,
            Standard::Timeout(DEFAULT_TIMEOUT),
        ))
    }
}

fn javascript() -> &'static Language {
    Language::of("main.js".as_ref())
        .ok()
        .flatten()
        .expect("JavaScript has a row")
}

/// All that the Node.js form needs to be built and run.
pub fn node_tools(rustc: Option<&Path>) -> Result<Wasi> {
    program::require(javascript()).and_then(|_| Wasi::find(rustc))
}

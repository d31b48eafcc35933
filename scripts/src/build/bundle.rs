//! Makes the one Rust file that a judge gets, and compiles it as that judge would.

use super::error::{BuildError, Refusal};
use super::rustc::{Compiled, Rustc, Source};
use super::stand_in::{self, STAND_INS, StandIn};
use super::{diagnosis, libraries, outline::Outline, workspace::Workspace};
use crate::model::{language::Language, problem::Problem, text, toolchain::Toolchain};
use common::judge::{Form, Judge, SourceLimit};
use std::path::Path;

/// The editions that a program of today may be written in.
pub const RECENT_EDITIONS: &[&str] = &["2021", "2024"];

/// What a bundle is made for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// To be pasted in this form. The Node.js form links no crates, whatever the judge has.
    Paste(Form),
    /// To run here only, as a generator or a brute force does.
    Helper,
}

/// An author's text, then what it needs of the stand-ins.
#[derive(Clone)]
pub struct Bundle<'a> {
    pub workspace: &'a Workspace,
    pub judge: &'static Judge,
    pub source: Source,
    /// The author's text alone.
    pub own_text: String,
    pub pasted: Vec<&'static StandIn>,
    /// The crates of the manifest that it links, in versions that the judge may not have.
    pub unchecked_crates: Vec<String>,
    pub edition: &'static str,
}

impl<'a> Bundle<'a> {
    /// Also returns the native program.
    pub fn make(
        workspace: &'a Workspace,
        problem: &Problem,
        purpose: Purpose,
        file: &Path,
        rustc: &Rustc,
    ) -> Result<(Bundle<'a>, Compiled), BuildError> {
        let mut bundle = Bundle::assemble(workspace, problem, purpose, file)?;
        let judge = problem.judge;
        let compiled = match purpose {
            Purpose::Paste(Form::Rust) if judge.form == Form::Rust => {
                check_length(&bundle.source.text, judge)?;
                bundle.compile_as_each(judge.editions, rustc)
            }
            Purpose::Paste(_) => bundle.compile_as_any(judge.editions, rustc),
            Purpose::Helper => bundle.compile_as_any(RECENT_EDITIONS, rustc),
        };
        match compiled {
            Ok(mut compiled) => {
                if purpose == Purpose::Paste(Form::Node) {
                    // That form has them compiled in, so the judge will not miss them.
                    compiled.other_files.clear();
                }
                Ok((bundle, compiled))
            }
            Err(BuildError::Refused(Refusal::Errors(errors))) => {
                Err(BuildError::Refused(diagnosis::of(&bundle, errors, rustc)))
            }
            Err(other) => Err(other),
        }
    }

    fn assemble(
        workspace: &'a Workspace,
        problem: &Problem,
        purpose: Purpose,
        file: &Path,
    ) -> Result<Bundle<'a>, BuildError> {
        let (judge, own_text) = (problem.judge, text::read(file)?);
        let outline = Outline::of(&own_text);
        let (judges_crates, links_others) = match purpose {
            Purpose::Paste(Form::Rust) => (judge.crates, judge.has_other_crates),
            Purpose::Paste(Form::Node) => (&[][..], false),
            Purpose::Helper => (judge.crates, true),
        };
        let mut linked = Vec::new();
        if links_others {
            linked = libraries::from_manifest(workspace, problem, |name| outline.uses(name))?;
        }
        let unchecked_crates = linked.iter().map(|other| other.name.clone()).collect();
        let mut pasted = Vec::new();
        for stand_in in STAND_INS.iter().filter(|it| outline.uses(it.name)) {
            let mut specs = judges_crates.iter();
            match specs.find(|spec| spec.starts_with(stand_in.name)) {
                Some(spec) => linked.push(libraries::standard(workspace, spec)?),
                None => pasted.push(stand_in),
            }
        }
        Ok(Bundle {
            workspace,
            judge,
            source: Source {
                file_name: text::file_name(file),
                text: stand_in::assemble(&own_text, &outline, &pasted),
                libraries: linked,
            },
            own_text,
            pasted,
            unchecked_crates,
            edition: judge.editions[0],
        })
    }

    /// With the judge's configuration, then these flags.
    pub fn compile(&self, rustc: &Rustc, more: &[&str]) -> Result<Compiled, BuildError> {
        let flags = [&self.flags(), more].concat();
        rustc.compile(&self.workspace.store, &self.source, &flags)
    }

    /// Stripping changes no code, and keeps the cache small.
    pub(super) fn compile_natively(&self, rustc: &Rustc) -> Result<Compiled, BuildError> {
        self.compile(rustc, &["-Cstrip=debuginfo"])
    }

    fn flags(&self) -> Vec<&str> {
        let mut flags = Toolchain::of(self.judge, Language::Rust).flags();
        flags.extend(["--edition", self.edition]);
        flags
    }

    /// For a judge that may use any of them. On failure, `edition` is the one that failed.
    fn compile_as_each(
        &mut self,
        editions: &[&'static str],
        rustc: &Rustc,
    ) -> Result<Compiled, BuildError> {
        let mut compiled = self.compile_natively(rustc)?;
        for edition in &editions[1..] {
            self.edition = edition;
            let warnings = rustc.check(&self.workspace.store, &self.source, &self.flags())?;
            if warnings != compiled.warnings {
                compiled.warnings += &warnings;
            }
        }
        self.edition = editions[0];
        Ok(compiled)
    }

    /// Where we are the compiler. On failure, the errors are those of the first edition.
    fn compile_as_any(
        &mut self,
        editions: &[&'static str],
        rustc: &Rustc,
    ) -> Result<Compiled, BuildError> {
        let mut errors = Vec::new();
        for edition in editions {
            self.edition = edition;
            match self.compile_natively(rustc) {
                Ok(compiled) => return Ok(compiled),
                Err(error) => errors.push(error),
            }
        }
        self.edition = editions[0];
        Err(errors.swap_remove(0))
    }

    /// Whether what the program prints may be lost, as it is with the real proconio.
    pub fn may_exit_under_fastout(&self) -> bool {
        let outline = Outline::of(&self.own_text);
        !outline.fastouts.is_empty() && outline.words.contains("exit")
    }
}

pub fn check_length(text: &str, judge: &Judge) -> Result<(), BuildError> {
    let (length, limit, unit) = match judge.source_limit {
        SourceLimit::Bytes(limit) => (text.len(), limit, "bytes"),
        SourceLimit::Characters(limit) => (text.chars().count(), limit, "characters"),
    };
    if length > limit {
        return Err(BuildError::Refused(Refusal::TooLong {
            length,
            limit,
            unit,
        }));
    }
    Ok(())
}

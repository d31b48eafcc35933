//! Makes the one Rust file that a judge gets, and compiles it as that judge would.

use super::stand_in::{self, STAND_INS, StandIn};
use super::{linked, modules, outline::Outline, places};
use crate::compile::compilers::rustc::{Library, Rustc};
use crate::compile::compilers::{Builder, lone_file::Compiled};
use crate::compile::error::BuildError;
use crate::compile::messages::{self, Errors};
use crate::model::judge::{Form, Judge};
use crate::model::{language::Language, source::SourceFile, toolchain::Mode};
use anyhow::Result;
use itertools::Itertools;

/// The editions that a program of today may be written in.
pub const RECENT_EDITIONS: &[&str] = &["2021", "2024"];

/// The file to paste: the author's text with its modules, followed by the parts of our stand-ins
/// that it uses.
#[derive(Clone)]
pub struct Bundle {
    pub own: SourceFile,
    pub text: String,
    pub pasted: Vec<&'static StandIn>,
    pub libraries: Vec<Library>,
    /// Other crates that it links, from the manifest. The judge may have other versions of them.
    pub unchecked_crates: Vec<String>,
    pub edition: &'static str,
    /// The native program.
    pub compiled: Compiled,
}

impl Bundle {
    /// Fills in `self.compiled`.
    pub(super) fn compile_for_its_role(&mut self, builder: &Builder) -> Result<(), BuildError> {
        let judge = builder.problem.judge;
        self.compiled = match builder.pasted_form() {
            Some(Form::Source) if judge.form == Form::Source => {
                check_length(&self.text, judge)?;
                self.compile_as_each(builder, judge.editions)?
            }
            Some(_) => self.compile_as_any(builder, judge.editions)?,
            None => self.compile_as_any(builder, RECENT_EDITIONS)?,
        };
        let warnings = messages::diagnostics(&self.compiled.warnings);
        let warnings = warnings
            .iter()
            .map(|it| places::in_own_files(it, &self.own));
        let texts = warnings.map(|warning| warning.text().to_owned());
        self.compiled.warnings = texts.unique().collect();
        Ok(())
    }

    pub(super) fn assemble(builder: &Builder, own: &SourceFile) -> Result<Bundle> {
        let judge = builder.problem.judge;
        let outline = Outline::of(&own.text);
        let (judges_crates, links_others) = match builder.pasted_form() {
            Some(Form::Source) => (judge.crates, judge.has_other_crates),
            // The Node.js form links no crates, whatever the judge has.
            Some(Form::Node) => (&[][..], false),
            None => (judge.crates, true),
        };
        let mut libraries = Vec::new();
        if links_others {
            libraries = linked::from_manifest(builder, |name| outline.uses(name))?;
        }
        let unchecked_crates = libraries.iter().map(|other| other.name.clone()).collect();
        let mut pasted = Vec::new();
        for stand_in in STAND_INS.iter().filter(|it| outline.uses(it.name)) {
            let mut specs = judges_crates.iter();
            match specs.find(|spec| spec.starts_with(stand_in.name)) {
                Some(spec) => libraries.push(linked::standard(builder, spec)?),
                None => pasted.push(stand_in),
            }
        }
        Ok(Bundle {
            own: own.clone(),
            text: stand_in::assemble(&own.text, &outline, &pasted),
            pasted,
            libraries,
            unchecked_crates,
            edition: judge.editions[0],
            compiled: Compiled::default(),
        })
    }

    /// Compiles with the toolchain's flags, then these. Errors name the author's files and lines.
    pub fn compile(
        &self,
        builder: &Builder,
        rustc: &Rustc,
        more: &[&str],
    ) -> Result<Compiled, BuildError> {
        let judge = builder.problem.judge;
        let usual = builder.flags(Language::Rust);
        let edition = ["--edition", self.edition];
        let flags = [&usual[..], &edition, more].concat();
        // Only clippy reads the second file.
        let settings = format!("msrv = '{}'", judge.rust_version.unwrap_or_default());
        let files = [(&*self.own.name, &*self.text), ("clippy.toml", &settings)];
        let mut compiled = rustc.compile(builder.workspace, &files, &flags, &self.libraries);
        if let Err(BuildError::Compiler {
            errors: Errors::Rustc(errors),
        }) = &mut compiled
        {
            for error in errors {
                *error = places::in_own_files(error, &self.own);
            }
        }
        compiled
    }

    pub(super) fn compile_natively(&self, builder: &Builder) -> Result<Compiled, BuildError> {
        let rustc = builder.rustc()?;
        let stack = builder
            .toolchain(Language::Rust)
            .stack_flag_for_rustc(&rustc.host);
        let mut flags = Vec::from_iter(stack.as_deref());
        if builder.mode == Mode::AsTheJudge {
            // Stripping changes no code, and keeps the cache small.
            flags.push("-Cstrip=debuginfo");
        }
        self.compile(builder, &rustc, &flags)
    }

    /// Compiles in each edition, because the judge may use any of them. After a failure,
    /// `self.edition` is the edition that failed.
    fn compile_as_each(
        &mut self,
        builder: &Builder,
        editions: &[&'static str],
    ) -> Result<Compiled, BuildError> {
        let mut compiled = self.compile_natively(builder)?;
        for edition in &editions[1..] {
            self.edition = edition;
            let checked = self.compile(builder, &builder.rustc()?, &["--emit=metadata"])?;
            compiled.warnings += &checked.warnings;
        }
        self.edition = editions[0];
        Ok(compiled)
    }

    /// Compiles in the first edition that works. This is enough if no judge compiles the program.
    /// If no edition works, returns the errors of the first edition.
    fn compile_as_any(
        &mut self,
        builder: &Builder,
        editions: &[&'static str],
    ) -> Result<Compiled, BuildError> {
        let mut errors = Vec::new();
        for edition in editions {
            self.edition = edition;
            match self.compile_natively(builder) {
                Ok(compiled) => return Ok(compiled),
                Err(error) => errors.push(error),
            }
        }
        self.edition = editions[0];
        Err(errors.swap_remove(0))
    }
}

pub fn check_length(text: &str, judge: &Judge) -> Result<(), BuildError> {
    let limit = judge.source_limit;
    modules::check_length(limit.length_of(text), limit)
}

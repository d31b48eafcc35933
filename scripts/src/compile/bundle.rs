//! Makes the one Rust file that a judge gets, and compiles it as that judge would.

use super::libraries::{self, Library};
use super::stand_in::{self, STAND_INS, StandIn};
use super::{compiler::Compiled, diagnosis, outline::Outline, program::Builder};
use super::{error::BuildError, lints, modules, rustc::Rustc};
use crate::model::judge::{Form, Judge};
use crate::model::{language::Language, source::SourceFile};
use anyhow::Result;

/// The editions that a program of today may be written in.
pub const RECENT_EDITIONS: &[&str] = &["2021", "2024"];

/// What a program is built for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// To be pasted in this form. The Node.js form links no crates, whatever the judge has.
    Paste(Form),
    /// To run here only, as a generator, a brute force or a checker does.
    Helper,
}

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
    pub fn make(builder: &Builder, own: &SourceFile) -> Result<Bundle, BuildError> {
        let judge = builder.problem.judge;
        let mut bundle = Bundle::assemble(builder, own)?;
        let compiled = match builder.purpose {
            Purpose::Paste(Form::Source) if judge.form == Form::Source => {
                check_length(&bundle.text, judge)?;
                bundle.compile_as_each(builder, judge.editions)
            }
            Purpose::Paste(_) => bundle.compile_as_any(builder, judge.editions),
            Purpose::Helper => bundle.compile_as_any(builder, RECENT_EDITIONS),
        };
        let diagnosed = |error| diagnosis::of(builder, &bundle, bundle.with_own_lines(error));
        bundle.compiled = compiled.map_err(diagnosed)?;
        let warnings = lints::on_the_authors_lines(&bundle.compiled.warnings, own);
        bundle.compiled.warnings = own.lines.with_own_lines(&warnings);

        Ok(bundle)
    }

    /// Makes the compiler's errors name the author's own files and lines.
    pub(super) fn with_own_lines(&self, error: BuildError) -> BuildError {
        match error {
            BuildError::Compiler { errors } => BuildError::Compiler {
                errors: self.own.lines.with_own_lines(&errors),
            },
            other => other,
        }
    }

    fn assemble(builder: &Builder, own: &SourceFile) -> Result<Bundle> {
        let judge = builder.problem.judge;
        let outline = Outline::of(&own.text);
        let (judges_crates, links_others) = match builder.purpose {
            Purpose::Paste(Form::Source) => (judge.crates, judge.has_other_crates),
            Purpose::Paste(Form::Node) => (&[][..], false),
            Purpose::Helper => (judge.crates, true),
        };
        let mut libraries = Vec::new();
        if links_others {
            libraries = libraries::from_manifest(builder, |name| outline.uses(name))?;
        }
        let unchecked_crates = libraries.iter().map(|other| other.name.clone()).collect();
        let mut pasted = Vec::new();
        for stand_in in STAND_INS.iter().filter(|it| outline.uses(it.name)) {
            let mut specs = judges_crates.iter();
            match specs.find(|spec| spec.starts_with(stand_in.name)) {
                Some(spec) => libraries.push(libraries::standard(builder, spec)?),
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

    /// Compiles with the toolchain's flags, then these.
    pub fn compile(
        &self,
        builder: &Builder,
        rustc: &Rustc,
        more: &[&str],
    ) -> Result<Compiled, BuildError> {
        let judge = builder.problem.judge;
        let usual = builder.toolchain(Language::Rust).flags();
        let edition = ["--edition", self.edition];
        let flags = [&usual[..], &edition, more, builder.more_flags].concat();
        // Only clippy reads the second file.
        let settings = format!("msrv = '{}'", judge.rust_version.unwrap_or_default());
        let files = [(&*self.own.name, &*self.text), ("clippy.toml", &settings)];
        rustc.compile(builder.workspace, &files, &flags, &self.libraries)
    }

    pub(super) fn compile_natively(&self, builder: &Builder) -> Result<Compiled, BuildError> {
        let rustc = builder.rustc()?;
        let stack = builder
            .toolchain(Language::Rust)
            .stack_flag_for_rustc(&rustc.host);
        // Stripping changes no code, and keeps the cache small.
        let mut flags = vec!["-Cstrip=debuginfo"];
        flags.extend(stack.as_deref());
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
            if checked.warnings != compiled.warnings {
                compiled.warnings += &checked.warnings;
            }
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

    /// Whether what the program prints may be lost, as it is with the real proconio.
    pub fn may_exit_under_fastout(&self) -> bool {
        let outline = Outline::of(&self.own.text);
        !outline.fastouts.is_empty() && outline.words.contains("exit")
    }
}

pub fn check_length(text: &str, judge: &Judge) -> Result<(), BuildError> {
    let limit = judge.source_limit;
    modules::check_length(limit.length_of(text), limit)
}

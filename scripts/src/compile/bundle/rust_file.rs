//! Makes the one Rust file that a judge gets, and compiles it as that judge would.

use super::stand_in::{self, STAND_INS, StandIn};
use super::{length, outline::Outline, places};
use crate::compile::compilers::rustc::{Library, Rustc};
use crate::compile::compilers::{Builder, linked, lone_file::Compiled};
use crate::compile::error::BuildError;
use crate::compile::messages::{self, Errors};
use crate::model::judge::Form;
use crate::model::{language::Language, source::SourceFile, toolchain::Mode};
use anyhow::Result;
use itertools::Itertools;
use std::thread;

/// The editions that a program of today may be written in.
pub const RECENT_EDITIONS: &[&str] = &["2021", "2024"];

/// The file to paste: the author's text with its modules, followed by the parts of its libraries
/// and of our stand-ins that it uses.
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
                length::check(&self.text, Some(&self.own), judge.source_limit)?;
                self.compile_as_each(builder, judge.editions)?
            }
            Some(_) => self.compile_as_any(builder, judge.editions)?,
            None => self.compile_as_any(builder, RECENT_EDITIONS)?,
        };
        let mut warnings = messages::diagnostics(&self.compiled.warnings);
        // A library's macro gets its warnings where it is called. Cargo shows none of those.
        warnings.retain(|warning| !places::is_in_a_library(warning, &self.own));
        let warnings = warnings
            .iter()
            .map(|it| places::in_own_files(it, &self.own));
        let texts = warnings.map(|warning| warning.text().to_owned());
        self.compiled.warnings = texts.unique().collect();
        Ok(())
    }

    pub(super) fn assemble(builder: &Builder, own: &SourceFile) -> Result<Bundle> {
        let judge = builder.problem.judge;
        let outline = outline_of(own);
        let mut libraries = Vec::new();
        if linked::allows_any_published(builder) {
            libraries = linked::from_manifest(builder, |name| outline.uses(name))?;
        }
        for used in own.libraries.iter().flat_map(|it| &it.published) {
            if !stand_in::exists_for(&used.name) && libraries.iter().all(|it| it.name != used.name)
            {
                libraries.push(linked::published(builder, used)?);
            }
        }
        let unchecked_crates = libraries.iter().map(|other| other.name.clone()).collect();
        let mut pasted = Vec::new();
        for stand_in in STAND_INS.iter().filter(|it| outline.uses(it.name)) {
            match linked::on_the_judge(builder, stand_in.name) {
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

    /// Checks the program, which is quicker than to build it.
    pub(super) fn check(&self, builder: &Builder) -> Result<Compiled, BuildError> {
        self.compile(builder, &builder.rustc()?, &["--emit=metadata"])
    }

    pub(super) fn in_edition(&self, edition: &'static str) -> Bundle {
        Bundle {
            edition,
            ..self.clone()
        }
    }

    /// Compiles in each edition, because the judge may use any of them. After a failure,
    /// `self.edition` is the edition that failed.
    fn compile_as_each(
        &mut self,
        builder: &Builder,
        editions: &[&'static str],
    ) -> Result<Compiled, BuildError> {
        // Finding the compiler takes a while, so the threads must not each do it.
        builder.rustc()?;
        let (built, checks) = thread::scope(|scope| {
            let checks = scope.spawn(|| {
                let check = |&edition| (edition, self.in_edition(edition).check(builder));
                editions[1..].iter().map(check).collect_vec()
            });
            let built = self.compile_natively(builder);
            (built, checks.join().expect("a check does not panic"))
        });
        let mut compiled = built?;
        for (edition, checked) in checks {
            self.edition = edition;
            compiled.warnings += &checked?.warnings;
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

/// Covers the pasted libraries only if they use proconio or itertools.
pub(super) fn outline_of(own: &SourceFile) -> Outline {
    let Some(libraries) = &own.libraries else {
        return Outline::of(&own.text);
    };
    let lines = own.text.split_inclusive('\n');
    let program = String::from_iter(lines.take(libraries.program.text.lines().count()));
    let mut published = libraries.published.iter();
    if !published.any(|it| stand_in::exists_for(&it.name)) {
        return Outline::of(&program);
    }
    let mut outline = Outline::of(&own.text);
    // The modules of a library have their imports already.
    outline.modules.retain(|it| it.body < program.len());
    outline.has_libraries = true;
    outline
}

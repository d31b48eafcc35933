//! The one Rust file that a judge gets, and the ways to compile it.

use super::{library, places};
use crate::compile::compilers::rustc::{LinkedCrate, Rustc};
use crate::compile::compilers::{Builder, graph, linked, lone_file::Compiled};
use crate::compile::error::BuildError;
use crate::compile::messages::{Diagnostic, Errors};
use crate::model::{
    language::Language,
    source::SourceFile,
    toolchain::{self, Mode},
};
use bundler::{CrateText, JudgeSetup, LineMap, Needs, StandardCrate};

#[derive(Clone)]
pub struct Bundle {
    /// The program with its modules, and without its libraries.
    pub own: SourceFile,
    /// The paste.
    pub text: String,
    pub lines: LineMap,
    pub(super) needs: Needs,
    linked: Vec<LinkedCrate>,
    pub edition: &'static str,
    /// The native program.
    pub compiled: Compiled,
    /// Those about the author's own code.
    pub warnings: Vec<Diagnostic>,
}

impl Bundle {
    /// Makes the paste, and builds the crates of the judge that it needs.
    pub(super) fn of(
        builder: &Builder,
        own: &SourceFile,
        judge: &JudgeSetup,
    ) -> Result<Bundle, BuildError> {
        let crates = graph::of(builder.workspace, builder.problem)?;
        let program = CrateText {
            text: own.text.clone(),
            lines: own.lines.clone(),
            missing_modules: own.missing_modules.clone(),
        };
        let paste = bundler::paste(&program, &library::graph_of(builder, &crates), judge)?;
        let mut linked = Vec::new();
        for needed in paste.needs.on_the_judge.iter().map(|&index| &crates[index]) {
            linked.push(linked::dependency(builder, &needed.crate_name, &needed.id)?);
        }
        for &standard in &paste.needs.standard_crates {
            linked.push(real_crate(builder, standard)?);
        }
        Ok(Bundle {
            own: own.clone(),
            text: paste.text,
            lines: paste.lines,
            needs: paste.needs,
            linked,
            edition: builder.problem.judge.editions[0],
            compiled: Compiled::default(),
            warnings: Vec::new(),
        })
    }

    pub(super) fn in_edition(&self, edition: &'static str) -> Bundle {
        Bundle {
            edition,
            ..self.clone()
        }
    }

    /// Builds the native program.
    pub(super) fn build(&self, builder: &Builder) -> Result<Compiled, BuildError> {
        let rustc = builder.rustc()?;
        let flags = native_flags(builder, &rustc);
        self.compile(
            builder,
            &rustc,
            &Vec::from_iter(flags.iter().map(String::as_str)),
        )
    }

    /// Checks the program, which is quicker than to build it.
    pub(super) fn check(&self, builder: &Builder, more: &[&str]) -> Result<Compiled, BuildError> {
        self.compile(
            builder,
            &builder.rustc()?,
            &[&["--emit=metadata"], more].concat(),
        )
    }

    /// Compiles with the toolchain's flags, then these. Errors name the author's files and lines.
    pub(super) fn compile(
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
        let mut compiled = rustc.compile(builder.workspace, &files, &flags, &self.linked);
        if let Err(BuildError::Compiler {
            errors: Errors::Rustc(errors),
        }) = &mut compiled
        {
            for error in errors {
                places::move_to_own_files(error, &self.own.name, &self.lines);
            }
        }
        compiled
    }
}

/// What a program that runs on this machine needs, besides the judge's flags.
pub fn native_flags(builder: &Builder, rustc: &Rustc) -> Vec<String> {
    let stack_kb = builder.role.stack_kb(builder.problem, Language::Rust);
    let mut flags = Vec::from_iter(toolchain::stack_flag_for_rustc(stack_kb, &rustc.host));
    if builder.mode == Mode::AsTheJudge {
        // Stripping changes no code, and keeps the cache small.
        flags.push("-Cstrip=debuginfo".into());
    }
    flags
}

/// The real proconio or itertools, in the version that the stand-in follows and that judges have.
pub fn real_crate(builder: &Builder, standard: StandardCrate) -> anyhow::Result<LinkedCrate> {
    let spec = match standard {
        StandardCrate::Proconio => "proconio@0.5.0",
        StandardCrate::Itertools => "itertools@0.14",
    };
    linked::standard(builder, spec)
}

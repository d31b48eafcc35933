//! Makes the one Rust file that a judge gets, and compiles it as that judge would.

use super::libraries::{self, Library};
use super::stand_in::{self, STAND_INS, StandIn};
use super::{compiler::Compiled, diagnosis, outline::Outline, program::Builder};
use super::{refusal::Refusal, rustc::Rustc};
use crate::model::{language::Language, source::SourceFile, toolchain::Toolchain};
use anyhow::{Result, ensure};
use common::judge::{Form, Judge, SourceLimit};
use itertools::Itertools;
use serde_json::Value;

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

/// The file to paste: the author's text, followed by the parts of our stand-ins that it uses.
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
    pub fn make(builder: &Builder, own: &SourceFile) -> Result<Bundle> {
        let (mut bundle, judge) = (Bundle::assemble(builder, own)?, builder.problem.judge);
        let compiled = match builder.purpose {
            Purpose::Paste(Form::Source) if judge.form == Form::Source => {
                check_length(&bundle.text, judge)?;
                bundle.compile_as_each(builder, judge.editions)
            }
            Purpose::Paste(_) => bundle.compile_as_any(builder, judge.editions),
            Purpose::Helper => bundle.compile_as_any(builder, RECENT_EDITIONS),
        };
        bundle.compiled = compiled.map_err(|error| diagnosis::of(builder, &bundle, error))?;
        if builder.purpose == Purpose::Paste(Form::Node) {
            // The other files are compiled into the Node.js form, so the judge does not need them.
            bundle.compiled.other_files.clear();
        }
        Ok(bundle)
    }

    fn assemble(builder: &Builder, own: &SourceFile) -> Result<Bundle> {
        let (workspace, problem) = (builder.workspace, builder.problem);
        let (judge, outline) = (problem.judge, Outline::of(&own.text));
        let (judges_crates, links_others) = match builder.purpose {
            Purpose::Paste(Form::Source) => (judge.crates, judge.has_other_crates),
            Purpose::Paste(Form::Node) => (&[][..], false),
            Purpose::Helper => (judge.crates, true),
        };
        let mut libraries = Vec::new();
        if links_others {
            libraries = libraries::from_manifest(workspace, problem, |name| outline.uses(name))?;
        }
        let unchecked_crates = libraries.iter().map(|other| other.name.clone()).collect();
        let mut pasted = Vec::new();
        for stand_in in STAND_INS.iter().filter(|it| outline.uses(it.name)) {
            let mut specs = judges_crates.iter();
            match specs.find(|spec| spec.starts_with(stand_in.name)) {
                Some(spec) => libraries.push(libraries::standard(workspace, spec)?),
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

    /// Compiles with the judge's flags, then these.
    pub fn compile(&self, builder: &Builder, rustc: &Rustc, more: &[&str]) -> Result<Compiled> {
        let judge = builder.problem.judge;
        let judges = Toolchain::of(judge, Language::Rust).flags();
        let edition = ["--edition", self.edition];
        let flags = [&judges[..], &edition, more, builder.more_flags].concat();
        // Only clippy reads the second file.
        let settings = format!("msrv = '{}'", judge.rust_version.unwrap_or_default());
        let files = [(&*self.own.name, &*self.text), ("clippy.toml", &settings)];
        rustc.compile(builder.workspace, &files, &flags, &self.libraries)
    }

    pub(super) fn compile_natively(&self, builder: &Builder) -> Result<Compiled> {
        let stack = Toolchain::of(builder.problem.judge, Language::Rust).stack_flag();
        let stack = stack.map(|flag| format!("-Clink-arg={flag}"));
        // Stripping changes no code, and keeps the cache small.
        let mut flags = vec!["-Cstrip=debuginfo"];
        flags.extend(stack.as_deref());
        self.compile(builder, &builder.rustc()?, &flags)
    }

    /// Compiles in each edition, because the judge may use any of them. After a failure,
    /// `self.edition` is the edition that failed.
    fn compile_as_each(
        &mut self,
        builder: &Builder,
        editions: &[&'static str],
    ) -> Result<Compiled> {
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
    fn compile_as_any(&mut self, builder: &Builder, editions: &[&'static str]) -> Result<Compiled> {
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

    /// Refuses a program that uses items of the standard library that the judge's Rust is too old
    /// to have. Clippy finds those items, so this is an error if clippy is not installed.
    pub fn too_new(&self, builder: &Builder) -> Result<Option<Refusal>> {
        let (judge, mut items) = (builder.problem.judge, Vec::new());
        let Some(version) = judge.rust_version else {
            return Ok(None);
        };
        let mut clippy = builder.rustc()?;
        clippy.path = "clippy-driver".into();
        let lint = "--force-warn=clippy::incompatible_msrv";
        let flags = [
            "--emit=metadata",
            "--error-format=json",
            "--cap-lints=allow",
            lint,
        ];
        for warning in self.compile(builder, &clippy, &flags)?.warnings.lines() {
            let place = &serde_json::from_str::<Value>(warning)?["spans"][0];
            if let Some(start) = place["byte_start"].as_u64() {
                let rest = self.text.get(start as usize..).unwrap_or_default();
                let mut words = rest.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
                items.extend(words.next().map(|name| name.trim_end_matches(':')));
            }
        }
        let names = items.iter().unique().join("`, `");
        let text = format!("{}'s Rust {version} has no `{names}`", judge.name);
        Ok((!items.is_empty()).then(|| Refusal::new(&text, "")))
    }

    /// Whether what the program prints may be lost, as it is with the real proconio.
    pub fn may_exit_under_fastout(&self) -> bool {
        let outline = Outline::of(&self.own.text);
        !outline.fastouts.is_empty() && outline.words.contains("exit")
    }
}

pub fn check_length(text: &str, judge: &Judge) -> Result<()> {
    let (length, limit, unit) = match judge.source_limit {
        SourceLimit::Bytes(limit) => (text.len(), limit, "bytes"),
        SourceLimit::Characters(limit) => (text.chars().count(), limit, "characters"),
    };
    let too_long = format!("the file has {length} {unit}, and the limit is {limit}");
    ensure!(length <= limit, Refusal::new(&too_long, ""));
    Ok(())
}

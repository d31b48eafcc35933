//! Makes the one Rust file that a judge gets, and compiles it as that judge would.

use super::rustc::{Compiled, Rustc};
use super::stand_in::{self, Reach, STAND_INS, StandIn};
use super::{advice, outline::Outline, workspace::Workspace};
use crate::model::site::{Form, Site, SourceLimit};
use crate::model::{outcome::CompileError, text};
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::path::Path;

/// A file that is known to compile.
pub struct Bundle<'a> {
    workspace: &'a Workspace,
    pub site: &'static Site,
    pub file_name: String,
    pub text: String,
    /// How many of the first lines are the author's.
    pub own_lines: usize,
    edition: &'static str,
    /// The flags that link the judge's own crates.
    externs: Vec<String>,
}

impl<'a> Bundle<'a> {
    /// Also returns the native program. The Node.js form links no crates, whatever the judge has.
    pub fn make(
        workspace: &'a Workspace,
        site: &'static Site,
        form: Form,
        file: &Path,
        rustc: &Rustc,
    ) -> Result<(Self, Compiled)> {
        let source = text::read(file)?;
        let outline = Outline::of(&source);
        let (mut pasted, mut externs) = (Vec::new(), Vec::new());
        for stand_in in &STAND_INS {
            let name = stand_in.name;
            match site
                .crates
                .iter()
                .find(|spec| spec.starts_with(name) && form == Form::Rust)
            {
                _ if !outline.words.contains(name) || outline.own.contains(name) => {}
                Some(spec) => externs.extend(workspace.library(name, spec)?),
                None => pasted.push(stand_in),
            }
        }
        let texts = [Reach::Alias, Reach::Import]
            .map(|reach| stand_in::assemble(&source, &outline, &pasted, reach));
        let form = if site.form == Form::Node {
            Form::Node
        } else {
            form
        };
        let choices = if form == Form::Node {
            site.editions
        } else {
            &site.editions[..1]
        };
        let mut refusal = None;
        for (&edition, text) in choices
            .iter()
            .cartesian_product(texts.into_iter().dedup().collect_vec())
        {
            let (file_name, own_lines, externs) = (
                text::file_name(file),
                source.lines().count(),
                externs.clone(),
            );
            let bundle = Bundle {
                workspace,
                site,
                file_name,
                text,
                own_lines,
                edition,
                externs,
            };
            match bundle.as_the_judge(form, rustc) {
                Ok(compiled) => return Ok((bundle, compiled)),
                Err(_) if edition != choices[0] => {}
                Err(error) => refusal = Some((bundle, error.downcast::<Refusal>()?)),
            }
        }
        let (bundle, refusal) = refusal.expect("a judge has an edition");
        Err(CompileError(bundle.explain(refusal, &pasted, rustc)).into())
    }

    /// With the judge's edition and crates, and these flags.
    pub fn compile(&self, rustc: &Rustc, flags: &[&str]) -> Result<Compiled> {
        self.compile_as(self.edition, rustc, flags)
    }

    fn compile_as(&self, edition: &str, rustc: &Rustc, flags: &[&str]) -> Result<Compiled> {
        let mut flags = [&["--edition", edition], flags].concat();
        flags.extend(self.externs.iter().map(String::as_str));
        rustc.compile(&self.workspace.store, &self.file_name, &self.text, &flags)
    }

    fn as_the_judge(&self, form: Form, rustc: &Rustc) -> Result<Compiled> {
        let compile = |edition, flags: &[&str]| {
            self.compile_as(edition, rustc, flags)
                .map_err(|error| match error.downcast() {
                    Ok(CompileError(errors)) => Refusal { edition, errors }.into(),
                    Err(other) => other,
                })
        };
        if form == Form::Rust {
            check_length(&self.text, self.site)?;
        }
        // Stripping changes no code, and keeps the cache small.
        let mut compiled = compile(
            self.edition,
            &["-Wwarnings", "-Copt-level=3", "-Cstrip=debuginfo"],
        )?;
        for edition in self.site.editions[1..]
            .iter()
            .filter(|_| form == Form::Rust)
        {
            let warnings = compile(edition, &["-Wwarnings", "--emit=metadata"])?.warnings;
            if warnings != compiled.warnings {
                compiled.warnings += &warnings;
            }
        }
        Ok(compiled)
    }

    fn explain(
        &self,
        Refusal { edition, errors }: Refusal,
        pasted: &[&StandIn],
        rustc: &Rustc,
    ) -> String {
        // Edition 2015 takes a missing crate for a missing module, so its words say less.
        let mut clearest = errors.clone();
        for other in ["2021", "2024"]
            .into_iter()
            .filter(|&other| other != edition)
        {
            match self.compile_as(other, rustc, &["--emit=metadata"]) {
                Ok(_) => return advice::about_the_edition(&errors, self.site, edition, other),
                Err(error) if other == "2021" => clearest = error.to_string(),
                Err(_) => {}
            }
        }
        advice::what_is_missing(&clearest, self.site, pasted).unwrap_or(errors)
    }
}

/// What rustc said under one edition.
#[derive(Debug)]
struct Refusal {
    edition: &'static str,
    errors: String,
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.errors)
    }
}

impl std::error::Error for Refusal {}

pub fn check_length(text: &str, site: &Site) -> Result<()> {
    let (length, limit, unit) = match site.source_limit {
        SourceLimit::Bytes(limit) => (text.len(), limit, "bytes"),
        SourceLimit::Characters(limit) => (text.chars().count(), limit, "characters"),
    };
    ensure!(
        length <= limit,
        CompileError(format!(
            "the file has {length} {unit}, and the limit is {limit}"
        ))
    );
    Ok(())
}

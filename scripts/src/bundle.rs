//! Makes the one Rust file that a judge gets, and compiles it as that judge would.

use crate::compile::{CompileError, Compiled, Rustc};
use crate::{problem::Problem, site::Site, workspace::Workspace};
use anyhow::{Result, ensure};
use itertools::Itertools;

const PROCONIO: &str = include_str!("../paste/proconio.rs");

pub struct Bundle<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem,
    file_name: String,
    pub text: String,
}

impl<'a> Bundle<'a> {
    pub fn of_solution(workspace: &'a Workspace, problem: &'a Problem) -> Result<Self> {
        Ok(Self::new(workspace, problem, "main.rs", problem.source()?))
    }

    /// The source comes first and unchanged, so that messages have its own line numbers.
    pub fn new(
        workspace: &'a Workspace,
        problem: &'a Problem,
        file_name: &str,
        mut text: String,
    ) -> Self {
        if code_mentions(&text, "proconio") && !code_mentions(&text, "mod proconio") {
            let indent = |line| format!("    {line}").trim_end().to_owned();
            let module = PROCONIO.lines().map(indent).join("\n");
            text += &format!("\nmod proconio {{\n{module}\n}}\n");
        }
        let file_name = file_name.to_owned();
        Self {
            workspace,
            problem,
            file_name,
            text,
        }
    }

    pub fn compile(&self, rustc: &Rustc) -> Result<Compiled> {
        let site = self.problem.facts.judge;
        check_length(&self.text, site)?;
        let mut crates = Vec::new();
        if site.has_itertools() && code_mentions(&self.text, "itertools") {
            let library = self.workspace.build("itertools@0.14", &["--release"])?;
            crates.push(format!("--extern=itertools={}", library.display()));
            crates.push(format!(
                "-Ldependency={}",
                library.with_file_name("deps").display()
            ));
        }
        let compile_as = |edition: &str, emit: &str| {
            let mut flags = vec![
                "-Wwarnings",
                "-Copt-level=3",
                "--edition",
                edition,
                "--emit",
                emit,
            ];
            flags.extend(crates.iter().map(String::as_str));
            self.compile_with(rustc, &flags)
        };
        let mut compiled = compile_as(site.editions()[0], "link")?;
        for edition in &site.editions()[1..] {
            let warnings = compile_as(edition, "metadata")?.warnings;
            if warnings != compiled.warnings {
                compiled.warnings += &warnings;
            }
        }
        Ok(compiled)
    }

    pub fn compile_with(&self, rustc: &Rustc, flags: &[&str]) -> Result<Compiled> {
        let compiled = rustc.compile(&self.workspace.store, &self.file_name, &self.text, flags);
        compiled.map_err(|error| match error.downcast() {
            Ok(CompileError(message)) => CompileError(self.hint(&message) + &message).into(),
            Err(other) => other,
        })
    }

    /// Says what the judge lacks, since rustc's own advice is to run `cargo add`.
    fn hint(&self, message: &str) -> String {
        let site = self.problem.facts.judge;
        let declared = self
            .problem
            .package
            .dependencies
            .iter()
            .map(|d| d.name.replace('-', "_"));
        let unresolved = |name: &String| {
            let blames =
                |line: &str| line.starts_with("error[E04") && line.contains(&format!("`{name}"));
            message.lines().any(blames)
        };
        let hint = |name: String| match name.as_str() {
            "proconio" => "the pasted proconio has only `input!`, `is_stdin_empty` and `marker`, \
                           reached by `use proconio::…` at the top of the file\n"
                .to_owned(),
            "itertools" if site.has_itertools() => String::new(),
            _ if site.has_itertools() => format!("a bundle may use itertools, but not `{name}`\n"),
            _ => format!("{} has no crate `{name}`\n", site.name()),
        };
        let names = declared.chain(["proconio", "itertools"].map(String::from));
        names.unique().filter(unresolved).map(hint).collect()
    }
}

pub fn check_length(text: &str, site: Site) -> Result<()> {
    let (length, limit) = (text.chars().count(), site.source_limit());
    let message = format!("the file has {length} characters, and the limit is {limit}");
    ensure!(length <= limit, CompileError(message));
    Ok(())
}

fn code_mentions(source: &str, name: &str) -> bool {
    let mut code = source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    code.any(|line| line.contains(name))
}

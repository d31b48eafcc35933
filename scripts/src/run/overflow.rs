//! Finds out whether a program goes wrong through an integer overflow, with a build that checks.

use super::panic::Panic;
use super::process::{Guard, Job};
use crate::build::bundle::{Bundle, Purpose};
use crate::build::{program::Program, rustc::Rustc, workspace::Workspace};
use crate::model::{language::Language, problem::Problem, text, toolchain::Toolchain};
use std::path::Path;

pub struct Overflow {
    pub file_name: String,
    pub line: usize,
    pub message: String,
}

/// Runs the job again on such a build of this file. Whatever goes wrong with that finds nothing.
pub fn find(workspace: &Workspace, problem: &Problem, file: &Path, job: &Job) -> Option<Overflow> {
    let (line, message) = match Language::of(file).ok()? {
        Language::Rust => in_rust(workspace, problem, file, job)?,
        language @ (Language::C | Language::Cpp) => in_c(
            workspace,
            &Toolchain::of(problem.judge, language),
            file,
            job,
        )?,
        _ => return None,
    };
    Some(Overflow {
        file_name: text::file_name(file),
        line,
        message,
    })
}

fn in_rust(
    workspace: &Workspace,
    problem: &Problem,
    file: &Path,
    job: &Job,
) -> Option<(usize, String)> {
    // An overflow inside `sum` or `pow` panics in the library: only a backtrace has the caller,
    // and only that of an unoptimised build.
    let flags = [
        "-Copt-level=0",
        "-Cdebug-assertions=off",
        "-Coverflow-checks=on",
        "-Cdebuginfo=line-tables-only",
    ];
    let (purpose, rustc) = (Purpose::Paste(problem.judge.form), Rustc::at(None).ok()?);
    let (bundle, _) = Bundle::make(workspace, problem, purpose, file, &rustc).ok()?;
    let program = Program::binary(bundle.compile(&rustc, &flags).ok()?.path);
    let stderr = run_again(workspace, &program, job)?;
    let panic = Panic::first_in(&stderr)?;
    if !(panic.message.starts_with("attempt to") && panic.message.ends_with("overflow")) {
        return None;
    }
    let places = [panic.place].into_iter().chain(panic.after.lines());
    let mut lines = places.filter_map(|place| line_in(place, &bundle.source.file_name));
    let own_line = lines.find(|&line| line <= bundle.own_text.lines().count())?;
    Some((own_line, panic.message))
}

fn in_c(
    workspace: &Workspace,
    toolchain: &Toolchain,
    file: &Path,
    job: &Job,
) -> Option<(usize, String)> {
    let flags = ["-fsanitize=signed-integer-overflow"];
    let program = Program::of_file(&workspace.store, toolchain, &flags, file).ok()?;
    let name = text::file_name(file);
    let stderr = run_again(workspace, &program, job)?;
    stderr.lines().find_map(|line| {
        let (place, message) = line.split_once(": runtime error: signed integer overflow: ")?;
        Some((line_in(place, &name)?, message.to_owned()))
    })
}

fn run_again(workspace: &Workspace, program: &Program, job: &Job) -> Option<String> {
    // Such a build is slow, and its frames are large.
    let guard = Guard {
        time: 4 * job.guard.time,
        stack_kb: 1 << 20,
        resident_kb: job.guard.resident_kb.max(1 << 20),
        ..job.guard
    };
    let job = Job {
        program,
        guard,
        ..*job
    };
    let folder = workspace.store.scratch().ok()?;
    let run = job
        .run_in(&workspace.store, folder.path(), &[("RUST_BACKTRACE", "1")])
        .ok()?;
    Some(run.stderr)
}

/// The line of a place such as `./main.rs:3:5`, if it is in this file of the author's.
fn line_in(place: &str, file_name: &str) -> Option<usize> {
    let (folder, numbers) = place.split_once(&format!("{file_name}:"))?;
    if !folder.is_empty() && (!folder.ends_with('/') || folder.contains("/library/")) {
        return None;
    }
    numbers.split(':').next()?.parse().ok()
}

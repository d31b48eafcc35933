//! Finds out whether a program goes wrong through an integer overflow, with a build that checks.

use super::panic::Panic;
use super::process::{Guard, Job, Launchers};
use crate::compile::compilers::Builder;
use crate::model::toolchain::Mode;
use crate::model::{language::Language, source::SourceFile};
use bundler::{LineMap, Part};

/// Runs the job again on such a build, and returns the overflow as `file:line: message`.
/// If that build or that run goes wrong, nothing is found.
pub fn find(builder: Builder, job: &Job) -> Option<String> {
    let (source, _) = job.program.source.as_ref()?;
    let (line, message) = match source.language {
        Language::Rust => in_rust(source, &run_again(builder, source, job)?)?,
        Language::C | Language::Cpp => in_c(source, &run_again(builder, source, job)?)?,
        _ => return None,
    };
    let place = format!("{}:{line}", source.name);
    Some(format!(
        "{}: {message}",
        source.lines.with_own_places(&place)
    ))
}

fn in_rust(source: &SourceFile, stderr: &str) -> Option<(usize, String)> {
    let panic = Panic::first_in(stderr)?;
    if !(panic.message.starts_with("attempt to") && panic.message.ends_with("overflow")) {
        return None;
    }
    let places = [panic.place].into_iter().chain(panic.after.lines());
    let mut lines = places.filter_map(|place| line_in(place, &source.name));
    let own_line = lines.find(|&line| source.lines.part_of(line) != Part::StandIn)?;
    Some((own_line, panic.message))
}

fn in_c(source: &SourceFile, stderr: &str) -> Option<(usize, String)> {
    stderr.lines().find_map(|line| {
        let (place, message) = line.split_once(": runtime error: signed integer overflow: ")?;
        Some((line_in(place, &source.name)?, message.to_owned()))
    })
}

/// Returns the standard error of the build that checks.
fn run_again(builder: Builder, source: &SourceFile, job: &Job) -> Option<String> {
    let builder = Builder {
        mode: Mode::Checked,
        ..builder
    };
    let mut program = builder.build(source.clone()).ok()?;
    // The overflow is found among the lines of the paste, and named by its own file at the end.
    if let Some((source, _)) = &mut program.source {
        source.lines = LineMap::default();
    }
    // Such a build is slow, and its frames are large.
    let guard = Guard {
        time: 4 * job.guard.time,
        stack_kb: 1 << 20,
        resident_kb: job.guard.resident_kb.max(1 << 20),
        ..job.guard
    };
    let job = Job {
        program: &program,
        guard,
        ..*job
    };
    Some(job.run(&Launchers::new(builder.workspace)).ok()?.stderr)
}

/// The line of a place such as `./main.rs:3:5`, if it is in this file of the author's.
fn line_in(place: &str, file_name: &str) -> Option<usize> {
    let (folder, numbers) = place.split_once(&format!("{file_name}:"))?;
    if !folder.is_empty() && (!folder.ends_with('/') || folder.contains("/library/")) {
        return None;
    }
    numbers.split(':').next()?.parse().ok()
}

//! Finds out whether a Rust program goes wrong through an integer overflow.

use super::process::{Guard, Job};
use crate::build::{bundle::Bundle, program::Program, rustc::Rustc, store::Store};
use anyhow::Result;

/// Runs the job again with overflow checks, and returns the author's line and the panic's words.
pub fn find(store: &Store, bundle: &Bundle, job: &Job) -> Result<Option<(usize, String)>> {
    // An overflow inside `sum` or `pow` panics in the library: only a backtrace has the caller,
    // and only that of an unoptimised build, whose frames are large.
    let flags = [
        "-Coverflow-checks=on",
        "-Cdebuginfo=line-tables-only",
        "-Awarnings",
    ];
    let program = &Program::Rust(bundle.compile(&Rustc::at(None)?, &flags)?.path);
    let guard = Guard {
        stack_kb: 1 << 20,
        resident_kb: job.guard.resident_kb.max(1 << 20),
        ..job.guard
    };
    let run = Job {
        program,
        guard,
        ..*job
    }
    .run(store.scratch()?.path(), &[("RUST_BACKTRACE", "1")])?;
    let Some((_, panic)) = run.stderr.rsplit_once(" panicked at ") else {
        return Ok(None);
    };
    let message = panic
        .lines()
        .nth(1)
        .filter(|line| line.starts_with("attempt to") && line.ends_with("overflow"));
    let own_line = |line: &str| {
        let (file, place) = line.split_once(&format!("{}:", bundle.file_name))?;
        let is_own = file.is_empty() || file.ends_with('/') && !file.contains("/library/");
        place
            .split(':')
            .next()?
            .parse()
            .ok()
            .filter(|&number| is_own && number <= bundle.own_lines)
    };
    Ok(panic
        .lines()
        .find_map(own_line)
        .zip(message.map(String::from)))
}

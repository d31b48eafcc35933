//! Has the bundler make the one Rust file that a judge gets, and compiles it as that judge would.

mod diagnosis;
mod editions;
mod length;
pub mod library;
pub mod modules;
pub mod node;
mod places;
mod rust_file;
pub mod rust_version;
pub mod unpasted;
mod windows;

pub use length::check as check_length;
pub use rust_file::Bundle;

use crate::compile::{compilers::Builder, error::BuildError};
use crate::model::{judge::Form, source::SourceFile, toolchain::Mode};
use editions::Editions;
use itertools::Itertools;
use std::thread;

/// Makes the bundle and compiles it. Replaces the compiler's errors by their cause, where we can
/// find it.
pub fn make(builder: &Builder, own: &SourceFile) -> Result<Bundle, BuildError> {
    let mut bundle = Bundle::of(builder, own, &library::judge_of(builder))?;
    if editions::is_for_the_judges_compiler(builder) {
        let limit = builder.problem.judge.source_limit;
        length::check(&bundle.text, Some(&bundle.lines), limit)?;
    }
    let compiled = match Editions::of(builder) {
        Editions::Each(editions) => compile_as_each(builder, &mut bundle, &editions),
        Editions::Any(editions) => compile_as_any(builder, &mut bundle, &editions),
    };
    match compiled {
        Ok(()) => Ok(bundle),
        Err(BuildError::Compiler { errors }) => Err(diagnosis::cause(builder, &bundle, errors)),
        Err(other) => Err(other),
    }
}

/// Builds in the first edition, and checks the others meanwhile. After a failure, the bundle has
/// the edition that failed.
fn compile_as_each(
    builder: &Builder,
    bundle: &mut Bundle,
    editions: &[&'static str],
) -> Result<(), BuildError> {
    // Finding the compiler takes a while, so the threads must not each do it.
    builder.rustc()?;
    bundle.edition = editions[0];
    let needs_windows = builder.problem.judge.runs_windows
        && builder.pasted_form() == Some(Form::Source)
        && builder.mode == Mode::AsTheJudge;
    let (built, (checks, on_windows)) = thread::scope(|scope| {
        let checks = scope.spawn(|| {
            let check = |&edition| (edition, bundle.in_edition(edition).check(builder, &[]));
            let on_windows = needs_windows.then(|| windows::check(builder, bundle));
            (editions[1..].iter().map(check).collect_vec(), on_windows)
        });
        let built = bundle.build(builder);
        (built, checks.join().expect("a check does not panic"))
    });
    bundle.compiled = built?;
    let mut said = bundle.compiled.warnings.clone();
    for (edition, checked) in checks {
        bundle.edition = edition;
        said += &checked?.warnings;
    }
    bundle.edition = editions[0];
    bundle.warnings = places::own_warnings(&said, &bundle.own.name, &bundle.lines);
    on_windows.unwrap_or(Ok(()))
}

/// Builds in the first edition that compiles. If none does, returns the errors of the first.
fn compile_as_any(
    builder: &Builder,
    bundle: &mut Bundle,
    editions: &[&'static str],
) -> Result<(), BuildError> {
    let mut errors = Vec::new();
    for &edition in editions {
        match compile_as_each(builder, bundle, &[edition]) {
            Err(error @ BuildError::Compiler { .. }) => errors.push(error),
            other => return other,
        }
    }
    bundle.edition = editions[0];
    Err(errors.swap_remove(0))
}

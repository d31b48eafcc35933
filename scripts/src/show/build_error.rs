//! The words for a program that could not be built.

use super::{excerpt, terminal};
use crate::compile::error::BuildError;
use crate::model::judge::{Judge, SourceLimit};
use crate::model::{source::MissingModule, toolchain::AC_LIBRARY};
use anyhow::anyhow;

/// Each pair holds words from an error that an edition causes, and the usual fix.
#[rustfmt::skip]
const REMEDIES: &[(&str, &str)] = &[
    ("try_from",       "add `use std::convert::TryFrom;`"),
    ("try_into",       "add `use std::convert::TryInto;`"),
    ("from_iter",      "add `use std::iter::FromIterator;`"),
    ("`core`",         "write `std::` for `core::`"),
    ("into_iter",      "write `IntoIterator::into_iter(array)` to take an array's items by value"),
    ("closure",        "borrow the field in a `let` first, or the closure takes the whole value"),
    ("let chain",      "write one `if` inside another"),
    ("E0658",          "write one `if` inside another for each `&& let`"),
    ("E0432",          "start the `use` with `self::` or `crate::`"),
    ("`gen`",          "rename `gen`"),
    ("mutable static", "take `&raw mut` of a `static mut`, or add `#![allow(static_mut_refs)]`"),
    ("must be unsafe", "write `unsafe extern`"),
];

/// Our explanation, then up to `room` lines from the compiler, starting at its first error.
pub fn in_full(error: &BuildError, judge: &Judge, room: usize) -> String {
    let errors = compilers_words(error);
    let errors = match first_error(errors) {
        // An error of rustc's needs its second line, which has the place.
        Some(start) => excerpt::start_of(&errors[start..], room.max(2)),
        None => excerpt::of_stderr(errors, room),
    };
    let explanation = explanation(error, judge);
    format!("{explanation}\n{errors}").trim_matches('\n').into()
}

/// Whether `in_full` leaves out some of the compiler's errors.
pub fn is_cut(error: &BuildError, room: usize) -> bool {
    let errors = compilers_words(error);
    let start = first_error(errors).unwrap_or(0);
    errors[start..].trim_end().lines().count() > room
}

/// For a command that cannot go on without the program. Nothing is cut.
pub fn as_error(error: BuildError, judge: &Judge) -> anyhow::Error {
    anyhow!(in_full(&error, judge, usize::MAX))
}

/// The cause, on one line.
pub fn in_brief(error: &BuildError, judge: &Judge) -> String {
    if let Some(first) = explanation(error, judge).lines().next()
        && !matches!(error, BuildError::JudgesCompiler { .. })
    {
        return first.into();
    }
    let errors = compilers_words(error);
    let Some(start) = first_error(errors) else {
        return excerpt::cause(errors).unwrap_or_default();
    };
    let mut lines = errors[start..].lines();
    let error = excerpt::start_of(lines.next().unwrap_or_default(), 1);
    let place = lines
        .next()
        .and_then(|line| line.trim().strip_prefix("--> "));
    match place.and_then(|place| place.rsplit_once(':')) {
        Some((file_and_line, _column)) => format!("{}: {error}", terminal::plain(file_and_line)),
        None => error,
    }
}

/// The cause in our own words. This is empty if only the compiler knows it.
fn explanation(error: &BuildError, judge: &Judge) -> String {
    let judges_name = judge.name;
    let version = judge.rust_version.unwrap_or_default();
    match error {
        BuildError::Compiler { .. } => String::new(),
        BuildError::JudgesCompiler { .. } => {
            format!("{judges_name} has Rust {version}, which gives these errors:")
        }
        BuildError::NoAcLibrary { judge_has_it: true } => format!(
            "it needs ac-library. Put that at the top of this repository, in {AC_LIBRARY}:\n\
             git clone https://github.com/atcoder/ac-library {AC_LIBRARY}"
        ),
        BuildError::NoAcLibrary { .. } => format!(
            "{judges_name} has no ac-library for this language. \
             Put the code that you need in your own file."
        ),
        BuildError::NoGccHeader { compiler } => format!(
            "`{}` has no <bits/stdc++.h>, because that header comes with GCC.\n\
             On macOS, run `brew install gcc`. Then name that compiler, as in `export CXX=g++-14`.",
            compiler.display()
        ),
        BuildError::NotUtf8 { file } => format!("rustc reads only UTF-8. Save {file} as UTF-8"),
        BuildError::Edition {
            refused_by,
            accepted_by,
            errors,
        } => {
            let verb = match judge.editions {
                [_] => "compiles",
                _ => "may compile",
            };
            let mut text = format!(
                "this is right as edition {accepted_by}, \
                 but {judges_name} {verb} as edition {refused_by}"
            );
            for (_, remedy) in REMEDIES.iter().filter(|(sign, _)| errors.contains(sign)) {
                text += &format!("\n  usual remedy: {remedy}");
            }
            text
        }
        BuildError::MissingModule(MissingModule { name, place, paths }) => format!(
            "`mod {name};` at {place} has no file. We looked for {}",
            terminal::paths(paths)
        ),
        BuildError::ModuleInTwoFiles(paths) => {
            format!(
                "a module has two files, so remove one: {}",
                terminal::paths(paths)
            )
        }
        BuildError::ModuleCycle { file } => format!("{file} includes itself as a module"),
        BuildError::BrokenModule { place } => {
            format!("a bracket, a quote or a comment has no partner, or is misspelt, at {place}")
        }
        BuildError::LocalCrate { name, root } => format!(
            "a bundle cannot hold the local crate `{name}`. Make it a module, with this line:\n\
             #[path = {root:?}] mod {name};"
        ),
        BuildError::MissingCrates(names) => {
            let names = names.join("`, `");
            let mut text = format!(
                "a bundle for {judges_name} may use proconio and itertools, \
                 but has no crate `{names}`"
            );
            if judge.has_other_crates {
                text += ". If the judge has it, add it to the problem's Cargo.toml";
            }
            text
        }
        BuildError::StandInLacks { stand_in, items } => {
            format!("the pasted {stand_in} lacks `{}`", items.join("`, `"))
        }
        BuildError::AdaptorLacks { method, .. } => {
            let lacking = match method {
                Some(method) => format!("`{method}` on this adaptor"),
                None => "something that this program needs".into(),
            };
            format!(
                "the pasted itertools lacks {lacking}. The real crate has it. \
                 To do without, add `.collect_vec().into_iter()` first"
            )
        }
        BuildError::TooLong { length, limit } => {
            let unit = match limit {
                SourceLimit::Bytes(_) => "bytes",
                SourceLimit::Characters(_) => "characters",
            };
            let most = limit.most();
            format!("the bundle reaches {length} {unit}, and the limit is {most}")
        }
        BuildError::TooNew(items) => {
            format!(
                "{judges_name}'s Rust {version} has no `{}`",
                items.join("`, `")
            )
        }
        BuildError::OtherFiles(files) => {
            format!(
                "a judge gets one file, and will not have {}",
                terminal::paths(files)
            )
        }
        BuildError::Setup(error) => format!("{error:#}"),
    }
}

fn compilers_words(error: &BuildError) -> &str {
    match error {
        BuildError::Compiler { errors }
        | BuildError::JudgesCompiler { errors }
        | BuildError::Edition { errors, .. }
        | BuildError::AdaptorLacks { errors, .. } => errors,
        _ => "",
    }
}

/// Where the line of rustc's or cc's first error starts. Warnings may come before it.
fn first_error(errors: &str) -> Option<usize> {
    let mut start = 0;
    for line in errors.split_inclusive('\n') {
        let signs = [": error: ", ": fatal error: ", "undefined reference"];
        if line.starts_with("error") || signs.iter().any(|sign| line.contains(sign)) {
            return Some(start);
        }
        start += line.len();
    }
    None
}

//! The words for a program that does not compile.

use super::excerpt;
use crate::build::error::{BuildError, Refusal};
use anyhow::anyhow;
use itertools::Itertools;

/// Words of an error that an edition causes, and the usual way round it.
#[rustfmt::skip]
const REMEDIES: &[(&str, &str)] = &[
    ("try_from", "add `use std::convert::TryFrom;`"),
    ("try_into", "add `use std::convert::TryInto;`"),
    ("from_iter", "add `use std::iter::FromIterator;`"),
    ("`core`", "write `std::` for `core::`"),
    ("into_iter", "write `IntoIterator::into_iter(array)` to take an array's items by value"),
    ("closure", "borrow the field in a `let` before the closure, which would capture the whole value"),
    ("let chain", "write one `if` inside another"),
    ("E0658", "write one `if` inside another for each `&& let`"),
    ("E0432", "start the `use` with `self::` or `crate::`"),
    ("`gen`", "rename `gen`"),
    ("mutable static", "take `&raw mut` of a `static mut`, or add `#![allow(static_mut_refs)]`"),
    ("must be unsafe", "write `unsafe extern`"),
];

/// For a command that ends with it.
pub fn error(error: BuildError) -> anyhow::Error {
    match error {
        BuildError::Refused(refusal) => anyhow!(in_full(&refusal, usize::MAX)),
        BuildError::Other(error) => error,
    }
}

/// With up to `room` lines of the compiler's own, from its first error on.
pub fn in_full(refusal: &Refusal, room: usize) -> String {
    let (explanation, errors) = parts(refusal);
    let errors = match first_error(errors) {
        // An error of rustc's needs its second line, which has the place.
        Some(start) => excerpt::start_of(&errors[start..], room.max(2)),
        None => excerpt::of_stderr(errors, room),
    };
    format!("{explanation}\n{errors}").trim_matches('\n').into()
}

/// On one line.
pub fn in_brief(refusal: &Refusal) -> String {
    let (explanation, errors) = parts(refusal);
    if let Some(first) = explanation.lines().next() {
        return first.into();
    }
    let Some(start) = first_error(errors) else {
        return excerpt::cause(errors).unwrap_or_default();
    };
    let mut lines = errors[start..].lines();
    let error = excerpt::start_of(lines.next().unwrap_or_default(), 1);
    let place = lines
        .next()
        .and_then(|line| line.trim().strip_prefix("--> "));
    match place.and_then(|place| place.rsplit(':').nth(1)) {
        Some(line) => format!("line {line}: {error}"),
        None => error,
    }
}

/// Ours, and the compiler's.
fn parts(refusal: &Refusal) -> (String, &str) {
    match refusal {
        Refusal::Errors(errors) => (String::new(), errors),
        Refusal::TooLong {
            length,
            limit,
            unit,
        } => (
            format!("the file has {length} {unit}, and the limit is {limit}"),
            "",
        ),
        Refusal::Edition {
            judge,
            uncertain,
            edition,
            accepted_by,
            errors,
        } => {
            let verb = if *uncertain {
                "may compile"
            } else {
                "compiles"
            };
            let mut text = format!(
                "this is right as edition {accepted_by}, but {judge} {verb} as edition {edition}"
            );
            for (_, remedy) in REMEDIES.iter().filter(|(sign, _)| errors.contains(sign)) {
                text += &format!("\n  usual remedy: {remedy}");
            }
            (text, errors)
        }
        Refusal::Module(name) => {
            let remedy = format!("put the code of `mod {name};` in it, as `mod {name} {{ … }}`");
            (format!("a bundle is one file: {remedy}"), "")
        }
        Refusal::Missing {
            judge,
            items,
            crates,
            has_other_crates,
        } => {
            let mut text = missing(judge, items, crates);
            if *has_other_crates && !crates.is_empty() {
                text += ". If the judge has it, add it to the problem's Cargo.toml";
            }
            (text, "")
        }
        Refusal::StandInGap { methods, errors } => {
            let gap = match &methods[..] {
                [] => "something that this program needs".into(),
                _ => format!("`{}` on this adaptor", methods.join("`, `")),
            };
            let remedy =
                "The real crate has it: `.collect_vec().into_iter()` is the usual way round";
            (
                format!("the pasted itertools lacks {gap}. {remedy}"),
                errors,
            )
        }
    }
}

fn missing(judge: &str, items: &[(&str, String)], crates: &[String]) -> String {
    let mut sentences = Vec::new();
    for (stand_in, items) in &items.iter().chunk_by(|(stand_in, _)| stand_in) {
        let items = items.map(|(_, item)| item).join("`, `");
        sentences.push(format!("the pasted {stand_in} lacks `{items}`"));
    }
    if !crates.is_empty() {
        let crates = crates.join("`, `");
        sentences.push(format!(
            "a bundle for {judge} may use proconio and itertools, but has no crate `{crates}`"
        ));
    }
    sentences.join("; ")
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

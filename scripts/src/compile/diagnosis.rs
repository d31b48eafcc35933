//! Finds out why a bundle does not compile. Rustc may advise adding a file or a crate, but a judge
//! allows neither. We blame an edition or a stand-in only if changing it makes the program compile.

use super::bundle::{Bundle, RECENT_EDITIONS};
use super::{libraries, outline::Outline, program::Builder, refusal::Refusal, stand_in};
use common::judge::Judge;
use itertools::Itertools;

const REAL_ITERTOOLS: &str = "itertools@0.14";

/// Each pair holds words from a compiler error, and the missing adaptor method that causes it.
const ADAPTOR_METHODS: &[(&str, &str)] = &[
    ("DoubleEndedIterator", ".rev()"),
    ("`next_back`", ".next_back()"),
    ("ExactSizeIterator", ".len()"),
    ("method named `len`", ".len()"),
    ("Clone`", ".clone()"),
    ("`clone`", ".clone()"),
];

/// Each pair holds words from an error that an edition causes, and the usual fix.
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

/// Adds the cause to the compiler's errors, where we can find it.
pub fn of(builder: &Builder, bundle: &Bundle, error: anyhow::Error) -> anyhow::Error {
    match error.downcast::<Refusal>() {
        Ok(refusal) => cause(builder, bundle, &refusal.errors).into(),
        Err(error) => error,
    }
}

fn cause(builder: &Builder, bundle: &Bundle, errors: &str) -> Refusal {
    let (judge, mut clearest) = (builder.problem.judge, errors.to_owned());
    let mut changed = bundle.clone();
    for &edition in RECENT_EDITIONS.iter().filter(|&&it| it != bundle.edition) {
        changed.edition = edition;
        match changed
            .compile_natively(builder)
            .map_err(anyhow::Error::downcast::<Refusal>)
        {
            Ok(_) => return Refusal::new(&edition_words(judge, bundle, edition, errors), errors),
            // Edition 2015 reports a missing crate as a missing module, so prefer 2021's errors.
            Err(Ok(other)) if edition == "2021" => clearest = other.errors,
            Err(_) => {}
        }
    }
    let missing = what_is_missing(judge, bundle, &clearest);
    if !missing.is_empty() {
        return Refusal::new(&missing, "");
    }
    if !compiles_with_the_real_itertools(builder, bundle) {
        return Refusal::new("", errors);
    }
    let known = ADAPTOR_METHODS
        .iter()
        .find(|(sign, _)| errors.contains(sign));
    let gap = known.map_or("something that this program needs".into(), |(_, method)| {
        format!("`{method}` on this adaptor")
    });
    let remedy = "The real crate has it. To do without, add `.collect_vec().into_iter()` first";
    Refusal::new(
        &format!("the pasted itertools lacks {gap}. {remedy}"),
        errors,
    )
}

fn edition_words(judge: &Judge, bundle: &Bundle, accepted_by: &str, errors: &str) -> String {
    let verb = if judge.editions.len() > 1 {
        "may compile"
    } else {
        "compiles"
    };
    let mut text = format!(
        "this is right as edition {accepted_by}, but {} {verb} as edition {}",
        judge.name, bundle.edition
    );
    for (_, remedy) in REMEDIES.iter().filter(|(sign, _)| errors.contains(sign)) {
        text += &format!("\n  usual remedy: {remedy}");
    }
    text
}

/// Names the modules, the items of a stand-in and the crates that the bundle lacks, if any.
fn what_is_missing(judge: &Judge, bundle: &Bundle, errors: &str) -> String {
    if let Some(name) = quoted_after(errors, "file not found for module `").first() {
        return format!(
            "a bundle is one file: put the code of `mod {name};` in it, as `mod {name} {{ … }}`"
        );
    }
    let (mut sentences, not_found) = (Vec::new(), names_not_found(errors));
    for stand_in in &bundle.pasted {
        let items = stand_in
            .lacks()
            .filter(|it| not_found.contains(it))
            .join("`, `");
        if !items.is_empty() {
            sentences.push(format!("the pasted {} lacks `{items}`", stand_in.name));
        }
    }
    let crates = missing_crates(errors);
    if !crates.is_empty() {
        sentences.push(format!(
            "a bundle for {} may use proconio and itertools, but has no crate `{crates}`",
            judge.name
        ));
        if judge.has_other_crates {
            sentences.push("If the judge has it, add it to the problem's Cargo.toml".into());
        }
    }
    sentences.join(". ")
}

fn names_not_found(errors: &str) -> Vec<&str> {
    let signs = ["find", "no method", "found module", "unresolved"];
    let mut names = Vec::new();
    for line in errors.lines().filter(|line| line.starts_with("error")) {
        if signs.iter().any(|sign| line.contains(sign)) {
            let paths = line.split('`').skip(1).step_by(2);
            names.extend(paths.flat_map(|path| path.split("::")));
        }
    }
    names
}

fn missing_crates(errors: &str) -> String {
    // A forgotten `use std::cmp;` looks like a missing crate. Rustc's own advice is right then.
    if errors.contains("consider importing") {
        return String::new();
    }
    let starts = [
        "missing crate `",
        "unlinked crate `",
        "crate or module `",
        "find crate for `",
        "unresolved import `",
    ];
    let mut names = starts.map(|start| quoted_after(errors, start)).concat();
    names.retain(|name| name.starts_with(char::is_lowercase) && !name.contains("::"));
    names.retain(|name| !stand_in::exists_for(name) && !["core", "std"].contains(name));
    names.into_iter().unique().join("`, `")
}

fn quoted_after<'a>(errors: &'a str, start: &str) -> Vec<&'a str> {
    let rests = errors.split(start).skip(1);
    rests.filter_map(|rest| rest.split('`').next()).collect()
}

fn compiles_with_the_real_itertools(builder: &Builder, bundle: &Bundle) -> bool {
    let mut real = bundle.clone();
    real.pasted.retain(|stand_in| stand_in.name != "itertools");
    if real.pasted.len() == bundle.pasted.len() {
        return false;
    }
    let Ok(library) = libraries::standard(builder.workspace, REAL_ITERTOOLS) else {
        return false;
    };
    let outline = Outline::of(&real.own.text);
    real.text = stand_in::assemble(&real.own.text, &outline, &real.pasted);
    real.libraries.push(library);
    if real.edition == "2015" {
        real.text += "\nextern crate itertools;\n";
    }
    // Cargo has built the library with the rustc on the `PATH`.
    let builder = Builder {
        rustc: None,
        ..*builder
    };
    real.compile_natively(&builder).is_ok()
}

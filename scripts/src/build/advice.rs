//! Puts rustc's complaints in a contestant's terms, since its own advice is to add files or crates.

use super::stand_in::StandIn;
use crate::model::site::Site;
use itertools::Itertools;

/// Words of an error, and the usual way round it.
const REMEDIES: &[(&str, &str)] = &[
    ("try_from", "add `use std::convert::TryFrom;`"),
    ("try_into", "add `use std::convert::TryInto;`"),
    ("from_iter", "add `use std::iter::FromIterator;`"),
    ("`core`", "write `std::` for `core::`"),
    (
        "into_iter",
        "write `IntoIterator::into_iter(array)` to take an array's items by value",
    ),
    (
        "closure",
        "borrow the field in a `let` before the closure, which would capture the whole value",
    ),
    ("let chain", "write one `if` inside another"),
    ("E0658", "write one `if` inside another for each `&& let`"),
    ("E0432", "start the `use` with `self::` or `crate::`"),
    ("`gen`", "rename `gen`"),
    (
        "mutable static",
        "take `&raw mut` of a `static mut`, or add `#![allow(static_mut_refs)]`",
    ),
    ("must be unsafe", "write `unsafe extern`"),
];

/// One line on what a bundle cannot have, if that is why it does not compile.
pub fn what_is_missing(errors: &str, site: &Site, pasted: &[&StandIn]) -> Option<String> {
    let quoted_after = |start: &'static str| {
        let names = errors
            .split(start)
            .skip(1)
            .filter_map(|rest| Some(rest.split_once('`')?.0));
        names.unique().collect_vec()
    };
    if let [module, ..] = quoted_after("file not found for module `")[..] {
        return Some(format!(
            "a bundle is one file: put the code of `mod {module};` in it, as `mod {module} {{ … }}`"
        ));
    }
    let mut lacking = Vec::new();
    let signs = ["find", "no method", "found module", "unresolved"];
    let not_found = errors
        .lines()
        .filter(|line| signs.iter().any(|sign| line.contains(sign)));
    let not_found = not_found
        .filter(|line| line.starts_with("error"))
        .flat_map(|line| line.split('`').skip(1).step_by(2));
    let not_found = not_found
        .flat_map(|path| path.split("::"))
        .unique()
        .collect_vec();
    for StandIn { name, lacks, .. } in pasted {
        let items = lacks
            .split(' ')
            .filter(|item| not_found.contains(item))
            .join("`, `");
        lacking.extend((!items.is_empty()).then(|| format!("the pasted {name} lacks `{items}`")));
    }
    let starts = [
        "missing crate `",
        "unlinked crate `",
        "crate or module `",
        "find crate for `",
        "unresolved import `",
    ];
    let mut crates = starts.map(quoted_after).concat();
    crates.retain(|name| name.starts_with(char::is_lowercase) && !name.contains("::"));
    crates.retain(|name| !["proconio", "itertools", "core", "std"].contains(name));
    // A forgotten `use std::cmp;` looks like a missing crate too, but there rustc knows better.
    if !crates.is_empty() && !errors.contains("consider importing") {
        let (judge, crates) = (site.name, crates.iter().unique().join("`, `"));
        lacking.push(format!(
            "a bundle for {judge} may use proconio and itertools, but has no crate `{crates}`"
        ));
    }
    (!lacking.is_empty()).then(|| lacking.join("; "))
}

/// For a program that another edition accepts.
pub fn about_the_edition(errors: &str, site: &Site, edition: &str, accepted_by: &str) -> String {
    let remedies = REMEDIES.iter().filter(|(sign, _)| errors.contains(sign));
    let remedies = remedies
        .map(|(_, remedy)| format!("\n  usual remedy: {remedy}"))
        .join("");
    let verb = if site.editions.len() > 1 {
        "may compile"
    } else {
        "compiles"
    };
    format!(
        "this is right as edition {accepted_by}, but {} {verb} as edition {edition}{remedies}\n{errors}",
        site.name
    )
}

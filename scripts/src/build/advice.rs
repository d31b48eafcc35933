//! Puts rustc's complaints in a contestant's terms, since its own advice is to add files or crates.

use crate::model::site::Site;
use itertools::Itertools;

/// Methods of the real `Itertools` that the stand-in lacks.
const LACKING: &str = "interleave_shortest intersperse_with tee map_ok filter_ok filter_map_ok flatten_ok \
    process_results merge_join_by kmerge_by find_or_last find_or_first fold_ok fold_options tree_reduce \
    tree_fold1 k_smallest_relaxed k_smallest_relaxed_by k_smallest_relaxed_by_key k_largest_relaxed \
    k_largest_relaxed_by k_largest_relaxed_by_key partition_result into_grouping_map into_grouping_map_by \
    position_minmax_by position_minmax_by_key multipeek try_len";

/// Words of an error, and the usual way round it.
const REMEDIES: &[(&str, &str)] = &[
    ("try_from", "add `use std::convert::TryFrom;`"),
    ("try_into", "add `use std::convert::TryInto;`"),
    ("from_iter", "add `use std::iter::FromIterator;`"),
    ("`core`", "write `std::` for `core::`"),
    ("into_iter", "write `IntoIterator::into_iter(array)` to take an array's items by value"),
    (
        "closure",
        "borrow the field in a `let` before the closure, which would capture the whole value",
    ),
    ("let chain", "write one `if` inside another"),
    ("E0658", "write one `if` inside another for each `&& let`"),
    ("E0432", "start the `use` with `self::` or `crate::`"),
    ("`gen`", "rename `gen`"),
    ("mutable static", "take `&raw mut` of a `static mut`, or add `#![allow(static_mut_refs)]`"),
    ("must be unsafe", "write `unsafe extern`"),
];

/// One line on what a bundle cannot have, if that is why it does not compile.
pub fn what_is_missing(errors: &str, site: &Site, pasted: &[&str]) -> Option<String> {
    let quoted_after = |start: &'static str| {
        let names = errors.split(start).skip(1).filter_map(|rest| Some(rest.split_once('`')?.0));
        names.unique().collect_vec()
    };
    if let [module, ..] = quoted_after("file not found for module `")[..] {
        return Some(format!(
            "a bundle is one file: put the code of `mod {module};` in it, as `mod {module} {{ … }}`"
        ));
    }
    let mut lacking = Vec::new();
    for name in pasted {
        let mut items = quoted_after("no `");
        items.extend(
            ["could not find `", "cannot find `", "cannot find function `", "cannot find type `"]
                .map(quoted_after)
                .concat(),
        );
        let places = [format!("in `{name}"), format!("in module `{name}")];
        items.retain(|item| {
            places.iter().any(|place| errors.contains(&format!("`{item}` {place}")))
        });
        items.extend(match *name {
            "itertools" => quoted_after("no method named `")
                .into_iter()
                .filter(|method| LACKING.split(' ').contains(method))
                .collect(),
            _ => Vec::from_iter(
                errors.contains("attribute `derive_readable`").then_some("#[derive_readable]"),
            ),
        });
        if !items.is_empty() {
            lacking
                .push(format!("the pasted {name} lacks `{}`", items.iter().unique().join("`, `")));
        }
    }
    let mut crates =
        ["missing crate `", "unlinked crate `", "crate or module `", "find crate for `"]
            .map(quoted_after)
            .concat();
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
    let remedies = remedies.map(|(_, remedy)| format!("\n  usual remedy: {remedy}")).join("");
    let verb = if site.editions.len() > 1 { "may compile" } else { "compiles" };
    format!(
        "this is right as edition {accepted_by}, but {} {verb} as edition {edition}{remedies}\n{errors}",
        site.name
    )
}

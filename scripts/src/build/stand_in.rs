//! Puts after an author's text the parts of proconio and itertools that it uses.
//! `paste/lib.rs` tells how the parts are marked.

use super::outline::{ExternCrate, Fastout, Outline};
use itertools::Itertools;
use std::{collections::HashSet, ops::Range};

pub struct StandIn {
    pub name: &'static str,
    text: &'static str,
    /// What `#[macro_use]` brings.
    macros: &'static str,
    /// The real crate's methods and items that are not here.
    pub lacks: &'static str,
}

pub const STAND_INS: [StandIn; 2] = [
    StandIn {
        name: "proconio",
        text: include_str!("../../paste/proconio.rs"),
        macros: "input input_interactive input_once read_value read_value_interactive read_value_once",
        lacks: "derive_readable",
    },
    StandIn {
        name: "itertools",
        text: concat!(
            include_str!("../../paste/itertools/mod.rs"),
            include_str!("../../paste/itertools/methods.rs"),
            include_str!("../../paste/itertools/adaptors.rs"),
            include_str!("../../paste/itertools/combinatorics.rs"),
            include_str!("../../paste/itertools/groups.rs"),
            include_str!("../../paste/itertools/tuples.rs"),
            include_str!("../../paste/itertools/values.rs"),
            include_str!("../../paste/itertools/free.rs"),
        ),
        macros: "iproduct izip chain",
        lacks: "cons_tuples diff_with filter_map_ok filter_ok find_or_first find_or_last flatten_ok fold_ok \
            fold_options free interleave_shortest intersperse_with into_grouping_map into_grouping_map_by \
            k_largest_relaxed k_largest_relaxed_by k_largest_relaxed_by_key k_smallest_relaxed \
            k_smallest_relaxed_by k_smallest_relaxed_by_key kmerge_by map_ok merge_join_by multipeek partition \
            partition_result peek_nth position_minmax_by position_minmax_by_key process_results put_back \
            put_back_n rciter structs tee traits tree_fold1 tree_reduce try_len \
            Chunk CircularTupleWindows CombinationsWithReplacement ConsTuples Dedup DedupWithCount Diff \
            Duplicates DuplicatesBy FilterMapOk FilterOk FlattenOk Group GroupBy GroupingMap GroupingMapBy \
            InterleaveShortest IntersperseWith Iterate KMergeBy MapInto MapOk Merge MergeJoinBy MultiPeek PeekNth \
            ProcessResults Product PutBack PutBackN RcIter RepeatN Tee TupleBuffer Unfold Unique UniqueBy \
            WhileSome Zip",
    },
];

/// How the author's own modules get to see a stand-in.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// The file takes the crate's name as a second name of its own, which every module sees.
    /// This leaves the text alone, but cannot work with `use proconio::*` at the top.
    Alias,
    /// Each module that needs one gets a `use`.
    Import,
}

/// Some bytes of the source, and what replaces them.
type Edit = (Range<usize>, String);

/// No line of the source moves.
pub fn assemble(source: &str, outline: &Outline, stand_ins: &[&StandIn], reach: Reach) -> String {
    let (mut edits, mut appendix) = (Vec::new(), String::new());
    for &stand_in @ StandIn {
        name, text, lacks, ..
    } in stand_ins
    {
        edits.extend(for_extern_crate(source, outline, stand_in));
        if *name == "proconio" {
            edits.extend(for_fastout(source, outline));
        }
        // An editor adds imports that nothing uses, and those must compile.
        let idle = lacks
            .split(' ')
            .filter(|&item| outline.imported.contains(item));
        let idle = idle
            .map(|item| format!("#[allow(non_snake_case)]\npub mod {item} {{}}\n"))
            .join("");
        let body = parts_for(text, &outline.words) + &idle;
        let users = outline
            .modules
            .iter()
            .filter(|module| module.words.contains(*name))
            .collect_vec();
        if reach == Reach::Alias && !users.is_empty() {
            appendix += &format!(
                "\nextern crate self as {name};\nuse pasted_{name}::*;\nmod pasted_{name} {{\n{body}}}\n"
            );
        } else {
            let import = format!(" #[allow(unused_imports)] use crate::{name};");
            edits.extend(
                users
                    .iter()
                    .map(|module| (module.body..module.body, import.clone())),
            );
            appendix += &format!("\nmod {name} {{\n{body}}}\n");
        }
    }
    let mut text = source.to_owned();
    for (place, replacement) in edits
        .into_iter()
        .sorted_by_key(|(place, _)| (place.start, place.end))
        .rev()
    {
        text.replace_range(place, &replacement);
    }
    text + &appendix
}

/// Removes the declaration. With `#[macro_use]`, macros of the same names take its place.
fn for_extern_crate(
    source: &str,
    outline: &Outline,
    StandIn { name, macros, .. }: &StandIn,
) -> Vec<Edit> {
    let used = |&word: &&str| outline.words.contains(word) && !outline.imported.contains(word);
    let forward = |word| {
        let rule = format!("($($t:tt)*) => {{ $crate::{name}::{word}!{{$($t)*}} }}");
        format!("#[allow(unused_macros)] macro_rules! {word} {{ {rule} }} ")
    };
    let edit = |ExternCrate {
                    place, macro_use, ..
                }: &ExternCrate| {
        let forwards = macros
            .split(' ')
            .filter(|_| *macro_use)
            .filter(used)
            .map(forward)
            .join("");
        (
            place.clone(),
            forwards + &"\n".repeat(source[place.clone()].matches('\n').count()),
        )
    };
    outline
        .extern_crates
        .iter()
        .filter(|declared| declared.name == *name)
        .map(edit)
        .collect()
}

/// An attribute cannot be written without a crate of its own, so its work moves into the function.
fn for_fastout(source: &str, outline: &Outline) -> Vec<Edit> {
    const OURS: &str = "crate::proconio::fastout";
    let everywhere = outline
        .extern_crates
        .iter()
        .any(|declared| declared.macro_use)
        && !outline.imported.contains("fastout");
    let edits = |Fastout {
                     attribute,
                     path,
                     body,
                 }: &Fastout| {
        // By the author's own path, so that its import stays used.
        let path = if everywhere { OURS } else { path };
        let start = format!(
            " let _fastout = {path}::start(); #[allow(unused_imports)] use {OURS}::{{print, println}};"
        );
        [
            (
                attribute.clone(),
                format!("/* {} */", &source[attribute.clone()]),
            ),
            (*body..*body, start),
        ]
    };
    outline.fastouts.iter().flat_map(edits).collect()
}

fn parts_for(stand_in: &str, words: &HashSet<String>) -> String {
    let mut parts = vec![("", String::new())];
    for line in stand_in
        .lines()
        .filter(|line| !line.starts_with("include!"))
    {
        match (line.trim_start().strip_prefix("//:"), parts.last_mut()) {
            (None, Some((_, text))) => *text += &format!("{line}\n"),
            (names, _) => parts.push((names.unwrap_or_default(), String::new())),
        }
    }
    let mut words: HashSet<&str> = words.iter().map(String::as_str).collect();
    loop {
        let wanted =
            |names: &str| names.is_empty() || names.split(' ').any(|name| words.contains(name));
        let carried = parts
            .iter()
            .filter(|(names, _)| wanted(names))
            .map(|(_, text)| text)
            .collect_vec();
        let names = carried
            .iter()
            .flat_map(|text| text.split(|c: char| !c.is_alphanumeric()));
        let known = words.len();
        words.extend(names.filter(|name| name.starts_with(char::is_uppercase)));
        if words.len() == known {
            return carried.into_iter().join("");
        }
    }
}

#[test]
fn every_part_of_itertools_compiles_with_only_what_it_asks_for() {
    let text = STAND_INS[1].text;
    let lists = text
        .lines()
        .filter_map(|line| line.trim_start().strip_prefix("//: "));
    // An exported macro cannot be defined twice in one file. The differential tests have those.
    let names = lists.flat_map(str::split_whitespace).unique();
    let names = names.filter(|name| !STAND_INS[1].macros.split(' ').contains(name));
    let module = |(index, name): (usize, &str)| {
        format!(
            "mod only_{index} {{\n{}}}\n",
            parts_for(text, &[name.to_owned()].into())
        )
    };
    let source: String = names.enumerate().map(module).collect();
    assert!(source.matches("mod only_").count() > 150);
    let folder = tempfile::TempDir::new().unwrap();
    let store = super::store::Store::at(folder.path().into());
    let flags = ["--crate-type=lib", "--emit=metadata", "-Dwarnings"];
    super::rustc::Rustc::at(None)
        .unwrap()
        .compile(&store, "parts.rs", &source, &flags)
        .unwrap();
}

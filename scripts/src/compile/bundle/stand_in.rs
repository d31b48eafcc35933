//! Appends to a program the parts of proconio and itertools that it uses. `stand-ins/lib.rs` explains
//! how the parts are marked.

use super::edits::{self, Edit};
use super::lints;
use super::outline::{Outline, WITH_STAND_INS};
use itertools::Itertools;
use std::collections::HashSet;

pub struct StandIn {
    pub name: &'static str,
    text: &'static str,
    /// What `#[macro_use]` brings.
    macros: &'static str,
    /// The real crate's methods and items that are not here.
    lacks: &'static str,
}

pub const STAND_INS: [StandIn; 2] = [
    StandIn {
        name: "proconio",
        text: include_str!("../../../bundler/stand-ins/proconio.rs"),
        macros: "input input_interactive input_once read_value read_value_interactive \
            read_value_once",
        lacks: "derive_readable",
    },
    StandIn {
        name: "itertools",
        text: concat!(
            include_str!("../../../bundler/stand-ins/itertools/mod.rs"),
            include_str!("../../../bundler/stand-ins/itertools/methods.rs"),
            include_str!("../../../bundler/stand-ins/itertools/adaptors.rs"),
            include_str!("../../../bundler/stand-ins/itertools/combinatorics.rs"),
            include_str!("../../../bundler/stand-ins/itertools/groups.rs"),
            include_str!("../../../bundler/stand-ins/itertools/tuples.rs"),
            include_str!("../../../bundler/stand-ins/itertools/values.rs"),
            include_str!("../../../bundler/stand-ins/itertools/free.rs"),
        ),
        macros: "iproduct izip chain",
        lacks: "cons_tuples diff_with filter_map_ok filter_ok flatten_ok fold_ok fold_options free \
            interleave_shortest intersperse_with into_grouping_map into_grouping_map_by \
            k_largest_relaxed k_largest_relaxed_by k_largest_relaxed_by_key k_smallest_relaxed \
            k_smallest_relaxed_by k_smallest_relaxed_by_key kmerge_by map_ok merge_join_by \
            multipeek partition partition_result peek_nth position_minmax_by \
            position_minmax_by_key process_results put_back put_back_n rciter structs tee traits \
            tree_fold1 tree_reduce try_len Chunk CircularTupleWindows CombinationsWithReplacement \
            ConsTuples Dedup DedupWithCount Diff Duplicates DuplicatesBy FilterMapOk FilterOk \
            FlattenOk Group GroupBy GroupingMap GroupingMapBy InterleaveShortest IntersperseWith \
            Iterate KMergeBy MapInto MapOk Merge MergeJoinBy MultiPeek PeekNth ProcessResults \
            Product PutBack PutBackN RcIter RepeatN Tee TupleBuffer Unfold Unique UniqueBy \
            WhileSome Zip",
    },
];

impl StandIn {
    pub fn lacks(&self) -> impl Iterator<Item = &'static str> {
        self.lacks.split(' ')
    }
}

pub fn exists_for(crate_name: &str) -> bool {
    WITH_STAND_INS.contains(&crate_name)
}

/// Returns the bundle. Each line of the source keeps its number.
pub fn assemble(source: &str, outline: &Outline, stand_ins: &[&StandIn]) -> String {
    if stand_ins.is_empty() {
        return source.to_owned();
    }
    let levels = lints::levels_for_stand_ins(source);
    let allow = lints::allow_attribute(&levels);
    let mut edits = lints::for_forbid(&levels);
    let mut appendix = String::new();
    for stand_in in stand_ins {
        let name = stand_in.name;
        edits.extend(for_extern_crate(source, outline, stand_in, &allow));
        if name == "proconio" {
            edits.extend(for_fastout(source, outline, &allow));
        }
        let mut body = parts_for(stand_in.text, &outline.words);
        // An editor adds imports that nothing uses, and those must compile.
        for idle in stand_in.lacks().filter(|&it| outline.imported.contains(it)) {
            body += &format!("#[allow(non_snake_case)]\npub mod {idle} {{}}\n");
        }
        // A macro may bring the crate's name into any module.
        let mut users = outline.modules.iter().collect_vec();
        users.retain(|module| module.words.contains(name) || outline.in_macros.contains(name));

        if !users.is_empty() && can_be_an_alias(outline, &body) {
            appendix += &format!("\n{allow}\nextern crate self as {name};\n");
            appendix += &format!("{allow}\nuse pasted_{name}::*;\n");
            appendix += &format!("{allow}\nmod pasted_{name} {{\n{body}}}\n");
            continue;
        }
        let visibility = if outline.has_libraries { "pub " } else { "" };
        appendix += &format!("\n{allow}\n{visibility}mod {name} {{\n{body}}}\n");
        for module in users {
            let import = format!(" {allow} use crate::{name};");
            edits.push((module.body..module.body, import));
        }
    }
    edits::apply(source, edits) + &appendix
}

/// Whether the crate's name can be an alias of the whole file. Every module sees such an alias, so
/// no module needs a `use`. But the program and the stand-in must then share no name.
fn can_be_an_alias(outline: &Outline, stand_in: &str) -> bool {
    let offered = Outline::of(stand_in).defined;
    !outline.has_glob
        && !outline.has_libraries
        && outline.defined.is_disjoint(&offered)
        && outline.from_elsewhere.is_disjoint(&offered)
}

/// Removes the declaration. With `#[macro_use]`, macros of the same names take its place.
fn for_extern_crate(source: &str, outline: &Outline, stand_in: &StandIn, allow: &str) -> Vec<Edit> {
    let name = stand_in.name;
    let mut edits = Vec::new();
    for declared in outline.extern_crates.iter().filter(|it| it.name == name) {
        let mut replacement = String::new();
        for word in stand_in.macros.split(' ') {
            let is_needed = outline.words.contains(word) && !outline.imported.contains(word);
            if declared.macro_use && is_needed {
                let rule = format!("($($t:tt)*) => {{ $crate::{name}::{word}!{{$($t)*}} }}");
                replacement += &format!("{allow} macro_rules! {word} {{ {rule} }} ");
            }
        }
        if let Some(alias) = &declared.alias {
            let import = format!(" {allow} use crate::{name} as {alias};");
            replacement += &import;
            // A name from `extern crate` is known in every module, and one from `use` is not.
            for module in &outline.modules {
                if module.words.contains(alias) && !module.words.contains("extern") {
                    edits.push((module.body..module.body, import.clone()));
                }
            }
        }
        replacement.extend(source[declared.place.clone()].matches('\n'));
        edits.push((declared.place.clone(), replacement));
    }
    edits
}

/// `#[fastout]` needs a crate of its own, so the bundle puts a buffer in the function instead.
fn for_fastout(source: &str, outline: &Outline, allow: &str) -> Vec<Edit> {
    const OURS: &str = "crate::proconio::fastout";
    let has_macro_use = outline.extern_crates.iter().any(|it| it.macro_use);
    let mut edits = Vec::new();
    for fastout in &outline.fastouts {
        // Use the author's own path if there is one. Otherwise rustc would warn of an unused
        // import.
        let mut path = fastout.path.as_str();
        if has_macro_use && !outline.imported.contains("fastout") {
            path = OURS;
        }
        let comment = format!("/* {} */", &source[fastout.attribute.clone()]);
        let start = format!(" let _fastout = {path}::start();");
        let import = format!(" {allow} use {OURS}::{{print, println}};");
        edits.push((fastout.attribute.clone(), comment));
        edits.push((fastout.body..fastout.body, start + &import));
    }
    edits
}

/// A part of a stand-in: the names that need it, and its text. A part with no name is always
/// pasted.
type Part = (Vec<&'static str>, String);

fn parts_of(stand_in: &'static str) -> Vec<Part> {
    let mut parts = vec![Part::default()];
    for line in stand_in.split_inclusive('\n') {
        if let Some(names) = line.trim_start().strip_prefix("//:") {
            parts.push((names.split_whitespace().collect(), String::new()));
        } else if let Some((_, text)) = parts.last_mut()
            && !line.starts_with("include!")
        {
            *text += line;
        }
    }
    parts
}

/// The parts that these words need, and the further parts that those parts need.
fn parts_for(stand_in: &'static str, words: &HashSet<String>) -> String {
    let parts = parts_of(stand_in);
    let mut words: HashSet<&str> = words.iter().map(String::as_str).collect();
    let mut carried = vec![false; parts.len()];
    while let Some(next) = (0..parts.len()).find(|&index| {
        let names = &parts[index].0;
        !carried[index] && (names.is_empty() || names.iter().any(|name| words.contains(name)))
    }) {
        carried[next] = true;
        let names = parts[next].1.split(|c: char| !c.is_alphanumeric());
        words.extend(names.filter(|name| name.starts_with(char::is_uppercase)));
    }
    let chosen = parts.iter().zip(carried).filter(|(_, carried)| *carried);
    chosen.map(|((_, text), _)| text.as_str()).collect()
}

#[test]
fn every_part_of_itertools_compiles_with_only_what_it_asks_for() {
    use crate::compile::{
        compilers::rustc::Rustc,
        workspace::{self, Workspace},
    };
    let itertools = &STAND_INS[1];
    let names = parts_of(itertools.text).into_iter();
    let mut source = String::new();
    for (index, name) in names.flat_map(|(names, _)| names).unique().enumerate() {
        // An exported macro cannot be defined twice in one file. The differential tests have those.
        if !itertools.macros.split(' ').contains(name) {
            let body = parts_for(itertools.text, &[name.to_owned()].into());
            source += &format!("mod only_{index} {{\n{body}}}\n");
        }
    }
    assert!(source.matches("mod only_").count() > 150);
    let workspace = Workspace::open(&workspace::own_folder()).unwrap();
    let flags = ["--crate-type=lib", "-Dwarnings", "--emit=metadata"];
    let rustc = Rustc::at(&workspace, None).unwrap();
    let checked = rustc.compile(&workspace, &[("parts.rs", &source)], &flags, &[]);
    checked.unwrap();
}

//! Puts after an author's text the parts of proconio and itertools that it uses.
//! `paste/lib.rs` tells how the parts are marked.

use super::outline::Outline;
use itertools::Itertools;
use std::{collections::HashSet, ops::Range};

pub struct StandIn {
    pub name: &'static str,
    text: &'static str,
    /// What `#[macro_use]` brings.
    macros: &'static str,
}

pub const STAND_INS: [StandIn; 2] = [
    StandIn {
        name: "proconio",
        text: include_str!("../../paste/proconio.rs"),
        macros: "input input_interactive input_once read_value read_value_interactive read_value_once",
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

/// No line of the source moves.
pub fn assemble(source: &str, outline: &Outline, stand_ins: &[&StandIn], reach: Reach) -> String {
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    let mut appendix = String::new();
    for &StandIn { name, text, macros } in stand_ins.iter().copied() {
        for declaration in outline.extern_crates.iter().filter(|declared| declared.name == name) {
            let used =
                |&word: &&str| outline.words.contains(word) && !outline.imported.contains(word);
            let forward = |word| {
                format!(
                    "#[allow(unused_macros)] macro_rules! {word} {{ ($($t:tt)*) => {{ $crate::{name}::{word}!{{$($t)*}} }} }} "
                )
            };
            let forwards = macros
                .split(' ')
                .filter(|_| declaration.macro_use)
                .filter(used)
                .map(forward)
                .join("");
            let place = declaration.place.clone();
            edits.push((
                place.clone(),
                forwards + &"\n".repeat(source[place].matches('\n').count()),
            ));
        }
        if name == "proconio" {
            // By the author's own import where there is one, so that it stays used.
            let path = if outline.imported.contains("fastout") && outline.modules.is_empty() {
                "fastout"
            } else {
                "crate::proconio::fastout"
            };
            for function in &outline.fastouts {
                let start = format!(
                    " let _fastout = {path}::start(); #[allow(unused_imports)] use crate::proconio::fastout::{{print, println}};"
                );
                let attribute = function.attribute.clone();
                edits.push((attribute.clone(), format!("/* {} */", &source[attribute])));
                edits.push((function.body..function.body, start));
            }
        }
        let body = parts_for(text, &outline.words);
        let users =
            outline.modules.iter().filter(|module| module.words.contains(name)).collect_vec();
        if reach == Reach::Alias && !users.is_empty() {
            appendix += &format!(
                "\nextern crate self as {name};\nuse pasted_{name}::*;\nmod pasted_{name} {{\n{body}}}\n"
            );
        } else {
            let import = format!(" #[allow(unused_imports)] use crate::{name};");
            edits.extend(users.iter().map(|module| (module.body..module.body, import.clone())));
            appendix += &format!("\nmod {name} {{\n{body}}}\n");
        }
    }
    let mut text = source.to_owned();
    for (place, replacement) in
        edits.into_iter().sorted_by_key(|(place, _)| (place.start, place.end)).rev()
    {
        text.replace_range(place, &replacement);
    }
    text + &appendix
}

fn parts_for(stand_in: &str, words: &HashSet<String>) -> String {
    let mut parts = vec![("", String::new())];
    for line in stand_in.lines().filter(|line| !line.starts_with("include!")) {
        match (line.trim_start().strip_prefix("//:"), parts.last_mut()) {
            (None, Some((_, text))) => *text += &format!("{line}\n"),
            (names, _) => parts.push((names.unwrap_or_default(), String::new())),
        }
    }
    let mut words: HashSet<&str> = words.iter().map(String::as_str).collect();
    loop {
        let wanted =
            |names: &str| names.is_empty() || names.split(' ').any(|name| words.contains(name));
        let carried =
            parts.iter().filter(|(names, _)| wanted(names)).map(|(_, text)| text).collect_vec();
        let names = carried.iter().flat_map(|text| text.split(|c: char| !c.is_alphanumeric()));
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
    let lists = text.lines().filter_map(|line| line.trim_start().strip_prefix("//: "));
    // An exported macro cannot be defined twice in one file. The differential tests have those.
    let names = lists.flat_map(str::split_whitespace).unique();
    let names = names.filter(|name| !STAND_INS[1].macros.split(' ').contains(name));
    let module = |(index, name): (usize, &str)| {
        format!("mod only_{index} {{\n{}}}\n", parts_for(text, &[name.to_owned()].into()))
    };
    let source: String = names.enumerate().map(module).collect();
    assert!(source.matches("mod only_").count() > 150);
    let folder = tempfile::TempDir::new().unwrap();
    let store = super::store::Store::at(folder.path().into());
    let flags = ["--crate-type=lib", "--emit=metadata", "-Dwarnings"];
    super::rustc::Rustc::at(None).unwrap().compile(&store, "parts.rs", &source, &flags).unwrap();
}

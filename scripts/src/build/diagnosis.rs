//! Finds out why a bundle does not compile, since rustc's own advice is to add files or crates.
//! An edition or a stand-in is blamed only if the program compiles once that alone is changed.

use super::bundle::{Bundle, RECENT_EDITIONS};
use super::error::{BuildError, Refusal};
use super::{libraries, outline::Outline, rustc::Rustc, stand_in};
use itertools::Itertools;

const REAL_ITERTOOLS: &str = "itertools@0.14";

/// Words of an error, and the method of an adaptor that it is about.
const ADAPTOR_METHODS: &[(&str, &str)] = &[
    ("DoubleEndedIterator", ".rev()"),
    ("`next_back`", ".next_back()"),
    ("ExactSizeIterator", ".len()"),
    ("method named `len`", ".len()"),
    ("Clone`", ".clone()"),
    ("`clone`", ".clone()"),
];

pub fn of(bundle: &Bundle, errors: String, rustc: &Rustc) -> Refusal {
    let mut clearest = errors.clone();
    for &edition in RECENT_EDITIONS.iter().filter(|&&it| it != bundle.edition) {
        let changed = Bundle {
            edition,
            ..bundle.clone()
        };
        match changed.compile_natively(rustc) {
            Ok(_) => {
                return Refusal::Edition {
                    judge: bundle.judge.name,
                    uncertain: bundle.judge.editions.len() > 1,
                    edition: bundle.edition,
                    accepted_by: edition,
                    errors,
                };
            }
            // Edition 2015 takes a missing crate for a missing module, so its words say less.
            Err(BuildError::Refused(Refusal::Errors(other))) if edition == "2021" => {
                clearest = other;
            }
            Err(_) => {}
        }
    }
    if let Some(missing) = what_is_missing(bundle, &clearest) {
        return missing;
    }
    if compiles_with_the_real_itertools(bundle) {
        let known = ADAPTOR_METHODS.iter();
        let named = known.filter(|(sign, _)| errors.contains(sign));
        let methods = named.map(|&(_, method)| method).dedup().collect();
        return Refusal::StandInGap { methods, errors };
    }
    Refusal::Errors(errors)
}

fn what_is_missing(bundle: &Bundle, errors: &str) -> Option<Refusal> {
    if let Some(module) = quoted_after(errors, "file not found for module `").first() {
        return Some(Refusal::Module(module.to_string()));
    }
    let (mut items, not_found) = (Vec::new(), names_not_found(errors));
    for stand_in in &bundle.pasted {
        let lacking = stand_in.lacks().filter(|item| not_found.contains(item));
        items.extend(lacking.map(|item| (stand_in.name, item.to_owned())));
    }
    let crates = missing_crates(errors);
    if items.is_empty() && crates.is_empty() {
        return None;
    }
    Some(Refusal::Missing {
        judge: bundle.judge.name,
        items,
        crates,
        has_other_crates: bundle.judge.has_other_crates,
    })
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

fn missing_crates(errors: &str) -> Vec<String> {
    // A forgotten `use std::cmp;` looks like a missing crate too, but there rustc knows better.
    if errors.contains("consider importing") {
        return Vec::new();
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
    names.into_iter().unique().map(String::from).collect()
}

fn quoted_after<'a>(errors: &'a str, start: &str) -> Vec<&'a str> {
    let rests = errors.split(start).skip(1);
    rests.filter_map(|rest| rest.split('`').next()).collect()
}

fn compiles_with_the_real_itertools(bundle: &Bundle) -> bool {
    let mut real = bundle.clone();
    real.pasted.retain(|stand_in| stand_in.name != "itertools");
    if real.pasted.len() == bundle.pasted.len() {
        return false;
    }
    let library = libraries::standard(bundle.workspace, REAL_ITERTOOLS);
    let (Ok(library), Ok(rustc)) = (library, Rustc::at(None)) else {
        return false;
    };
    let outline = Outline::of(&real.own_text);
    real.source.text = stand_in::assemble(&real.own_text, &outline, &real.pasted);
    real.source.libraries.push(library);
    if real.edition == "2015" {
        real.source.text += "\nextern crate itertools;\n";
    }
    real.compile_natively(&rustc).is_ok()
}

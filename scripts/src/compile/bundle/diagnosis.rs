//! Finds out why a bundle does not compile. Rustc may advise adding a file or a crate, but a judge
//! allows neither. We blame an edition or a stand-in only if changing it makes the program compile.

use super::rust_file::{Bundle, RECENT_EDITIONS};
use super::{libraries, outline::Outline, stand_in};
use crate::compile::{compilers::Builder, error::BuildError};
use crate::model::source::{MissingModule, SourceFile};
use crate::model::text;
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

/// Makes the bundle and compiles it. Replaces the compiler's errors by their cause, where we can
/// find it.
pub fn make(builder: &Builder, own: &SourceFile) -> Result<Bundle, BuildError> {
    let mut bundle = Bundle::assemble(builder, own)?;
    let compiled = bundle.compile_for_its_role(builder);
    match compiled.map_err(|error| bundle.with_own_lines(error)) {
        Ok(()) => Ok(bundle),
        Err(BuildError::Compiler { errors }) => Err(cause(builder, &bundle, errors)),
        Err(other) => Err(other),
    }
}

fn cause(builder: &Builder, bundle: &Bundle, errors: String) -> BuildError {
    if let Some(module) = missing_module(bundle, &errors) {
        return BuildError::MissingModule(module.clone());
    }
    let mut clearest = errors.clone();
    let mut changed = bundle.clone();
    for &edition in RECENT_EDITIONS.iter().filter(|&&it| it != bundle.edition) {
        changed.edition = edition;
        match changed.compile_natively(builder) {
            Ok(_) => {
                return BuildError::Edition {
                    refused_by: bundle.edition,
                    accepted_by: edition,
                    errors,
                };
            }
            // Edition 2015 reports a missing crate as a missing module, so prefer 2021's errors.
            Err(BuildError::Compiler { errors }) if edition == "2021" => clearest = errors,
            Err(_) => {}
        }
    }
    if let Some(missing) = what_is_missing(builder, bundle, &clearest) {
        return missing;
    }
    if !compiles_with_the_real_itertools(builder, bundle) {
        if builder.rustc().is_ok_and(|rustc| rustc.toolchain.is_some()) {
            return BuildError::JudgesCompiler { errors };
        }
        return BuildError::Compiler { errors };
    }
    let mut methods = ADAPTOR_METHODS.iter();
    let known = methods.find(|(sign, _)| errors.contains(sign));
    BuildError::AdaptorLacks {
        method: known.map(|(_, method)| *method),
        errors,
    }
}

/// The module with no file that rustc has asked for. It does not ask for one that `cfg` turns off.
fn missing_module<'a>(bundle: &'a Bundle, errors: &str) -> Option<&'a MissingModule> {
    let names = quoted_after(errors, "file not found for module `");
    let unread = errors.lines().filter(|line| line.contains("couldn't read"));
    let is_asked_for = |module: &&MissingModule| {
        let file = text::file_name(&module.paths[0]);
        names.contains(&module.name.as_str()) || unread.clone().any(|line| line.contains(&file))
    };
    bundle.own.missing_modules.iter().find(is_asked_for)
}

/// The items of a stand-in or the crates that the bundle lacks, if any.
fn what_is_missing(builder: &Builder, bundle: &Bundle, errors: &str) -> Option<BuildError> {
    let not_found = names_not_found(errors);
    for stand_in in &bundle.pasted {
        let items = stand_in.lacks().filter(|it| not_found.contains(it));
        let items = items.collect_vec();
        if !items.is_empty() {
            let stand_in = stand_in.name;
            return Some(BuildError::StandInLacks { stand_in, items });
        }
    }
    let crates = missing_crates(errors);
    for dependency in &builder.problem.package.dependencies {
        let name = dependency.rename.as_ref().unwrap_or(&dependency.name);
        let name = name.replace('-', "_");
        if let Some(folder) = dependency.path.as_ref().filter(|_| crates.contains(&name)) {
            let root = folder.join("src/lib.rs");
            let from = bundle.own.folder.join(".").canonicalize().ok()?;
            let root = pathdiff::diff_paths(&root, from).unwrap_or(root);
            return Some(BuildError::LocalCrate { name, root });
        }
    }
    (!crates.is_empty()).then_some(BuildError::MissingCrates(crates))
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
    // A forgotten `use std::cmp;` looks like a missing crate. Rustc's own advice is right then.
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

fn compiles_with_the_real_itertools(builder: &Builder, bundle: &Bundle) -> bool {
    let mut real = bundle.clone();
    real.pasted.retain(|stand_in| stand_in.name != "itertools");
    if real.pasted.len() == bundle.pasted.len() {
        return false;
    }
    // Cargo cannot build the library with a compiler that `--rustc` has named.
    let builder = Builder {
        rustc: None,
        ..*builder
    };
    let Ok(library) = libraries::standard(&builder, REAL_ITERTOOLS) else {
        return false;
    };
    let outline = Outline::of(&real.own.text);
    real.text = stand_in::assemble(&real.own.text, &outline, &real.pasted);
    real.libraries.push(library);
    if real.edition == "2015" {
        real.text += "\nextern crate itertools;\n";
    }
    real.compile_natively(&builder).is_ok()
}

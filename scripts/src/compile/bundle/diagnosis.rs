//! Finds out why a bundle does not compile. We blame an edition, a crate or our own paste only if
//! the program compiles without it.

use super::rust_file::Bundle;
use super::{editions, library, modules, unpasted};
use crate::compile::compilers::graph::{self, Crate, Origin};
use crate::compile::compilers::{Builder, linked};
use crate::compile::error::{Absence, AbsentCrate, BuildError};
use crate::compile::messages::{Diagnostic, Errors, Span};
use crate::model::judge_crates::Availability;
use bundler::{AbsentUse, Edition, MissingModule, StandardCrate};
use itertools::Itertools;

/// Rustc's codes for a path whose first name is unknown, and for an unknown `extern crate`.
const UNKNOWN_PATH: [&str; 2] = ["E0432", "E0433"];
const UNKNOWN_CRATE: &str = "E0463";
/// Its codes for any other unknown name. An unknown macro or attribute has no code.
const UNKNOWN_NAME: [&str; 7] = ["E0405", "E0412", "E0422", "E0423", "E0425", "E0599", ""];

pub fn cause(builder: &Builder, bundle: &Bundle, errors: Errors) -> BuildError {
    if let Some(module) = missing_module(bundle, errors.diagnostics()) {
        return BuildError::MissingModule(module.clone());
    }
    let crates = graph::of(builder.workspace, builder.problem).unwrap_or_default();
    if let Some(accepted_by) = edition_that_compiles(builder, bundle, &crates) {
        return BuildError::Edition {
            refused_by: bundle.edition,
            accepted_by,
            errors,
        };
    }
    if let Some(missing) = lacked_by_a_stand_in(bundle, errors.diagnostics()) {
        return missing;
    }
    if compiles_with_the_real_itertools(builder, bundle) {
        let method = errors.diagnostics().first().and_then(method_called);
        return BuildError::AdaptorLacks { method, errors };
    }
    let errors = match compared_with_cargos_build(builder, bundle, &crates, errors) {
        BuildError::Compiler { errors } => errors,
        cause => return cause,
    };
    let missing = missing_crates(errors.diagnostics(), &crates);
    if !missing.is_empty() {
        return BuildError::MissingCrates(missing);
    }
    if builder.rustc().is_ok_and(|rustc| rustc.toolchain.is_some()) {
        return BuildError::JudgesCompiler { errors };
    }
    BuildError::Compiler { errors }
}

/// Tries the recent editions, and those of the pasted libraries.
fn edition_that_compiles(
    builder: &Builder,
    bundle: &Bundle,
    crates: &[Crate],
) -> Option<&'static str> {
    let libraries = bundle
        .needs
        .libraries
        .iter()
        .filter_map(|&index| crates.get(index));
    let of_libraries = libraries.map(|library| Edition::named(&library.edition).year());
    let all = editions::RECENT.into_iter().chain(of_libraries).unique();
    let mut others = all.filter(|&edition| edition != bundle.edition);
    others.find(|edition| bundle.in_edition(edition).build(builder).is_ok())
}

/// Returns `BuildError::Compiler` unless the program compiles unpasted.
fn compared_with_cargos_build(
    builder: &Builder,
    bundle: &Bundle,
    crates: &[Crate],
    errors: Errors,
) -> BuildError {
    let needs = &bundle.needs;
    if !bundle.lines.has_other_files() && needs.absent.is_empty() {
        return BuildError::Compiler { errors };
    }
    let is_of_syntax = |errors: &Errors| {
        errors
            .diagnostics()
            .first()
            .is_some_and(|it| it.code.is_none())
    };
    let linked = match unpasted::crates(builder, bundle) {
        Ok(linked) => linked,
        // Such an error may have hidden a library's items from us.
        Err(BuildError::Compiler { errors }) if is_of_syntax(&errors) => {
            return BuildError::Compiler { errors };
        }
        // Any other error of a library is among the paste's errors, if it matters.
        Err(_) => return BuildError::Compiler { errors },
    };
    let mut other_files = match unpasted::compile(builder, bundle, &linked) {
        Ok(compiled) => compiled.other_files,
        // These errors are the better ones, since they know all of each crate.
        Err(own @ BuildError::Compiler { .. }) if needs.has_dependencies() => return own,
        Err(_) => return BuildError::Compiler { errors },
    };
    let pasted_files = modules::files_of(&unpasted::main_file(bundle).unwrap_or_default());
    other_files.retain(|file| !pasted_files.contains(file));
    if !other_files.is_empty() {
        return BuildError::OtherFiles(other_files);
    }
    if !needs.absent.is_empty() {
        let absent = needs
            .absent
            .iter()
            .filter_map(|it| absent_crate(builder, it, crates));
        return BuildError::AbsentCrates(absent.collect());
    }
    // The unpasted build had another compiler, so it tells nothing of this one.
    if builder.rustc.is_some() && bundle.build(&unpasted::for_cargo(builder)).is_ok() {
        return BuildError::Compiler { errors };
    }
    let first = errors.diagnostics().first();
    let item = first.and_then(|error| Some(error.primary_spans().next()?.parts()[1].into()));
    BuildError::PasteFault { item, errors }
}

fn absent_crate(builder: &Builder, absent: &AbsentUse, crates: &[Crate]) -> Option<AbsentCrate> {
    let wanted = crates.get(absent.package)?;
    let reason = match linked::availability(builder, wanted) {
        Availability::OtherVersion(on_the_judge) => Absence::OtherVersion {
            wanted: wanted.version.clone(),
            on_the_judge,
        },
        _ if wanted.is_procedural_macro => Absence::ProceduralMacro,
        _ if wanted.origin == Origin::Git => Absence::FromGit,
        _ => Absence::NotOnTheJudge,
    };
    let user = absent.user.and_then(|index| crates.get(index));
    Some(AbsentCrate {
        name: wanted.name.clone(),
        user: user.map(|library| library.name.clone()),
        reason,
    })
}

/// The primary spans of the errors that have one of these codes.
fn spans_of<'a>(errors: &'a [Diagnostic], codes: &[&str]) -> Vec<&'a Span> {
    let chosen = errors.iter().filter(|it| codes.contains(&it.code()));
    chosen.flat_map(Diagnostic::primary_spans).collect()
}

fn words_in(span: &Span) -> impl Iterator<Item = &str> {
    let [_, marked, _] = span.parts();
    let words = marked.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty())
}

/// The module with no file that rustc has asked for. It does not ask for one that `cfg` turns off.
fn missing_module<'a>(bundle: &'a Bundle, errors: &[Diagnostic]) -> Option<&'a MissingModule> {
    let spans = errors.iter().flat_map(Diagnostic::primary_spans);
    let declarations = spans
        .filter(|span| words_in(span).contains(&"mod"))
        .collect_vec();
    let mut missing = bundle
        .own
        .missing_modules
        .iter()
        .chain(&bundle.needs.missing_modules);
    missing.find(|module| {
        declarations
            .iter()
            .any(|span| words_in(span).contains(&module.name.as_str()))
    })
}

fn lacked_by_a_stand_in(bundle: &Bundle, errors: &[Diagnostic]) -> Option<BuildError> {
    let spans = spans_of(errors, &[&UNKNOWN_PATH[..], &UNKNOWN_NAME].concat());
    let is_one_path = |span: &&Span| !span.parts()[1].contains(' ');
    let paths = spans.into_iter().filter(is_one_path);
    let not_found = paths.flat_map(words_in).collect_vec();
    for stand_in in &bundle.needs.stand_ins {
        let items = stand_in.lacks().filter(|it| not_found.contains(it));
        let items = items.collect_vec();
        if !items.is_empty() {
            let stand_in = stand_in.name();
            return Some(BuildError::StandInLacks { stand_in, items });
        }
    }
    None
}

/// The crates that the program names and its manifest does not. Rustc would advise adding them,
/// which helps on few judges.
fn missing_crates(errors: &[Diagnostic], crates: &[Crate]) -> Vec<String> {
    // A forgotten `use std::cmp;` looks like a missing crate. Rustc's own advice is right then.
    if errors.iter().any(suggests_an_import) {
        return Vec::new();
    }
    let declared = spans_of(errors, &[UNKNOWN_CRATE]).into_iter();
    let declared =
        declared.filter_map(|span| words_in(span).skip_while(|&it| it != "crate").nth(1));
    let in_paths = spans_of(errors, &UNKNOWN_PATH).into_iter();
    let mut names = declared
        .chain(in_paths.filter_map(start_of_a_path))
        .collect_vec();
    names.retain(|name| name.starts_with(char::is_lowercase));
    names.retain(|name| StandardCrate::named(name).is_none() && !["core", "std"].contains(name));
    let dependencies = crates.iter().flat_map(|user| &user.dependencies);
    names.retain(|name| dependencies.clone().all(|(known, _)| known != name));
    names.into_iter().unique().map(String::from).collect()
}

fn suggests_an_import(error: &Diagnostic) -> bool {
    let spans = error.children.iter().flat_map(|help| &help.spans);
    let mut suggestions = spans.filter_map(|span| span.suggested_replacement.as_deref());
    let starts = ["use ", "crate::", "self::", "super::"];
    suggestions.any(|text| starts.iter().any(|start| text.trim().starts_with(start)))
}

/// The name in this span, if it is the first name of a path.
fn start_of_a_path(span: &Span) -> Option<&str> {
    let [before, name, after] = span.parts();
    let is_first = before.ends_with("use ")
        || after.starts_with("::") && !before.ends_with("::") && !before.contains("::{");
    (is_first && !name.contains("::")).then_some(name)
}

/// The name in the error's span, if it is that of a method.
fn method_called(error: &Diagnostic) -> Option<String> {
    let [before, name, _] = error.primary_spans().next()?.parts();
    before.ends_with('.').then(|| name.into())
}

fn compiles_with_the_real_itertools(builder: &Builder, bundle: &Bundle) -> bool {
    if !bundle.needs.stand_ins.contains(&StandardCrate::Itertools) {
        return false;
    }
    let builder = &unpasted::for_cargo(builder);
    let mut judge = library::judge_of(builder);
    judge.standard_crates.push(StandardCrate::Itertools);
    // Edition 2015 would need an `extern crate`.
    let edition = Edition::named(bundle.edition).max(Edition::Of2018).year();
    let real = Bundle::of(builder, &bundle.own, &judge);
    real.is_ok_and(|real| real.in_edition(edition).build(builder).is_ok())
}

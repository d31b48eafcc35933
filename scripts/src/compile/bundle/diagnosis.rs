//! Finds out why a bundle does not compile. Rustc may advise adding a file or a crate, but a judge
//! allows neither. We blame an edition or a stand-in only if changing it makes the program compile.

use super::rust_file::{self, Bundle, RECENT_EDITIONS};
use super::stand_in;
use crate::compile::compilers::Builder;
use crate::compile::compilers::linked;
use crate::compile::error::{BuildError, Obstacle};
use crate::compile::messages::{Diagnostic, Errors, Span};
use crate::model::source::{AbsentCrate, Libraries, MissingModule, SourceFile};
use itertools::Itertools;

const REAL_ITERTOOLS: &str = "itertools@0.14";

/// Rustc's codes for a path whose first name is unknown, and for an unknown `extern crate`.
const UNKNOWN_PATH: [&str; 2] = ["E0432", "E0433"];
const UNKNOWN_CRATE: &str = "E0463";
/// Its codes for any other unknown name. An unknown macro or attribute has no code.
const UNKNOWN_NAME: [&str; 7] = ["E0405", "E0412", "E0422", "E0423", "E0425", "E0599", ""];
/// Its codes for a module with no file. A `#[path]` that cannot be read has no code.
const NO_FILE: [&str; 2] = ["E0583", ""];

/// Makes the bundle and compiles it. Replaces the compiler's errors by their cause, where we can
/// find it.
pub fn make(builder: &Builder, own: &SourceFile) -> Result<Bundle, BuildError> {
    let mut bundle = Bundle::assemble(builder, own)?;
    match bundle.compile_for_its_role(builder) {
        Ok(()) => Ok(bundle),
        Err(BuildError::Compiler { errors }) => Err(cause(builder, &bundle, errors)),
        Err(other) => Err(other),
    }
}

fn cause(builder: &Builder, bundle: &Bundle, errors: Errors) -> BuildError {
    if let Some(module) = missing_module(&bundle.own, errors.diagnostics()) {
        return BuildError::MissingModule(module.clone());
    }
    let libraries = bundle.own.libraries.as_deref();
    let has_edition =
        |name: &&str| libraries.is_some_and(|it| it.editions.iter().any(|it| it == name));
    let older = ["2018", "2015"].into_iter().filter(has_edition);
    let editions = RECENT_EDITIONS.iter().copied().chain(older);
    for edition in editions.filter(|&it| it != bundle.edition) {
        if bundle.in_edition(edition).compile_natively(builder).is_ok() {
            return BuildError::Edition {
                refused_by: bundle.edition,
                accepted_by: edition,
                errors,
            };
        }
    }
    if let Some(missing) = lacked_by_a_stand_in(bundle, errors.diagnostics()) {
        return missing;
    }
    if compiles_with_the_real_itertools(builder, bundle) {
        let method = errors.diagnostics().first().and_then(method_called);
        return BuildError::AdaptorLacks { method, errors };
    }
    if let Some(cause) = libraries.and_then(|it| cause_with_libraries(builder, bundle, it, &errors))
    {
        return cause;
    }
    let crates = missing_crates(errors.diagnostics());
    if !crates.is_empty() && libraries.is_none() {
        return BuildError::MissingCrates(crates);
    }
    if builder.rustc().is_ok_and(|rustc| rustc.toolchain.is_some()) {
        return BuildError::JudgesCompiler { errors };
    }
    BuildError::Compiler { errors }
}

/// Checks the program against its libraries as cargo builds them. If that fails too, its errors
/// are the better ones, since they know all of each library. Otherwise the paste is to blame.
fn cause_with_libraries(
    builder: &Builder,
    bundle: &Bundle,
    libraries: &Libraries,
    errors: &Errors,
) -> Option<BuildError> {
    // Cargo cannot build a library with a compiler that `--rustc` has named.
    let builder = &Builder {
        rustc: None,
        ..*builder
    };
    let real = match linked::checked(builder, &libraries.direct) {
        Ok(real) => real,
        // An error of syntax has no code. It may have hidden items from us, so it is the cause.
        Err(BuildError::Compiler { errors }) if errors.diagnostics().first()?.code.is_none() => {
            return Some(BuildError::Compiler { errors });
        }
        // Any other error of a library is among the paste's errors, if it matters.
        Err(_) => return None,
    };
    let mut apart = Bundle::assemble(builder, &libraries.program).ok()?;
    apart.libraries.extend(real);
    apart.edition = apart.edition.max(RECENT_EDITIONS[0]);
    if let Err(BuildError::Compiler { errors }) = apart.check(builder) {
        return Some(cause(builder, &apart, errors));
    }
    // An error that only a whole build finds, such as a link error, is not ours.
    bundle.check(builder).err()?;
    if !libraries.absent.is_empty() {
        let obstacle = |it: &AbsentCrate| match it.is_procedural_macro {
            true => (Obstacle::ProceduralMacro(it.name.clone()), it.user.clone()),
            false => (Obstacle::Crate(it.name.clone()), it.user.clone()),
        };
        let obstacles = libraries.absent.iter().map(obstacle).collect();
        return Some(BuildError::CannotPaste(obstacles));
    }
    let [_, item, _] = errors
        .diagnostics()
        .first()?
        .primary_spans()
        .next()?
        .parts();
    Some(BuildError::PasteFault {
        item: item.into(),
        errors: errors.clone(),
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
fn missing_module<'a>(own: &'a SourceFile, errors: &[Diagnostic]) -> Option<&'a MissingModule> {
    let spans = spans_of(errors, &NO_FILE);
    let is_asked_for = |module: &&MissingModule| {
        let declares_it = |span: &&Span| words_in(span).contains(&module.name.as_str());
        let mut declarations = spans.iter().filter(|span| words_in(span).contains(&"mod"));
        declarations.any(declares_it)
    };
    own.missing_modules.iter().find(is_asked_for)
}

fn lacked_by_a_stand_in(bundle: &Bundle, errors: &[Diagnostic]) -> Option<BuildError> {
    let spans = spans_of(errors, &[&UNKNOWN_PATH[..], &UNKNOWN_NAME].concat());
    let is_one_path = |span: &&Span| !span.parts()[1].contains(' ');
    let paths = spans.into_iter().filter(is_one_path);
    let not_found = paths.flat_map(words_in).collect_vec();
    for stand_in in &bundle.pasted {
        let items = stand_in.lacks().filter(|it| not_found.contains(it));
        let items = items.collect_vec();
        if !items.is_empty() {
            let stand_in = stand_in.name;
            return Some(BuildError::StandInLacks { stand_in, items });
        }
    }
    None
}

fn missing_crates(errors: &[Diagnostic]) -> Vec<String> {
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
    names.retain(|name| !stand_in::exists_for(name) && !["core", "std"].contains(name));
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
    let Ok(library) = linked::standard(&builder, REAL_ITERTOOLS) else {
        return false;
    };
    let outline = rust_file::outline_of(&real.own);
    real.text = stand_in::assemble(&real.own.text, &outline, &real.pasted);
    real.libraries.push(library);
    if real.edition == "2015" {
        real.text += "\nextern crate itertools;\n";
    }
    real.compile_natively(&builder).is_ok()
}

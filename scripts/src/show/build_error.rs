//! The words for a program that could not be built.

use super::{excerpt, limits, rustc_error, terminal};
use crate::compile::error::{Absence, AbsentCrate, BuildError};
use crate::compile::messages::Errors;
use crate::model::judge::{Judge, SourceLimit};
use crate::model::toolchain::AC_LIBRARY;
use anyhow::anyhow;
use bundler::{DEEPEST_NESTING, LARGEST_CRATE_MB, LARGEST_FILE_MB, MOST_FILES, MissingModule};
use itertools::Itertools;

/// Our explanation, then the compiler's errors in `room` rows. With `usize::MAX` nothing is cut.
pub fn in_full(error: &BuildError, judge: &Judge, room: usize) -> String {
    let errors = match compilers_errors(error) {
        Some(Errors::Other(text)) if room == usize::MAX => excerpt::start_of(text, room),
        Some(errors) => first_in_rows(errors, room),
        None => String::new(),
    };
    let explanation = explanation(error, judge);
    format!("{explanation}\n{errors}").trim_matches('\n').into()
}

/// The first error in `room` rows. Further errors follow while they fit whole.
fn first_in_rows(errors: &Errors, room: usize) -> String {
    // An error needs its second row, which has the place.
    let room = room.max(2);
    match errors {
        Errors::Rustc(errors) => {
            let mut rows = rustc_error::in_rows(&errors[0], room);
            for next in errors[1..].iter().map(rustc_error::whole) {
                if rows.len() + 1 + next.len() > room {
                    break;
                }
                rows.push(String::new());
                rows.extend(next);
            }
            rows.join("\n")
        }
        Errors::C(text) => excerpt::start_of(text, room),
        Errors::Other(text) => excerpt::of_stderr(text, room),
    }
}

/// Whether `in_full` leaves out some of the compiler's errors.
pub fn is_cut(error: &BuildError, room: usize) -> bool {
    compilers_errors(error)
        .is_some_and(|errors| first_in_rows(errors, room) != first_in_rows(errors, usize::MAX))
}

/// For a command that cannot go on without the program. Nothing is cut.
pub fn as_error(error: BuildError, judge: &Judge) -> anyhow::Error {
    anyhow!(in_full(&error, judge, usize::MAX))
}

/// The cause, on one line.
pub fn in_brief(error: &BuildError, judge: &Judge) -> String {
    if let Some(first) = explanation(error, judge).lines().next()
        && !matches!(
            error,
            BuildError::JudgesCompiler { .. } | BuildError::CCompiler { .. }
        )
    {
        return first.into();
    }
    match compilers_errors(error) {
        Some(Errors::Rustc(errors)) => rustc_error::in_brief(&errors[0]),
        Some(Errors::C(text)) => {
            // Such rows say in which function, header or template the next row is.
            let leads_in = |row: &&str| row.ends_with([':', ',']) || row.contains(":   ");
            let first = text.lines().find(|row| !leads_in(row));
            excerpt::start_of(first.unwrap_or_default(), 1)
        }
        Some(Errors::Other(text)) => excerpt::cause(text).unwrap_or_default(),
        None => String::new(),
    }
}

/// The cause in our own words. This is empty if only the compiler knows it.
fn explanation(error: &BuildError, judge: &Judge) -> String {
    let judges_name = judge.name;
    let version = judge.rust_version.unwrap_or_default();
    match error {
        BuildError::Compiler { .. } => String::new(),
        BuildError::JudgesCompiler { .. } => {
            format!("{judges_name} has Rust {version}, which gives these errors:")
        }
        BuildError::CCompiler { shortfalls, .. } => {
            shortfalls.iter().map(limits::shortfall).join("\n")
        }
        BuildError::NoAcLibrary { judge_has_it: true } => format!(
            "it needs ac-library. Put that at the top of this repository, in {AC_LIBRARY}:\n\
             git clone https://github.com/atcoder/ac-library {AC_LIBRARY}"
        ),
        BuildError::NoAcLibrary { .. } => format!(
            "{judges_name} has no ac-library for this language. \
             Put the code that you need in your own file."
        ),
        BuildError::NoGccHeader { compiler } => format!(
            "`{}` has no <bits/stdc++.h>, because that header comes with GCC.\n\
             On macOS, run `brew install gcc`. Then name that compiler, as in `export CXX=g++-14`.",
            compiler.display()
        ),
        BuildError::Edition {
            refused_by,
            accepted_by,
            ..
        } => edition(refused_by, accepted_by, judge),
        BuildError::MissingModule(MissingModule { name, place, paths }) => format!(
            "`mod {name};` at {place} has no file. We looked for {}",
            terminal::paths(paths)
        ),
        BuildError::CannotPaste(error) => terminal::plain(&refusal(error)),
        BuildError::AbsentCrates(crates) => {
            let lines = crates.iter().map(|absent| absence(absent, judge));
            lines.unique().join("\n")
        }
        BuildError::NeedsUnix { place } => format!(
            "{judges_name} runs Windows, and the code at {} compiles only on Unix.\n\
             Windows has no `std::os::unix` and no `std::os::fd`. \
             Use them only under `#[cfg(unix)]`.",
            terminal::plain(place)
        ),
        BuildError::PasteFault { item, .. } => {
            let place = item
                .as_ref()
                .map(|item| format!(" at `{}`", terminal::plain(item)));
            format!(
                "the fault is ours: cargo's build compiles, but our paste fails{}",
                place.unwrap_or_default()
            )
        }
        BuildError::MissingCrates(names) => {
            let lines = names.iter().map(|name| missing_crate(name, judge));
            lines.collect_vec().join("\n")
        }
        BuildError::StandInLacks { stand_in, items } => {
            format!("the pasted {stand_in} lacks `{}`", items.join("`, `"))
        }
        BuildError::AdaptorLacks { method, .. } => {
            let lacking = match method {
                Some(method) => format!("`.{method}()` on this adaptor"),
                None => "something that this program needs".into(),
            };
            format!(
                "the pasted itertools lacks {lacking}. The real crate has it. \
                 To do without, add `.collect_vec().into_iter()` first"
            )
        }
        BuildError::TooLong {
            length,
            limit,
            largest,
        } => {
            let unit = match limit {
                SourceLimit::Bytes(_) => "bytes",
                SourceLimit::Characters(_) => "characters",
            };
            let most = limit.most();
            let mut text =
                format!("the file to submit has {length} {unit}, and the limit is {most}");
            if largest.len() > 1 {
                text += "\nIts largest parts are:";
                for (file, length) in largest {
                    text += &format!("\n{length:>8}  {}", terminal::plain(file));
                }
            }
            text
        }
        BuildError::TooNew(items) => {
            format!(
                "{judges_name}'s Rust {version} has no `{}`",
                items.join("`, `")
            )
        }
        BuildError::OtherFiles(files) => {
            format!(
                "a judge gets one file, and will not have {}",
                terminal::paths(files)
            )
        }
        BuildError::Setup(error) => format!("{error:#}"),
    }
}

fn edition(refused_by: &str, accepted_by: &str, judge: &Judge) -> String {
    let name = judge.name;
    let start = format!("this is right as edition {accepted_by}, but");
    match judge.editions {
        [_] => format!("{start} {name} compiles as edition {refused_by}"),
        _ if !judge.user_picks_edition => {
            format!("{start} {name} may compile as edition {refused_by}")
        }
        offered if offered.contains(&accepted_by) => format!(
            "{start} the problem's Cargo.toml has edition {refused_by}.\n\
             Write `edition = \"{accepted_by}\"` there. {name} has both editions."
        ),
        offered => format!("{start} {name} has only editions {}", offered.join(" and ")),
    }
}

fn refusal(error: &bundler::Error) -> String {
    use bundler::Error;
    match error {
        Error::Unreadable { path, cause } => format!("cannot read {}: {cause}", path.display()),
        Error::NotUtf8 { file } => format!("rustc reads only UTF-8. Save {file} as UTF-8"),
        Error::FileTooLarge { file } => {
            format!("{file} is larger than {LARGEST_FILE_MB} MB, our limit for one source file")
        }
        Error::CrateTooLarge { file } => format!(
            "with {file}, the crate is larger than {LARGEST_CRATE_MB} MB, our limit for one crate"
        ),
        Error::TooManyFiles => format!("the modules come to more than {MOST_FILES} files"),
        Error::TooDeep { place } => format!(
            "the code at {place} is nested more than {DEEPEST_NESTING} deep, which is our limit"
        ),
        Error::BadToken { place } => {
            format!("a bracket, a quote or a comment has no partner, or is misspelt, at {place}")
        }
        Error::ModuleInTwoFiles(paths) => format!(
            "a module has two files, so remove one: {}",
            terminal::paths(paths)
        ),
        Error::ModuleCycle { file } => format!("{file} includes itself as a module"),
        Error::BuildScript { library } => {
            format!("the library `{library}` has a build script, which a judge cannot run")
        }
        Error::ReadsTheComputer { macro_name, place } => {
            format!("`{macro_name}!` at {place} reads something that a judge will not have")
        }
        Error::FeatureInAMacro { place } => format!(
            "the macro at {place} cannot be pasted, because it tests a feature that may \
             differ from call to call"
        ),
    }
}

fn missing_crate(name: &str, judge: &Judge) -> String {
    // A package such as `ac-library-rs` gives the crate `ac_library`.
    let is_it = |spec: &&&str| {
        let package = spec.split('@').next().unwrap_or_default();
        package.trim_end_matches("-rs").replace('-', "_") == name
    };
    match judge.crates.iter().find(is_it) {
        Some(spec) => format!(
            "{} has the crate `{spec}`. Add it to the problem's Cargo.toml",
            judge.name
        ),
        None => format!(
            "{} has no crate `{name}`. You may use proconio and itertools",
            judge.name
        ),
    }
}

fn absence(absent: &AbsentCrate, judge: &Judge) -> String {
    let (name, judges_name) = (&absent.name, judge.name);
    let user = match &absent.user {
        Some(library) => format!("what the program uses of `{library}`"),
        None => "the program".into(),
    };
    let need = match &absent.reason {
        Absence::NotOnTheJudge => format!("the crate `{name}`, which {judges_name} does not have"),
        Absence::OtherVersion {
            wanted,
            on_the_judge,
        } => format!("the crate `{name}` {wanted}, but {judges_name} has version {on_the_judge}"),
        Absence::FromGit => format!("the crate `{name}` from git, which is not pasted"),
        Absence::ProceduralMacro => {
            format!("the procedural macro `{name}`, which cannot be pasted")
        }
    };
    terminal::plain(&format!("{user} needs {need}"))
}

fn compilers_errors(error: &BuildError) -> Option<&Errors> {
    match error {
        BuildError::Compiler { errors }
        | BuildError::JudgesCompiler { errors }
        | BuildError::CCompiler { errors, .. }
        | BuildError::Edition { errors, .. }
        | BuildError::PasteFault { errors, .. }
        | BuildError::AdaptorLacks { errors, .. } => Some(errors),
        _ => None,
    }
}

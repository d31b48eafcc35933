//! The words for a program that could not be built.

use super::{excerpt, rustc_error, terminal};
use crate::compile::error::{BuildError, Obstacle};
use crate::compile::messages::Errors;
use crate::model::judge::{Judge, SourceLimit};
use crate::model::{source::MissingModule, toolchain::AC_LIBRARY};
use anyhow::anyhow;
use itertools::Itertools;

/// Our explanation, then the compiler's errors in `room` rows. With `usize::MAX` nothing is cut.
pub fn in_full(error: &BuildError, judge: &Judge, room: usize) -> String {
    let errors = match compilers_errors(error) {
        Some(errors) if room == usize::MAX => excerpt::start_of(&errors.text(), room),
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
        && !matches!(error, BuildError::JudgesCompiler { .. })
    {
        return first.into();
    }
    match compilers_errors(error) {
        Some(Errors::Rustc(errors)) => {
            let rows = rustc_error::in_rows(&errors[0], 2);
            let place = rows.last().and_then(|row| row.trim().strip_prefix("--> "));
            match place {
                Some(place) => format!("{}: {}", without_column(place), rows[0]),
                None => rows.join(" "),
            }
        }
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

fn without_column(place: &str) -> &str {
    let is_number = |text: &str| text.parse::<usize>().is_ok();
    match place.rsplit_once(':') {
        Some((start, _)) if start.rsplit(':').next().is_some_and(is_number) => start,
        _ => place,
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
        BuildError::NotUtf8 { file } => format!("rustc reads only UTF-8. Save {file} as UTF-8"),
        BuildError::Edition {
            refused_by,
            accepted_by,
            ..
        } => {
            let verb = match judge.editions {
                [_] => "compiles",
                _ => "may compile",
            };
            format!(
                "this is right as edition {accepted_by}, \
                 but {judges_name} {verb} as edition {refused_by}"
            )
        }
        BuildError::MissingModule(MissingModule { name, place, paths }) => format!(
            "`mod {name};` at {place} has no file. We looked for {}",
            terminal::paths(paths)
        ),
        BuildError::ModuleInTwoFiles(paths) => {
            format!(
                "a module has two files, so remove one: {}",
                terminal::paths(paths)
            )
        }
        BuildError::ModuleCycle { file } => format!("{file} includes itself as a module"),
        BuildError::BrokenModule { place } => {
            format!("a bracket, a quote or a comment has no partner, or is misspelt, at {place}")
        }
        BuildError::TooManyModules(most) => format!("the modules come to more than {most} files"),
        BuildError::CannotPaste(obstacles) => {
            let line = |(what, place): &(Obstacle, String)| obstacle(what, place, judge);
            obstacles.iter().map(line).unique().join("\n")
        }
        BuildError::PasteFault { item, .. } => format!(
            "the fault is ours: the program compiles with its libraries, \
             but our paste of them fails at `{}`",
            terminal::plain(item)
        ),
        BuildError::MissingCrates(names) => {
            let names = names.join("`, `");
            let mut text = format!(
                "a bundle for {judges_name} may use proconio and itertools, \
                 but has no crate `{names}`"
            );
            if !judge.crates.is_empty() {
                text += ". If the judge has it, add it to the problem's Cargo.toml";
            }
            text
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

fn obstacle(obstacle: &Obstacle, place: &str, judge: &Judge) -> String {
    let place = terminal::plain(place);
    match obstacle {
        Obstacle::BuildScript => {
            format!("the library `{place}` has a build script, which a judge cannot run")
        }
        Obstacle::ProceduralMacro(name) => {
            format!("`{place}` needs the procedural macro `{name}`, which cannot be pasted")
        }
        Obstacle::Crate(name) => format!(
            "what the program uses of `{place}` needs the crate `{name}`, which {} does not have",
            judge.name
        ),
        Obstacle::Macro(name) => {
            format!("`{name}!` at {place} reads something that a judge will not have")
        }
        Obstacle::FeatureInAMacro => format!(
            "the macro at {place} cannot be pasted, because it tests a feature that may \
             differ from call to call"
        ),
    }
}

fn compilers_errors(error: &BuildError) -> Option<&Errors> {
    match error {
        BuildError::Compiler { errors }
        | BuildError::JudgesCompiler { errors }
        | BuildError::Edition { errors, .. }
        | BuildError::PasteFault { errors, .. }
        | BuildError::AdaptorLacks { errors, .. } => Some(errors),
        _ => None,
    }
}

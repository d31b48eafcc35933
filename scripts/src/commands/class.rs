//! Finds the programs in a class's folder. A student may have one file there, or a folder.

use crate::compile::bundle::modules;
use crate::model::{language::Language, names, problem::Problem, samples, text};
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// How deep to look in a student's folder. This is enough for `student/crates/problem/src/main.rs`.
const DEEPEST: usize = 4;
/// A file with one of these extensions is not a student's program.
const DOCUMENTS: &[&str] = &["ans", "csv", "in", "md", "ods", "out", "pdf", "txt", "xlsx"];
/// What archivers, systems and compilers leave behind, in lowercase.
const LEFTOVERS: &[&str] = &[
    "__macosx",
    "__pycache__",
    "desktop.ini",
    "target",
    "thumbs.db",
];
/// The extensions of what a compiler makes from a program of the same name.
const COMPILED: &[&str] = &["", "dsym", "exe", "o", "obj", "pdb", "pyc"];

#[derive(Default)]
pub struct Class {
    /// What each student has handed in. This may be a folder or a file that we cannot judge.
    pub work: Vec<PathBuf>,
    /// The documents, and the module files of Rust programs.
    pub left_out: Vec<PathBuf>,
    /// The programs whose names suit the problem less than another program of the same student.
    pub passed_over: Vec<PathBuf>,
}

pub fn read(folder: &Path, problem: &Problem) -> Result<Class> {
    let mut entries = Vec::new();
    for entry in fs_err::read_dir(folder)? {
        entries.push(entry?.path());
    }
    entries.retain(|path| !is_a_leftover(&text::file_name(path)));
    entries.sort();
    let programs = Vec::from_iter(entries.iter().filter(|it| is_a_program(it)).cloned());
    let modules = modules_of(&programs);

    let mut class = Class::default();
    for path in entries {
        if programs.iter().any(|it| is_compiled_from(it, &path)) {
            continue;
        }
        if path.is_dir() {
            let (chosen, others) = by_name(programs_in(&path)?, &path, problem);
            class.work.extend(chosen.is_empty().then_some(path));
            class.work.extend(chosen);
            class.passed_over.extend(others);
        } else if is_a_document(&path) || modules.contains(&real_path(&path)) {
            class.left_out.push(path);
        } else {
            class.work.push(path);
        }
    }
    ensure!(
        class.work.iter().any(|path| is_a_program(path)),
        "{} holds no program in a known language",
        folder.display()
    );
    Ok(class)
}

fn is_a_program(path: &Path) -> bool {
    !path.is_dir() && Language::of(path).is_ok()
}

fn is_a_leftover(name: &str) -> bool {
    name.starts_with('.') || name.ends_with('~') || LEFTOVERS.contains(&&*name.to_lowercase())
}

/// Whether `file` is what a compiler makes from `program`, as `mine.exe` is made from `mine.cpp`.
fn is_compiled_from(program: &Path, file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    let is_a_students_folder = file.is_dir() && extension.is_empty();
    file.file_stem() == program.file_stem()
        && COMPILED.iter().any(|known| extension == *known)
        && !is_a_students_folder
}

/// Notepad may save a program as `mine.py.txt`, and that is not a document.
fn is_a_document(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    DOCUMENTS.iter().any(|known| extension == *known)
        && Language::of(&file.with_extension("")).is_err()
}

/// The files that these programs declare as modules.
fn modules_of(programs: &[PathBuf]) -> Vec<PathBuf> {
    let mut modules = Vec::new();
    for program in programs {
        let files = modules::files_of(program).into_iter();
        let files = files.map(|file| real_path(&file));
        modules.extend(files.filter(|file| *file != real_path(program)));
    }
    modules
}

fn real_path(file: &Path) -> PathBuf {
    file.canonicalize().unwrap_or_else(|_| file.into())
}

fn programs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut programs = samples::files_under(folder, DEEPEST)?;
    programs.retain(|file| is_a_program(file));
    programs.retain(|file| !parts_of(file, folder).iter().any(|it| is_a_leftover(it)));
    let modules = modules_of(&programs);
    programs.retain(|file| !modules.contains(&real_path(file)));
    Ok(programs)
}

/// The names on the way from a folder to a file in it.
fn parts_of(file: &Path, folder: &Path) -> Vec<String> {
    let parts = file.strip_prefix(folder).unwrap_or(file).iter();
    parts.map(|part| part.display().to_string()).collect()
}

/// How well a file's path suits the problem. The best comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// As `fuel.py`.
    NamedAfterIt,
    /// As `fuel/main.py` or `fuel/src/main.rs`.
    MainInItsFolder,
    InItsFolder,
    /// As `main.py` or `src/main.rs`.
    Main,
    /// As `test_fuel.py`.
    HoldsItsName,
    Unrelated,
}

/// A student's folder may hold other programs too. Returns those that suit this problem best, and
/// then the others.
fn by_name(
    programs: Vec<PathBuf>,
    folder: &Path,
    problem: &Problem,
) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let (_, short_name) = problem.name.split_once('-').unwrap_or_default();
    let mut names = Vec::from([&problem.name, short_name, &problem.facts.title].map(letters));
    names.retain(|name| !name.is_empty());
    let fit = |file: &PathBuf| {
        let parts = parts_of(&file.with_extension(""), folder);
        fit_of(
            &parts.iter().map(|part| letters(part)).collect_vec(),
            &names,
        )
    };
    let best = programs.iter().map(fit).min();
    programs
        .into_iter()
        .partition(|file| Some(fit(file)) == best)
}

/// `path` holds the names of the folders, and then that of the file without its extension.
fn fit_of(path: &[String], names: &[String]) -> Fit {
    let is_main = |path: &[String]| path == ["main"] || path == ["src", "main"];
    let holds_a_name = |part: &String| names.iter().any(|name| part.contains(name));
    match path.iter().rposition(|part| names.contains(part)) {
        Some(index) if index + 1 == path.len() => Fit::NamedAfterIt,
        Some(index) if is_main(&path[index + 1..]) => Fit::MainInItsFolder,
        Some(_) => Fit::InItsFolder,
        None if is_main(path) => Fit::Main,
        None if path.iter().any(holds_a_name) => Fit::HoldsItsName,
        None => Fit::Unrelated,
    }
}

/// A name's letters and digits, in lowercase and with no accents.
fn letters(name: &str) -> String {
    names::slug(name).replace('-', "")
}

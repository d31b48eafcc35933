//! Finds the programs in a class's folder. A student may have one file there, or a folder.

use crate::model::{language::Language, problem::Problem, samples, text};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

/// How deep to look in a student's folder. This is enough for `student/crates/problem/src/main.rs`.
const DEEPEST: usize = 4;
/// A file with one of these extensions is not a student's program.
const DOCUMENTS: &[&str] = &["ans", "csv", "in", "md", "ods", "out", "pdf", "txt", "xlsx"];

#[derive(Default)]
pub struct Class {
    /// What each student has handed in. This may be a folder or a file that we cannot judge.
    pub work: Vec<PathBuf>,
    pub documents: Vec<PathBuf>,
}

pub fn read(folder: &Path, problem: &Problem) -> Result<Class> {
    let mut class = Class::default();
    for entry in fs_err::read_dir(folder)? {
        let path = entry?.path();
        let name = text::file_name(&path);
        if name.starts_with('.') || name.ends_with('~') {
            continue;
        }
        if path.is_dir() {
            let programs = students_programs(&path, problem)?;
            class.work.extend(programs.is_empty().then_some(path));
            class.work.extend(programs);
        } else if is_a_document(&path) {
            class.documents.push(path);
        } else {
            class.work.push(path);
        }
    }
    ensure!(
        class.work.iter().any(|file| Language::of(file).is_ok()),
        "{} holds no program in a known language",
        folder.display()
    );
    class.work.sort();
    class.documents.sort();
    Ok(class)
}

/// Notepad may save a program as `mine.py.txt`, and that is not a document.
fn is_a_document(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    DOCUMENTS.iter().any(|known| extension == *known)
        && Language::of(&file.with_extension("")).is_err()
}

/// A student's folder may hold work on several problems. If some files are named after this
/// problem, only those files are taken.
fn students_programs(folder: &Path, problem: &Problem) -> Result<Vec<PathBuf>> {
    let mut files = samples::files_under(folder, DEEPEST)?;
    files.retain(|file| !is_a_document(file));
    let (_, title) = problem.name.split_once('-').unwrap_or_default();
    let is_named_after_it = |file: &PathBuf| {
        let path = file.strip_prefix(folder).unwrap_or(file).to_string_lossy();
        path.to_lowercase().replace(['_', ' '], "-").contains(title)
    };
    if files.iter().any(is_named_after_it) {
        files.retain(is_named_after_it);
    }
    // A program may have other files around it, such as its binary.
    files.retain(|file| Language::of(file).is_ok());
    Ok(files)
}

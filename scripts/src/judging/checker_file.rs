//! Finds a problem's `checker.<ext>`.

use crate::model::language::{self, Language};
use crate::model::{problem::Problem, samples, text};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// What editors and `patch` add to the name of a backup. Other backups end with `~`.
const BACKUPS: &[&str] = &["bak", "backup", "old", "orig", "rej", "save", "swp", "tmp"];
/// The extensions of a checker's header, and of what a compiler makes from a checker.
const BY_PRODUCTS: &[&str] = &["", "exe", "h", "hpp", "o", "pyc"];

/// A file that is named like a checker and cannot be used is an error.
pub fn find(problem: &Problem) -> Result<Option<PathBuf>> {
    let mut checkers = Vec::new();
    let mut others = Vec::new();
    for file in samples::files_under(&problem.folder, 0)? {
        if !is_named_like_a_checker(&text::file_name(&file)) {
            continue;
        }
        match Language::of(&file) {
            Ok(language) if file.file_stem() == Some("checker".as_ref()) => {
                // A `checker.rs` with no `main` is a module of the oracle.
                if language != Language::Rust || text::read(&file)?.contains("fn main") {
                    checkers.push(file);
                }
            }
            _ => others.push(file),
        }
    }
    others.retain(|file| checkers.is_empty() || !is_a_by_product(file));
    if let Some(file) = others.first() {
        bail!(
            "{} cannot be the checker. Name it `checker`, in lowercase, with one of {}",
            text::file_name(file),
            language::extensions()
        );
    }
    let names = checkers.iter().map(|file| text::file_name(file)).join(", ");
    ensure!(checkers.len() < 2, "there are several checkers: {names}");
    Ok(checkers.pop())
}

fn is_named_like_a_checker(name: &str) -> bool {
    let name = name.to_lowercase();
    let mut parts = name.split('.');
    parts.next() == Some("checker")
        && !name.ends_with('~')
        && !parts.any(|part| BACKUPS.contains(&part))
}

fn is_a_by_product(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    BY_PRODUCTS.iter().any(|known| extension == *known)
}

//! Finds a helper in a crate's folder: `checker.<ext>`, `gen.<ext>` or `brute.<ext>`.

use crate::model::language::{self, Language};
use crate::model::{problem::Problem, samples, text};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// What editors and `patch` add to the name of a backup. Other backups end with `~`.
const BACKUPS: &[&str] = &["bak", "backup", "old", "orig", "rej", "save", "swp", "tmp"];
/// The extensions of a helper's header, of what a compiler makes from it, and of what it prints.
const BY_PRODUCTS: &[&str] = &["", "exe", "h", "hpp", "in", "o", "out", "pyc", "txt"];

/// `stem` is the helper's name without its extension. A file that is named like that helper and
/// cannot be used is an error.
pub fn find(problem: &Problem, stem: &str) -> Result<Option<PathBuf>> {
    let mut helpers = Vec::new();
    let mut others = Vec::new();
    for file in samples::files_under(&problem.folder, 0)? {
        if !is_named_like(stem, &text::file_name(&file)) {
            continue;
        }
        match Language::of(&file) {
            Ok(language) if file.file_stem() == Some(stem.as_ref()) => {
                // A Rust file with no `main` is a module of the oracle or of the solution.
                if language != Language::Rust || text::read(&file)?.contains("fn main") {
                    helpers.push(file);
                }
            }
            _ => others.push(file),
        }
    }
    others.retain(|file| helpers.is_empty() || !is_a_by_product(file));
    if let Some(file) = others.first() {
        bail!(
            "{} cannot be run as a helper. Name it `{stem}`, in lowercase, with one of {}",
            text::file_name(file),
            language::extensions()
        );
    }
    let names = helpers.iter().map(|file| text::file_name(file)).join(", ");
    ensure!(
        helpers.len() < 2,
        "several programs are named `{stem}`: {names}"
    );
    Ok(helpers.pop())
}

fn is_named_like(stem: &str, name: &str) -> bool {
    let name = name.to_lowercase();
    let mut parts = name.split('.');
    parts.next() == Some(stem) && !name.ends_with('~') && !parts.any(|part| BACKUPS.contains(&part))
}

fn is_a_by_product(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    BY_PRODUCTS.iter().any(|known| extension == *known)
}

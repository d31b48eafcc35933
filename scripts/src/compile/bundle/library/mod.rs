//! Adds to a program what it uses of its path dependencies.
//!
//! `packages` asks cargo for the crates, and each crate becomes one text as the program does.
//! `tree` splits those texts into items, `names` resolves paths, and `reach` follows them from the
//! program. `layout` then writes the items that were reached.

mod calls;
mod code;
mod contents;
mod facts;
mod impls;
mod items;
mod layout;
mod main_file;
mod mentions;
mod names;
mod page;
mod reach;
mod sources;
mod spelling;
#[cfg(test)]
mod tests;
mod tree;
mod writer;

use super::tokens;
use crate::compile::compilers::graph::{self as packages, Package};
use crate::compile::error::{BuildError, Obstacle};
use crate::compile::{compilers::Builder, workspace::Workspace};
use crate::model::{language::Language, problem::Problem, source::SourceFile};
use itertools::Itertools;
use reach::Reach;
use std::path::PathBuf;
use tree::Tree;

/// A program that uses no library is returned as it is.
pub fn add_to(builder: &Builder, own: SourceFile) -> Result<SourceFile, BuildError> {
    if own.language != Language::Rust {
        return Ok(own);
    }
    let packages = packages::of(builder.workspace, builder.problem)?;
    if packages.is_empty() {
        return Ok(own);
    }
    let whole = with_libraries(builder, own, &packages);
    // The text of each library stays in memory until this call, and `--watch` reads it many times.
    proc_macro2::extra::invalidate_current_thread_spans();
    whole
}

/// The manifests and the sources of a problem's libraries. Some of them may not exist.
pub fn files_of(workspace: &Workspace, problem: &Problem) -> Vec<PathBuf> {
    // The manifests are listed even if cargo refuses one, so that its repair is seen.
    let folders = problem.package.dependencies.iter().flat_map(|it| &it.path);
    let mut files = folders.map(|it| it.join("Cargo.toml")).collect_vec();
    let packages = packages::of(workspace, problem).unwrap_or_default();
    files.extend(packages::manifests(workspace, &packages));
    files.retain(|file| file.ends_with("Cargo.toml"));
    for package in packages.iter().skip(1).filter(|it| sources::is_pasted(it)) {
        files.extend(sources::files_of(workspace, package));
    }
    files
}

fn with_libraries(
    builder: &Builder,
    mut own: SourceFile,
    packages: &[Package],
) -> Result<SourceFile, BuildError> {
    // Rustc explains such an error in the program better than we can.
    let Ok(program) = tokens::of(&own.text) else {
        return Ok(own);
    };
    let (crates, libraries) = sources::read(builder, packages, program)?;
    let reach = Reach::from_the_program(Tree::of(crates));
    let reached = libraries
        .iter()
        .filter(|it| reach.has_crate(it.id))
        .collect_vec();
    let with_scripts = reached.iter().filter(|it| it.package.has_build_script);
    let obstacles = with_scripts.map(|it| (Obstacle::BuildScript, it.package.name.clone()));
    let obstacles = obstacles.collect_vec();
    if !obstacles.is_empty() {
        return Err(BuildError::CannotPaste(obstacles));
    }
    let facts = facts::of(&own, &reach, packages, &libraries);
    if !reached.is_empty() {
        let page = layout::write(builder, &own, &reach, &reached)?;
        (own.text, own.lines) = (page.text, page.lines);
    }
    let missing = reached.iter().flat_map(|it| it.missing_modules.clone());
    own.missing_modules.extend(missing);
    own.libraries = Some(Box::new(facts)).filter(|it| !reached.is_empty() || !it.absent.is_empty());
    Ok(own)
}

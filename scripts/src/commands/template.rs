//! The user's own start for a new problem, in `.template/` at the top of the checkout.

use crate::model::text;
use anyhow::{Context, Result, ensure};
use std::path::Path;
use toml_edit::{DocumentMut, Item, Value};

const FOLDER: &str = ".template";

/// The text of `.template/main.rs`, if there is such a file.
pub fn main_file(root: &Path) -> Result<Option<String>> {
    let file = root.join(FOLDER).join("main.rs");
    Ok(file
        .exists()
        .then(|| fs_err::read_to_string(&file))
        .transpose()?)
}

/// Adds the dependencies of `.template/dependencies.toml` to a new crate's manifest. They replace
/// any of the same name.
pub fn with_dependencies(root: &Path, manifest: String) -> Result<String> {
    let folder = root.join(FOLDER);
    let file = folder.join("dependencies.toml");
    if !file.exists() {
        return Ok(manifest);
    }
    merged(&manifest, &text::read(&file)?, &folder)
        .with_context(|| format!("cannot use {FOLDER}/dependencies.toml"))
}

fn merged(manifest: &str, template: &str, folder: &Path) -> Result<String> {
    let mut manifest: DocumentMut = manifest.parse()?;
    for (table, dependencies) in template.parse::<DocumentMut>()?.iter() {
        let dependencies = dependencies.as_table_like();
        let dependencies = dependencies
            .filter(|_| table == "dependencies")
            .with_context(|| format!("it may hold only [dependencies], and it has `{table}`"))?;
        for (name, dependency) in dependencies.iter() {
            let mut dependency = dependency.clone().into_value().ok().context("no value")?;
            if let Some(path) = dependency
                .as_inline_table_mut()
                .and_then(|it| it.get_mut("path"))
            {
                *path = seen_from_a_crate(path, folder)?.into();
            }
            manifest["dependencies"][name] = Item::Value(dependency);
        }
    }
    Ok(manifest.to_string())
}

/// Turns a path that starts in `.template/` into one that starts in `crates/<name>/`.
fn seen_from_a_crate(path: &Value, folder: &Path) -> Result<String> {
    let path = path.as_str().context("a `path` must be a string")?;
    // With a dependency that is missing, cargo could not read any crate of the workspace.
    ensure!(
        folder.join(path).join("Cargo.toml").is_file(),
        "there is no crate at `{path}`. A path starts in {FOLDER}/"
    );
    Ok(match path.strip_prefix("../") {
        _ if Path::new(path).is_absolute() => path.into(),
        Some(from_the_top) => format!("../../{from_the_top}"),
        None => format!("../../{FOLDER}/{path}"),
    })
}

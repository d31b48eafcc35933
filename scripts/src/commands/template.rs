//! The user's own start for a new problem, in `.template/` at the top of the checkout.

use crate::compile::compilers::graph;
use crate::{compile::workspace::Workspace, model::text};
use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use std::path::Path;
use toml::de::{DeTable, DeValue};

const FOLDER: &str = ".template";
const DEPENDENCIES: &str = ".template/dependencies.toml";

/// A dependency's name, and its value as TOML.
type Entry = (String, String);

const USUAL: [(&str, &str); 2] = [
    ("itertools", "{ workspace = true }"),
    ("proconio", r#"{ workspace = true, features = ["derive"] }"#),
];

/// The text of `.template/main.rs`, if there is such a file.
pub fn main_file(root: &Path) -> Result<Option<String>> {
    let file = root.join(FOLDER).join("main.rs");
    Ok(file
        .exists()
        .then(|| fs_err::read_to_string(&file))
        .transpose()?)
}

/// The lines of a new crate's `[dependencies]`. The user's own replace any of the same name.
pub fn dependencies(root: &Path) -> Result<String> {
    let own = own_dependencies(root).with_context(|| format!("cannot use {DEPENDENCIES}"))?;
    let usual = USUAL.map(|(name, value)| (name.to_owned(), value.to_owned()));
    let all = own.into_iter().chain(usual);
    let all = all.unique_by(|(name, _)| name.clone()).sorted();
    Ok(all.map(line).join("\n"))
}

/// Fails if cargo cannot find the user's own dependencies, once a new crate has them. Cargo would
/// then refuse every command in the workspace. After a failure, the lock file is as it was.
pub fn check_that_cargo_resolves(workspace: &Workspace) -> Result<()> {
    if !workspace.root.join(DEPENDENCIES).exists() {
        return Ok(());
    }
    let lock_file = workspace.root.join("Cargo.lock");
    let lock = fs_err::read(&lock_file).ok();
    let Err(error) = graph::resolve(&workspace.reopen()).map(drop) else {
        return Ok(());
    };
    if let Some(lock) = lock.filter(|lock| fs_err::read(&lock_file).is_ok_and(|now| now != *lock)) {
        fs_err::write(&lock_file, lock)?;
    }
    bail!("cannot use {DEPENDENCIES}, because cargo refuses it:\n{error:#}")
}

fn own_dependencies(root: &Path) -> Result<Vec<Entry>> {
    let file = root.join(DEPENDENCIES);
    if !file.exists() {
        return Ok(Vec::new());
    }
    let text = text::read(&file)?;
    let tables = DeTable::parse(&text).map_err(|error| anyhow!("{error}"))?;
    let mut entries = Vec::new();
    for (name, table) in tables.get_ref() {
        let table = table.get_ref().as_table();
        let table = table
            .filter(|_| name.get_ref() == "dependencies")
            .with_context(|| format!("it may hold only [dependencies], and it has `{name}`"))?;
        entries = entries_of(table, &root.join(FOLDER))?;
    }
    Ok(entries)
}

fn entries_of(table: &DeTable, folder: &Path) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for (key, value) in table {
        let value = match value.get_ref() {
            DeValue::String(path) if key.get_ref() == "path" => {
                quoted(&seen_from_a_crate(path, folder)?)
            }
            value => on_one_line(value, folder)?,
        };
        entries.push((key.to_string(), value));
    }
    Ok(entries)
}

fn on_one_line(value: &DeValue, folder: &Path) -> Result<String> {
    Ok(match value {
        DeValue::String(text) => quoted(text),
        DeValue::Boolean(flag) => flag.to_string(),
        DeValue::Array(items) => {
            let items = items.iter().map(|it| on_one_line(it.get_ref(), folder));
            format!("[{}]", items.collect::<Result<Vec<_>>>()?.join(", "))
        }
        DeValue::Table(table) => {
            let mut lines = entries_of(table, folder)?.into_iter().map(line);
            format!("{{ {} }}", lines.join(", "))
        }
        other => bail!(
            "a dependency cannot hold a value of type {}",
            other.type_str()
        ),
    })
}

fn line((key, value): Entry) -> String {
    let is_bare = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    if key.chars().all(is_bare) {
        format!("{key} = {value}")
    } else {
        format!("{} = {value}", quoted(&key))
    }
}

/// TOML reads the escapes that JSON writes.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Turns a path that starts in `.template/` into one that starts in `crates/<name>/`.
fn seen_from_a_crate(path: &str, folder: &Path) -> Result<String> {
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

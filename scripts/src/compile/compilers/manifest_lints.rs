//! Reads a package's `[lints.rust]`, which `cargo metadata` does not give.

use crate::model::text;
use anyhow::{Context, Result};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::path::Path;
use toml::de::{DeTable, DeValue};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lint {
    /// As in an attribute, such as `dead_code`.
    pub name: String,
    /// `allow`, `warn`, `deny` or `forbid`.
    pub level: String,
}

/// The lints of the package in this folder, in cargo's order. A later one overrides an earlier one.
pub fn of(folder: &Path) -> Result<Vec<Lint>> {
    let text = text::read(&folder.join("Cargo.toml"))?;
    let manifest = parse(&text)?;
    if at(&manifest, &["lints", "workspace"]).and_then(DeValue::as_bool) != Some(true) {
        return Ok(sorted(at(&manifest, &["lints", "rust"])));
    }
    let named_root = at(&manifest, &["package", "workspace"]).and_then(DeValue::as_str);
    for root in folder.join(named_root.unwrap_or_default()).ancestors() {
        let text = text::read(&root.join("Cargo.toml")).unwrap_or_default();
        if let Some(lints) = at(&parse(&text)?, &["workspace", "lints"]) {
            return Ok(sorted(at(lints, &["rust"])));
        }
    }
    Ok(Vec::new())
}

fn parse(text: &str) -> Result<DeValue<'_>> {
    let table = DeTable::parse(text).context("cannot read a manifest")?;
    Ok(DeValue::Table(table.into_inner()))
}

fn at<'a>(table: &'a DeValue, keys: &[&str]) -> Option<&'a DeValue<'a>> {
    let step = |value: &'a DeValue, key: &&str| Some(value.get(*key)?.get_ref());
    keys.iter().try_fold(table, step)
}

fn sorted(table: Option<&DeValue>) -> Vec<Lint> {
    let mut lints = Vec::new();
    for (name, setting) in table.and_then(DeValue::as_table).into_iter().flatten() {
        let setting = setting.get_ref();
        let level = at(setting, &["level"]).unwrap_or(setting).as_str();
        let priority = at(setting, &["priority"]).and_then(DeValue::as_integer);
        let priority = priority.and_then(|it| i8::from_str_radix(it.as_str(), it.radix()).ok());
        let lint = Lint {
            name: name.get_ref().replace('-', "_"),
            level: level.unwrap_or("warn").into(),
        };
        lints.push((priority.unwrap_or(0), lint));
    }
    // Among lints of one priority, cargo goes from z to a.
    lints.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.name.cmp(&a.1.name)));
    lints.into_iter().map(|(_, lint)| lint).collect_vec()
}

#[test]
fn lints_are_inherited_and_come_in_the_order_of_their_priorities() {
    let root = tempfile::TempDir::new().unwrap();
    let write = |folder: &str, manifest: &str| {
        let folder = root.path().join(folder);
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        let lints = of(&folder).unwrap().into_iter();
        lints
            .map(|it| format!("{} {}", it.level, it.name))
            .join(", ")
    };
    let shared = "[workspace.lints.rust]\nunused-mut = 'deny'\n\
        dead_code = { level = 'allow', priority = -1 }";
    assert_eq!(write("", shared), "");
    assert_eq!(
        write("libs/a", "lints.workspace = true"),
        "allow dead_code, deny unused_mut"
    );
    let own = "[lints]\nrust.unused = 'allow'\nclippy.all = 'deny'";
    assert_eq!(write("libs/b", own), "allow unused");
}

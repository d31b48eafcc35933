//! `new`: starts a problem from the files in `template/`.

use crate::{report, site::Site, workspace::Workspace};
use anyhow::{Context, Result, ensure};
use std::fs;

const FILES: &[(&str, &str)] = &[
    ("src/main.rs", include_str!("../../template/main.rs")),
    ("README.md", include_str!("../../template/page.txt")),
    (
        "tests/oracle/mod.rs",
        include_str!("../../template/oracle.rs"),
    ),
    (
        "tests/solution.rs",
        include_str!("../../template/solution.rs"),
    ),
    (
        "examples/@NAME@-oracle.rs",
        include_str!("../../template/largest.rs"),
    ),
    ("Cargo.toml", include_str!("../../template/manifest.toml")),
];

pub fn new(workspace: &Workspace, name: &str) -> Result<()> {
    let word = |word: &str| {
        !word.is_empty() && word.bytes().all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9'))
    };
    let (judge, title) = (name.split_once('-').filter(|_| name.split('-').all(word)))
        .context("a name is <judge>-<name>, in lowercase letters, digits and hyphens")?;
    let site: Site =
        serde_json::from_value(judge.into()).context("the name must start with a judge")?;
    let folder = workspace.root.join("crates").join(name);
    ensure!(!folder.exists(), "crates/{name} already exists");

    let fill = |template: &str| {
        let text = template.replace("@NAME@", name).replace("@TITLE@", title);
        text.replace("@JUDGE@", judge)
            .replace("@CONTEST@", site.name())
    };
    fs::create_dir(&folder)?;
    for (path, template) in FILES {
        let path = folder.join(fill(path));
        fs::create_dir_all(path.parent().unwrap_or(&folder))?;
        fs::write(path, fill(template))?;
    }
    fs::create_dir_all(workspace.root.join("samples").join(name))?;
    report::say(&format!(
        "Made crates/{name}/ and samples/{name}/.\n\
         `just test {name}` fails until it is solved: see \"Adding a problem\" in scripts/README.md."
    ));
    Ok(())
}

//! Makes the Rust attempts under `practice/` a crate, so that rust-analyzer sees them.

use crate::compile::workspace::Workspace;
use crate::model::{files, problem::Problem, text};
use crate::show::terminal;
use anyhow::Result;

const MANIFEST: &str = include_str!("../../template/starters/manifest.toml");
/// Other editors look for the manifest nearest to a file. VS Code looks only at the top.
const VS_CODE: &str = r#""rust-analyzer.linkedProjects": ["Cargo.toml", "practice/Cargo.toml"]"#;

pub fn add_attempt(workspace: &Workspace, problem: &Problem) -> Result<()> {
    let manifest = workspace.root.join("practice/Cargo.toml");
    // Cargo allows nothing in a crate's name that TOML would have to escape.
    let path = format!("path = \"{}.rs\"", problem.name);
    let target = format!("\n[[bin]]\nname = \"{}\"\n{path}\n", problem.name);
    if manifest.exists() {
        if !text::read(&manifest)?.contains(&path) {
            files::append(&manifest, &target)?;
        }
        return Ok(());
    }
    files::create(&manifest, &format!("{MANIFEST}{target}"))?;
    let settings = workspace.root.join(".vscode/settings.json");
    if !settings.exists() {
        files::create(&settings, &format!("{{\n  {VS_CODE}\n}}\n"))?;
    } else if !text::read(&settings)?.contains("practice/Cargo.toml") {
        let settings = terminal::path(&settings);
        terminal::say(&format!("For VS Code, add this to {settings}: {VS_CODE}"));
    }
    Ok(())
}

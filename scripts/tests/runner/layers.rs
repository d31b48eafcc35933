//! The layers of the runner.

use crate::sandbox::repository;
use std::{fs, path::Path};

/// From top to bottom.
const LAYERS: [&str; 6] = ["commands", "show", "judging", "run", "compile", "model"];

fn code_in(folder: &Path) -> String {
    let mut code = String::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            code += &code_in(&path);
        } else {
            code += &fs::read_to_string(path).unwrap();
        }
    }
    code
}

fn code_of(layer: &str) -> String {
    code_in(&repository().join("scripts/src").join(layer))
}

#[test]
fn the_runner_uses_only_the_layers_below() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        let code = code_of(layer);
        for above in &LAYERS[..depth] {
            for start in ["crate::", "crate::{", " "] {
                let path = format!("{start}{above}::");
                assert!(!code.contains(&path), "{layer} has `{path}`");
            }
        }
    }
}

#[test]
fn show_only_makes_words() {
    let code = code_of("show");
    for sign in ["Display for", "pipeline::judge", "Command::new", "fs::"] {
        assert!(!code.contains(sign), "show has `{sign}`");
    }
}

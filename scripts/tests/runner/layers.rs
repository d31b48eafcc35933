//! The layers of the runner.

use crate::sandbox::repository;
use std::{fs, path::Path};

/// From top to bottom.
const LAYERS: [&str; 6] = ["commands", "show", "judging", "run", "compile", "model"];

/// The parts of `compile`, from top to bottom.
const PARTS_OF_COMPILE: [&str; 5] = ["program", "bundle", "compilers", "workspace", "cache"];

/// From the last to the first.
const STEPS_OF_THE_BUNDLER: [&str; 4] = ["write", "reach", "modules", "syntax"];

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
fn a_part_of_compile_uses_only_the_parts_below() {
    for (depth, part) in PARTS_OF_COMPILE.iter().enumerate() {
        let code = code_of(&format!("compile/{part}"));
        for above in &PARTS_OF_COMPILE[..depth] {
            for start in ["compile::", "super::", "{", " "] {
                let path = format!("{start}{above}::");
                assert!(!code.contains(&path), "{part} has `{path}`");
            }
        }
    }
}

#[test]
fn a_step_of_the_bundler_uses_only_the_steps_before_it_and_runs_no_tool() {
    for (depth, step) in STEPS_OF_THE_BUNDLER.iter().enumerate() {
        let code = code_in(&repository().join("scripts/bundler/src").join(step));
        assert!(!code.contains("Command"), "{step} runs a tool");
        for later in &STEPS_OF_THE_BUNDLER[..depth] {
            let path = format!("crate::{later}");
            assert!(!code.contains(&path), "{step} has `{path}`");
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

#[test]
fn the_files_of_a_folder_import_each_other_one_way() {
    let steps = STEPS_OF_THE_BUNDLER.map(|step| format!("bundler/src/{step}"));
    let of_the_runner = ["src/compile/bundle", "src/run/process", "src/show"].map(String::from);
    for folder in steps.into_iter().chain(of_the_runner) {
        let entries = fs::read_dir(repository().join("scripts").join(folder)).unwrap();
        // Each file's name, and the text of its imports from its neighbours.
        let mut files = Vec::new();
        for path in entries.map(|entry| entry.unwrap().path()) {
            let code = fs::read_to_string(&path).unwrap_or_default();
            let imports = code.split("\nuse super::").skip(1);
            let imports: Vec<&str> = imports.flat_map(|it| it.split(';').next()).collect();
            files.push((path.file_stem().unwrap().to_owned(), imports.join(" ")));
        }
        let is_imported = |name: &std::ffi::OsStr, files: &[(_, String)]| {
            let is_apart = |c: char| !c.is_alphanumeric() && c != '_';
            let mut words = files.iter().flat_map(|(_, text)| text.split(is_apart));
            words.any(|word| name == word)
        };
        while let Some(top) = files.iter().position(|it| !is_imported(&it.0, &files)) {
            files.remove(top);
        }
        assert!(files.is_empty(), "a circle is among {files:#?}");
    }
}

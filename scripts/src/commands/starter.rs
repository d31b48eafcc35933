//! The text with which `practice` starts an attempt.

use crate::model::{language::Language, problem::Problem};
use itertools::Itertools;

/// The starter code that reads the input, for a problem whose manifest gives none.
const ANY_RUST: &str =
    "let lines: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();";
const ANY_PYTHON: &str = "import sys\n\nlines = sys.stdin.read().splitlines()";

pub fn text(Problem { facts, .. }: &Problem, language: Language) -> String {
    match language {
        Language::Rust => rust_starter(facts.starter.as_deref().unwrap_or(ANY_RUST)),
        Language::Python => {
            let reading = facts.python_starter.as_deref().unwrap_or(ANY_PYTHON);
            format!("{}\n\n# Your turn: print the answer.\n", reading.trim())
        }
        Language::C => include_str!("../../template/starters/starter.c").into(),
        Language::Cpp => include_str!("../../template/starters/starter.cpp").into(),
        Language::JavaScript => include_str!("../../template/starters/starter.js").into(),
        Language::Php => include_str!("../../template/starters/starter.php").into(),
    }
}

fn rust_starter(reading: &str) -> String {
    let mut text = "#![allow(unused)]\n\n".to_owned();
    if reading.contains("input!") {
        text += "use proconio::{input, marker::*};\n\n";
    }
    let mut lines = reading.trim().lines().map(|line| format!("    {line}"));
    let reading = lines.join("\n");
    text + &format!("fn main() {{\n{reading}\n\n    // Your turn: print the answer.\n}}\n")
}

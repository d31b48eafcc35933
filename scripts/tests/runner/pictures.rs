//! The pictures of the real problems.

use crate::course::{course, judge};
use crate::sandbox::{Said, Sandbox, repository};
use console::strip_ansi_codes;
use std::fs;

fn explain(arguments: &[&str]) -> Said {
    judge(&[&["explain"], arguments].concat())
}

#[test]
fn each_page_shows_its_picture() {
    for (name, sample) in [
        ("prologin-echec-et-mat", "example-one-queen"),
        ("prologin-echec-et-mat", "example-two-queens"),
        ("battledev-tetris", "example-well"),
        ("battledev-orbits", "example-eight-letters"),
        ("codingame-ghost-legs", "example-four-lanes"),
        ("battledev-shield", "example"),
        ("battledev-mining", "example"),
        ("prologin-reverse-alchemying", "example"),
        ("prologin-xor", "example"),
        ("prologin-gravity", "example"),
    ] {
        let picture = explain(&[name, sample]).succeeded().stdout;
        let page =
            fs::read_to_string(repository().join(format!("crates/{name}/README.md"))).unwrap();
        assert!(
            page.contains(&format!("```text\n{picture}```")),
            "{name}:\n{picture}"
        );
    }
    explain(&["orbits"]).succeeded().with("Each half must hold");
    explain(&["fuel"])
        .succeeded()
        .with("crates/battledev-fuel/README.md");
    explain(&["tetris", "Cargo.toml"])
        .failed()
        .with("row 1 has a character other than");
}

/// The picture of Tetris also fits a terminal of 24 lines, with the command and the next prompt.
#[test]
fn each_picture_draws_every_sample_in_80_columns() {
    let sandbox = Sandbox::empty();
    for name in course() {
        let folder = repository().join("crates").join(&name);
        if !folder.join("picture.rs").exists() {
            continue;
        }
        // `explain` builds the picture. To run that program directly is much quicker.
        let mut drawings = vec![explain(&[&name]).succeeded().stdout];
        let manifest = format!("--manifest-path={}", folder.join("Cargo.toml").display());
        let picture = sandbox.built(&[&manifest, "--example", &format!("{name}-picture")]);
        for file in fs::read_dir(repository().join("samples").join(&name)).unwrap() {
            let file = file.unwrap().path();
            if file.extension() == Some("in".as_ref()) {
                let input = fs::File::open(file).unwrap();
                let said = Said::by(sandbox.program(&picture).stdin(input));
                drawings.push(strip_ansi_codes(&said.succeeded().stdout).into());
            }
        }
        assert!(drawings.len() > 1, "{name}");
        for drawing in drawings {
            let is_wide = drawing.lines().any(|line| line.chars().count() > 80);
            let is_tall = name == "battledev-tetris" && drawing.lines().count() > 22;
            assert!(!is_wide && !is_tall, "{name}:\n{drawing}");
        }
    }
}

#[test]
fn a_failed_attempt_is_offered_a_hint_and_not_the_picture() {
    let sandbox = Sandbox::empty();
    sandbox.write("mine.rs", "fn main() { println!(\"36\") }");
    let file = sandbox.root.join("mine.rs");
    let said = judge(&["try", "echec", file.to_str().unwrap(), "--count=0"]).failed();
    said.with("hint echec-et-mat").without("explain");
}

#[test]
fn the_tetris_picture_says_why_the_nearest_miss_fails() {
    for (sample, reason) in [
        ("falls-past-four-ready-rows", "falls to row 20"),
        ("gap-under-a-block", "the block in row 16 stops the bar"),
        ("stack-too-high", "only 3 of the bar's 4 cells fit"),
        ("only-three-rows", "completes 3 of its 4 rows"),
    ] {
        explain(&["tetris", &format!("samples/battledev-tetris/{sample}.in")]).with(reason);
    }
}

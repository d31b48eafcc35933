//! The pages say what is so.

use crate::sandbox::{RUNNER, Said, Sandbox, repository};
use std::{collections::BTreeSet, fs};

fn listed_in_table(readme: &str) -> Vec<&str> {
    let table = readme.split("<!-- ").nth(1).unwrap();
    let links = table.split("](crates/").skip(1);
    let mut names: Vec<&str> = links.map(|link| link.split('/').next().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn the_table_lists_exactly_the_crates() {
    let readme = fs::read_to_string(repository().join("README.md")).unwrap();
    let folders =
        fs::read_dir(repository().join("crates")).unwrap().flatten().filter(|e| e.path().is_dir());
    let crates: BTreeSet<String> =
        folders.map(|entry| entry.file_name().display().to_string()).collect();
    assert_eq!(listed_in_table(&readme), Vec::from_iter(&crates), "run `just bench --write`");
}

/// Runs each `sh` block of the walk, and puts each `rust` block in place of the next `todo!`
/// of the file that its first line names.
#[test]
fn the_walk_adds_a_problem() {
    let sandbox = Sandbox::copy_of("battledev-fuel");
    let page = fs::read_to_string(repository().join("scripts/README.md")).unwrap();
    let walk = page.split("\n## ").find(|part| part.starts_with("Adding a problem")).unwrap();
    for block in walk.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("sh", script) => {
                let script = format!("just() {{ \"$0\" --root . \"$@\"; }}\n{script}");
                Said::by(sandbox.program("sh").args(["-ec", &script, RUNNER])).succeeded();
            }
            (_, code) => {
                sandbox.run("test double").failed();
                let (comment, code) = code.split_once('\n').unwrap();
                let path = comment.trim_start_matches("// ").split(',').next().unwrap();
                let text = sandbox.read(path);
                sandbox.edit(path, text.lines().find(|line| line.contains("todo!")).unwrap(), code);
            }
        }
    }
    assert_eq!(listed_in_table(&sandbox.read("README.md")), ["battledev-fuel", "prologin-double"]);

    let main = "crates/prologin-double/src/main.rs";
    let solved = sandbox.read(main);
    sandbox.run("new prologin-double").failed().with("already exists");
    assert_eq!(sandbox.read(main), solved);
    sandbox.run("new atcoder-double").failed().with("must start with a judge");
    sandbox.run("new prologin-../up").failed().with("<judge>-<name>");

    sandbox.edit("crates/battledev-fuel/Cargo.toml", "memory-kb = 100", "memory-kb = 1");
    sandbox.run("bench fuel").failed().with("MLE ");
}

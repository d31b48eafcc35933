//! Which problems a command works on.

use crate::sandbox::{Sandbox, wait_until};

const RIGHT: &str = r#"fn main() { println!("ok") }"#;

fn contest() -> Sandbox {
    let sandbox = Sandbox::empty();
    for name in [
        "prologin-abc300-a",
        "prologin-abc300-b",
        "prologin-abc301-c",
    ] {
        sandbox.plant(name, RIGHT);
    }
    sandbox
}

#[test]
fn a_word_picks_one_problem_or_all_that_match() {
    let sandbox = contest();
    sandbox.edit(
        "crates/prologin-abc301-c/Cargo.toml",
        "Planted",
        "Été indien",
    );
    for (word, name) in [
        ("a", "abc300-a"),
        ("été", "abc301-c"),
        ("'Ete Indien'", "abc301-c"),
    ] {
        let said = sandbox.run(&format!("test {word}")).succeeded();
        said.with(name).with("\n1 passed");
    }
    let said = sandbox.run("test abc300").succeeded().without("abc301");
    said.with("AC   prologin-abc300-a")
        .with("AC   prologin-abc300-b");
    for command in [
        "copy abc300",
        "test abc300 --case one",
        "test abc300 --watch",
    ] {
        sandbox.run(command).failed().with("could be any of");
    }
}

#[test]
fn a_stray_crate_is_reported_and_stops_nothing() {
    let sandbox = contest();
    sandbox.write(
        "crates/notes/Cargo.toml",
        "[package]\nname = 'notes'\nedition = '2021'",
    );
    sandbox.write("crates/notes/src/lib.rs", "");
    let said = sandbox.run("list").succeeded().with("notes is left out");
    said.with("prologin-abc301-c");
    let said = sandbox.run("test").failed().with("FAIL notes");
    said.with("no [package.metadata.problem]")
        .with("3 passed, 1 failed");
    sandbox.run("test a").succeeded().without("notes");
}

#[test]
fn a_watched_crate_is_judged_at_each_save() {
    let sandbox = contest();
    let _runner = sandbox.start("test a --watch");
    wait_until(|| sandbox.read("log").contains("Watching"));
    sandbox.edit("crates/prologin-abc300-a/src/main.rs", "ok", "ko");
    wait_until(|| sandbox.read("log").contains("+ ko"));
    sandbox.write("samples/prologin-abc300-a/one.out", "ko\n");
    wait_until(|| sandbox.read("log").matches("AC   one").count() == 2);
}

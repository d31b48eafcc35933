//! No verdict comes from an old build, and no oracle hangs a run.

use crate::sandbox::{Sandbox, never_seen, sum_with, wait_until};
use std::fs;

/// Changes a file, and leaves its time as it was.
fn edit_unseen(sandbox: &Sandbox, path: &str, old: &str, new: &str) {
    let file = sandbox.root.join(path);
    let modified = fs::metadata(&file).unwrap().modified().unwrap();
    sandbox.edit(path, old, new);
    fs::File::open(file)
        .unwrap()
        .set_modified(modified)
        .unwrap();
}

#[test]
fn an_edit_is_never_judged_by_a_stale_binary() {
    let sandbox = Sandbox::planted("codingame", r#"println!("ok");"#);
    let commands = ["test planted", "test planted --cargo"];
    for command in commands {
        sandbox.run(command).succeeded();
    }
    edit_unseen(&sandbox, "crates/codingame-planted/src/main.rs", "ok", "ko");
    for command in commands {
        sandbox.run(command).failed().with("+ ko");
    }
}

#[test]
fn a_change_in_a_file_that_a_program_brings_in_counts() {
    let sandbox = Sandbox::planted("codingame", "");
    let path = |file| format!("\"{}\"", sandbox.root.join(file).display());
    let rust = format!(
        "#[path = {}] mod word; fn main() {{ word::say() }}",
        path("word.rs")
    );
    let c = format!(
        "#include <stdio.h>\n#include {}\nint main(void) {{ puts(WORD); }}",
        path("word.h")
    );
    for (file, source, other, text) in [
        (
            "mine.rs",
            rust,
            "word.rs",
            r#"pub fn say() { println!("ok") }"#,
        ),
        ("mine.c", c, "word.h", r#"#define WORD "ok""#),
    ] {
        sandbox.write(file, never_seen() + &source);
        sandbox.write(other, text);
        sandbox.run(&format!("try planted {file}")).succeeded();
        edit_unseen(&sandbox, other, "ok", "ko");
        sandbox
            .run(&format!("try planted {file}"))
            .failed()
            .with("+ ko");
    }
    sandbox.edit("word.rs", "ko", "ok");
    sandbox
        .run("copy planted mine.rs")
        .failed()
        .with("nothing was copied, because a judge gets one file");
}

#[test]
fn an_older_oracle_moved_into_place_is_built() {
    let sandbox = Sandbox::sum("codingame");
    let oracle = sandbox.own("oracle.rs");
    sandbox.write("older.rs", sandbox.read(&oracle).replace("5000000000", "5"));
    sandbox.run("test sum").succeeded();
    fs::rename(sandbox.root.join("older.rs"), sandbox.root.join(oracle)).unwrap();
    sandbox.run("test sum").failed().with("WA   largest/heavy");
}

#[test]
fn an_oracle_that_loops_is_stopped_and_named() {
    let sandbox = Sandbox::sum("codingame");
    let chatter = r#"println!("a brute force may print what it likes");"#;
    let forever = "while input.len() > 9 { std::thread::park() }";
    sandbox.edit(&sandbox.own("oracle.rs"), chatter, forever);
    sandbox
        .run("test sum")
        .failed()
        .with("the oracle failed: the brute force, on \"")
        .with("does it loop?");
}

#[test]
fn practice_survives_cargo_clean() {
    let mut sandbox = Sandbox::sum("codingame");
    sandbox.target = sandbox.root.join("target");
    let file = format!("practice/{}.rs", sandbox.name);
    let _runner = sandbox.start("practice sum");
    wait_until(|| sandbox.read("log").contains("Watching"));
    fs::remove_dir_all(&sandbox.target).unwrap();
    sandbox.write(&file, sum_with(""));
    wait_until(|| sandbox.read("log").matches("Watching").count() == 2);
    assert!(
        sandbox.read("log").contains("Solved"),
        "{}",
        sandbox.read("log")
    );
}

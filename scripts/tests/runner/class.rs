//! Which files of a class's folder `compare` judges.

use crate::sandbox::Sandbox;

const RIGHT: &str = r#"fn main() { println!("ok") }"#;
const WRONG: &str = r#"fn main() { println!("no") }"#;

fn class_of(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.plant("codeforces-two-words", RIGHT);
    for (file, text) in files {
        sandbox.write(&format!("class/{file}"), text);
    }
    sandbox
}

#[test]
fn a_program_is_chosen_by_its_language_and_then_by_its_name() {
    let with_a_module = "mod answer;\nfn main() { answer::print() }";
    let module = r#"pub fn print() { println!("ok") }"#;
    let sandbox = class_of(&[
        ("a/main.rs", RIGHT),
        ("a/two-words.png", ""),
        ("b/TwoWords.rs", RIGHT),
        ("b/test_two_words.rs", WRONG),
        ("c/my two_words/main.rs", RIGHT),
        ("c/another.rs", WRONG),
        ("d/src/main.rs", with_a_module),
        ("d/src/answer.rs", module),
    ]);
    let said = sandbox.run("compare words class").succeeded();
    let said = said.with("4 passed, 0 failed");
    assert!(said.stderr.contains("test_two_words.rs") && said.stderr.contains("another.rs"));
}

#[test]
fn what_a_tool_leaves_behind_is_no_student_but_an_empty_hand_fails() {
    let sandbox = class_of(&[
        ("a.rs", RIGHT),
        ("a.exe", ""),
        ("b/main.rs", RIGHT),
        ("b/__MACOSX/main.rs", WRONG),
        ("Thumbs.db", ""),
        ("Desktop.ini", ""),
        ("__MACOSX/._a.rs", ""),
        ("__pycache__/a.pyc", ""),
    ]);
    let said = sandbox.run("compare words class").succeeded();
    said.with("2 passed, 0 failed");
    for file in ["a/Main.java", "c.exe", "d/__pycache__/main.pyc"] {
        sandbox.write(&format!("class/{file}"), "");
    }
    let said = sandbox.run("compare words class").failed();
    said.with("2 passed, 3 failed");
}

#[test]
fn a_main_file_wins_over_what_a_tool_or_a_test_adds() {
    let sandbox = class_of(&[
        ("a/main.rs", RIGHT),
        ("a/build/deep/probe.rs", WRONG),
        ("b/src/main.rs", RIGHT),
        ("b/test_two_words.rs", WRONG),
        ("c/two-words/main.rs", RIGHT),
        ("c/two-words/scratch.rs", WRONG),
        ("c/main.rs", WRONG),
        ("d/two_words.rs", RIGHT),
        ("d/main.rs", WRONG),
    ]);
    let said = sandbox.run("compare words class").succeeded();
    said.with("4 passed, 0 failed");
}

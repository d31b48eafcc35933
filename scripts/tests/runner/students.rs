//! What a student is told about an attempt at one of the repository's own problems.

use crate::sandbox::{Said, Sandbox};
use crate::tools::lacks;

fn course_problem(judge: &str) -> Sandbox {
    let sandbox = Sandbox::own_problem(judge, "7\n", "22 YES\n");
    sandbox.state(&sandbox.name, "study = 1\nstated-time-ms = 300");
    sandbox.write(
        &sandbox.own("README.md"),
        "<summary>Hint 1</summary>Add.</details>",
    );
    sandbox
}

#[test]
fn a_near_miss_says_what_differs_and_points_to_a_hint() {
    if lacks("python3") {
        return;
    }
    let sandbox = course_problem("other");
    for (answer, words) in [
        ("22.0 YES", "`22.0` is not `22`."),
        ("22 Yes", "`Yes` is not `YES`."),
    ] {
        let said = sandbox
            .try_own("mine.py", &format!("print('{answer}')"))
            .failed();
        said.with(words)
            .without("Cargo.toml")
            .with("For a hint: just hint own");
    }
    sandbox.run("test own").failed().without("hint");
}

#[test]
fn a_timeout_on_a_tiny_sample_suggests_an_endless_loop_only_in_the_course() {
    if lacks("python3") {
        return;
    }
    let sandbox = course_problem("other");
    sandbox.edit(&sandbox.own("Cargo.toml"), "= 300", "= 50");
    let said = sandbox.try_own("mine.py", "while True: pass").failed();
    said.with("TLE  one")
        .with("The input has 1 line and 2 bytes.")
        .with("an endless loop is likely");
    sandbox.edit(&sandbox.own("Cargo.toml"), "study = 1", "");
    sandbox
        .run("try own mine.py")
        .with("TLE  one")
        .without("endless");
}

#[test]
fn practice_keeps_the_language_of_the_last_attempt() {
    let sandbox = course_problem("other");
    sandbox.plant("other-next", "");
    sandbox.run("practice own --lang php --once");
    sandbox
        .run("practice next --once")
        .with("Made practice/other-next.php");
}

#[test]
fn a_command_is_spelled_as_the_runner_was_started() {
    let sandbox = course_problem("other");
    for (arguments, words) in [
        (&["list"][..], "cargo judge practice own"),
        (&["test", "own"], "Again: cargo judge test own --case one"),
        (&["practice", "own", "--once"], "cargo judge statement own"),
    ] {
        let said = Said::by(sandbox.command(arguments).env_remove("JUDGE_STARTED_BY"));
        said.with(words).without("just ");
    }
}

#[test]
fn a_bundle_in_rust_says_that_isograd_takes_none() {
    let said = course_problem("battledev").run("bundle own").succeeded();
    assert!(said.stdout.starts_with("fn main") && said.stderr.contains("takes no Rust"));
    said.with("--node").with("just copy own");
    course_problem("other")
        .run("bundle own")
        .succeeded()
        .without("--node");
}

#[test]
fn a_debug_run_shows_standard_error_on_a_sample_that_passes() {
    let sandbox = course_problem("other");
    let source = r#"fn main() { eprintln!("my note"); println!("22 YES"); }"#;
    sandbox
        .try_own("mine.rs", source)
        .succeeded()
        .without("my note");
    sandbox
        .run("try own mine.rs --debug")
        .succeeded()
        .with("standard error:\n       my note");
}

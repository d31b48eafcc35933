//! `cargo test` on a problem asks the runner.

use crate::fixture::IGNORES_A_PLUS;
use crate::sandbox::{Said, Sandbox, sum_with};

fn cargo_test(sandbox: &Sandbox, solution: &str) -> Said {
    sandbox.write(&sandbox.own("src/main.rs"), solution);
    let mut cargo = sandbox.program(env!("CARGO"));
    Said::by(cargo.args(["test", "--package", &sandbox.name]))
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_wrong_solution_fails_under_a_checker_file_too() {
    let sandbox = Sandbox::sum("codingame");
    sandbox.write(&sandbox.own("checker.rs"), IGNORES_A_PLUS);
    // Only the checker accepts the plus sign, so it is asked about each sample too.
    let wrong = sum_with("print!(\"+\"); if numbers.len() == 5 { sum += 1 }");
    cargo_test(&sandbox, &wrong)
        .failed()
        .with("the_solution_agrees_and_refuses ... FAILED")
        .with("WA   random")
        .with("not the sum");
    assert!(!sandbox.has(".saved"));

    let on_a_pipe = "if !std::path::Path::new(\"/dev/stdin\").is_file() { print!(\"+\") }";
    let said = cargo_test(&sandbox, &sum_with(on_a_pipe)).failed();
    said.with("differently from a file and from a pipe");
}

#[test]
fn each_layout_of_an_input_is_tried() {
    let sandbox = Sandbox::sum("codingame");
    let refusing = |test: &str| {
        format!(
            "fn main() {{
                let text = std::io::read_to_string(std::io::stdin()).unwrap();
                let numbers: Vec<u64> = text.split_whitespace().flat_map(str::parse).collect();
                assert!(numbers.len() as u64 == numbers[0] + 1, \"too many numbers\");
                assert!(!text.{test});
                println!(\"{{}}\", numbers[1..].iter().sum::<u64>());
            }}"
        )
    };
    for (test, layout) in [
        ("ends_with(char::is_numeric)", "no final newline"),
        ("contains('\\r')", "CRLF line ends"),
        ("contains(\"  \")", "spaces at the ends of lines"),
        ("starts_with('\\n')", "blank lines"),
    ] {
        let said = cargo_test(&sandbox, &refusing(test)).failed();
        said.with(&format!("shrunk, with {layout}"));
    }
}

#[test]
fn the_debug_build_catches_an_overflow_and_needs_no_sample() {
    let sandbox = Sandbox::sum("codingame");
    std::fs::remove_dir_all(sandbox.root.join("samples")).unwrap();
    cargo_test(&sandbox, &sum_with("")).succeeded();
    let said = cargo_test(&sandbox, &sum_with("sum -= 900; sum += 900;"));
    said.failed().with("attempt to subtract with overflow");
}

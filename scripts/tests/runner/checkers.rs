//! A problem's `checker.<ext>`, for problems with several right answers.

use crate::sandbox::{Said, Sandbox, sum_with};

/// Accepts any answer that starts with the expected answer's first letter.
const PYTHON: &str = "import sys
given, answer, expected = (open(path).read() for path in sys.argv[1:])
assert given == '1\\n'
if answer[0] != expected[0]:
    sys.exit('the first letter differs')
";
const C: &str = r#"#include <stdio.h>
#include "codes.h"
int main(int count, char **paths) {
    if (fgetc(fopen(paths[2], "r")) == fgetc(fopen(paths[3], "r"))) return 0;
    fputs("the first letter differs", stderr);
    return MALFORMED;
}"#;
const RUST: &str = r#"fn main() {
    let first = |n| std::fs::read(std::env::args().nth(n).unwrap()).unwrap()[0];
    if first(2) != first(3) { eprintln!("the first letter differs"); std::process::exit(1) }
}"#;

fn checked_by(file: &str, source: &str) -> Sandbox {
    let sandbox = Sandbox::planted("prologin", r#"println!("other");"#);
    sandbox.write(&format!("crates/prologin-planted/{file}"), source);
    sandbox.write("crates/prologin-planted/codes.h", "#define MALFORMED 2\n");
    sandbox
}

fn answer(sandbox: &Sandbox, word: &str) -> Said {
    sandbox.run(&format!("try planted -- echo {word}"))
}

#[test]
fn a_checker_in_any_language_accepts_and_rejects() {
    for (file, source) in [
        ("checker.py", PYTHON),
        ("checker.c", C),
        ("checker.rs", RUST),
    ] {
        let sandbox = checked_by(file, source);
        answer(&sandbox, "other").succeeded();
        let said = answer(&sandbox, "no").failed().with("WA   one");
        said.with("the checker rejects it: the first letter differs")
            .without("can have a checker");
    }
}

#[test]
fn every_command_that_judges_asks_the_checker() {
    let sandbox = Sandbox::sum("codingame");
    sandbox.write(&sandbox.own("src/main.rs"), sum_with("print!(\"+\");"));
    sandbox.write("mine.rs", sum_with("print!(\"00\");"));
    sandbox.write(
        &format!("practice/{}.rs", sandbox.name),
        sandbox.read("mine.rs"),
    );
    sandbox
        .run("test sum")
        .failed()
        .with("this problem can have a checker");
    let same_number = r#"#include <fstream>
        int main(int, char **paths) {
            long answer = -1, expected = -2;
            std::ifstream(paths[2]) >> answer;
            std::ifstream(paths[3]) >> expected;
            return answer != expected;
        }"#;
    sandbox.write(&sandbox.own("checker.cpp"), same_number);
    sandbox.write_script("bin/pbcopy", "cat > clipboard");
    for command in [
        "test sum --all",
        "copy sum mine.rs",
        "try sum mine.rs --count=9",
        "practice sum --once",
        "compare sum mine.rs",
        "stress sum --count=9",
        "bench sum",
    ] {
        sandbox.run_without(&[], command).succeeded();
    }
}

#[test]
fn a_checker_that_is_at_fault_never_gives_a_wrong_answer() {
    let on_no = "import sys\nif open(sys.argv[2]).read() == 'no\\n': ";
    for (file, source, words) in [
        ("checker.py", format!("{on_no}1 / 0"), "ZeroDivisionError"),
        (
            "checker.py",
            format!("{on_no}sys.exit(3)"),
            "exit status: 3",
        ),
        (
            "checker.py",
            "exit('never')".into(),
            "rejects the expected answer of one: never",
        ),
        ("checker.js", "null.length".into(), "TypeError"),
        (
            "checker.rs",
            "fn main() { panic!(\"oops\") }".into(),
            "oops",
        ),
        ("checker.c", "int main(".into(), "cannot build"),
    ] {
        let said = answer(&checked_by(file, &source), "no").failed();
        said.with("FAIL ").with(words).without("WA ").without("CE ");
    }
    let sandbox = checked_by("checker.py", &format!("{on_no}assert False, 'not that'"));
    answer(&sandbox, "no").failed().with("WA ").with("not that");
    sandbox.write("crates/prologin-planted/checker.c", C);
    answer(&sandbox, "ok").failed().with("several checkers");
}

#[test]
fn a_module_named_checker_does_not_turn_off_the_comparison() {
    let sandbox = Sandbox::sum("codingame");
    sandbox.write(&sandbox.own("src/main.rs"), sum_with("sum += 1;"));
    sandbox.write(&sandbox.own("checker.rs"), "pub fn check() {}");
    sandbox
        .run("test sum --all")
        .failed()
        .with("WA   one")
        .with("FAIL cargo test");
}

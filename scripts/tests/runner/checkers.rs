//! A problem's `checker.<ext>`, for problems with several right answers.

use crate::environment::search_path;
use crate::sandbox::{ECHO, Said, Sandbox, never_seen, sum_with};
use crate::tools::lacks;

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
    sandbox.run(&format!("try planted -- {ECHO} {word}"))
}

#[test]
fn a_checker_in_any_language_accepts_and_rejects() {
    if lacks("python3") || lacks("cc") {
        return;
    }
    for (file, source) in [
        ("checker.py", PYTHON),
        ("checker.c", C),
        ("checker.rs", RUST),
    ] {
        let sandbox = checked_by(file, source);
        answer(&sandbox, "other").succeeded();
        let said = answer(&sandbox, "no").failed().with("WA   one");
        said.with("the checker rejects it: the first letter differs");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn every_command_that_judges_asks_the_checker() {
    if lacks("cc") {
        return;
    }
    let sandbox = Sandbox::sum("other");
    sandbox.write(&sandbox.own("src/main.rs"), sum_with("print!(\"+\");"));
    sandbox.write("mine.rs", sum_with("print!(\"00\");"));
    sandbox.write(
        &format!("practice/{}.rs", sandbox.name),
        sandbox.read("mine.rs"),
    );
    sandbox.run("test sum").failed().with("WA   one");
    let same_number = r#"#include <stdio.h>
        int main(int count, char **paths) {
            long answer = -1, expected = -2;
            fscanf(fopen(paths[2], "r"), "%ld", &answer);
            fscanf(fopen(paths[3], "r"), "%ld", &expected);
            return answer != expected;
        }"#;
    sandbox.write(&sandbox.own("checker.c"), same_number);
    sandbox.write_script("bin/pbcopy", "cat > clipboard");
    for command in [
        "test sum",
        "copy sum mine.rs",
        "try sum mine.rs --count=2",
        "practice sum --once",
        "compare sum mine.rs --count=2",
        "stress sum --count=2",
    ] {
        sandbox.run_without(&[], command).succeeded();
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn a_checker_that_is_at_fault_never_gives_a_wrong_answer() {
    if lacks("python3") || lacks("cc") || lacks("node") {
        return;
    }
    let on_no = "import os, sys\nanswer = open(sys.argv[2]).read()\n\
        if 'o' not in answer: sys.exit(1)\nif answer == 'no\\n': ";
    let exits_with_3 = format!("{on_no}sys.exit(3)");
    let is_killed = format!("{on_no}os.abort()");
    let prints_for_ever = format!("{on_no}any(print('y' * 9999) for _ in iter(int, 1))");
    let rejects = "rejects the expected answer of one";
    #[rustfmt::skip]
    let table = [
        ("checker.py", &*exits_with_3,                    "exit status: 3"),
        ("checker.py", &is_killed,                        "SIGABRT"),
        ("checker.py", &prints_for_ever,                  "it was stopped"),
        ("checker.py", "exit('never')",                   &format!("{rejects}: never")),
        ("checker.js", "null.length",                     "TypeError"),
        ("checker.rs", "fn main() { panic!(\"oops\") }",  "oops"),
    ];
    for (file, source, words) in table {
        let sandbox = checked_by(file, source);
        let said = answer(&sandbox, "no").failed();
        let said = said.with("FAIL ").with(words).without("WA ").without("CE ");
        said.with("input:\n       1\n");
        let saved = ".saved/prologin-planted/helpers/checker-1.in";
        assert_eq!(sandbox.read(saved), "1\n");
    }
    let sandbox = checked_by("checker.c", "int main(");
    let said = answer(&sandbox, "no").failed();
    said.with("FAIL cannot build the checker").without("CE ");
    sandbox.write("crates/prologin-planted/checker.py", PYTHON);
    let said = answer(&sandbox, "ok").failed();
    said.with("several programs are named `checker`");
}

#[test]
fn a_checker_that_crashes_on_the_answer_alone_has_rejected_it() {
    if lacks("python3") || lacks("node") {
        return;
    }
    let python = "import sys\n{'ok\\n': 1}[open(sys.argv[2]).read()]";
    let asserting = "import sys\nassert open(sys.argv[2]).read() == 'ok\\n', 'not that'";
    let node = "require('fs').readFileSync(process.argv[3], 'utf8').match(/ok/)[0]";
    let rust = r#"fn main() {
        let answer = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        answer.find("ok").expect("not that");
    }"#;
    for (file, source, words) in [
        ("checker.py", python, "KeyError"),
        ("checker.py", asserting, "not that"),
        ("checker.js", node, "TypeError"),
        ("checker.rs", rust, "not that"),
    ] {
        let sandbox = checked_by(file, source);
        answer(&sandbox, "ok").succeeded();
        let said = answer(&sandbox, "no").failed();
        said.with("WA   one").with(words).without("FAIL");
    }
}

#[test]
fn a_checker_that_accepts_any_answer_is_an_error() {
    let words = "FAIL the checker accepts an empty answer";
    let sandbox = checked_by("checker.rs", "fn main() {}");
    answer(&sandbox, "no").failed().with(words).without("AC ");
    std::fs::remove_dir_all(sandbox.root.join("samples")).unwrap();
    sandbox.write(
        "gen.rs",
        "fn main() { println!(\"{:?}\", std::env::args()) }",
    );
    sandbox.write("mine.in", "1\n");
    for command in ["stress planted --gen gen.rs", "test planted --case mine.in"] {
        sandbox.run(command).failed().with(words);
    }

    let sandbox = Sandbox::sum_with_its_own_oracle("other");
    let lenient = ".checker(|_, _| Ok(())).largest(";
    sandbox.edit(&sandbox.own("oracle.rs"), ".largest(", lenient);
    sandbox.run("test sum").failed().with(words);
}

#[test]
fn a_file_that_is_named_like_a_checker_is_used_or_is_an_error() {
    for file in ["checker.sh", "Checker.py", "checker", "checker.py.txt"] {
        let said = answer(&checked_by(file, ""), "ok").failed();
        said.with(&format!("FAIL {file} cannot be run as a helper"));
    }
    for file in [
        "checker.py~",
        "checker.py.bak",
        ".checker.py.swp",
        "#checker.py#",
    ] {
        answer(&checked_by(file, ""), "ok").succeeded();
    }
    let sandbox = checked_by("checker.rs", RUST);
    sandbox.write("crates/prologin-planted/checker", "a compiled checker");
    answer(&sandbox, "other").succeeded();
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn a_checker_with_a_header_is_built_once_and_again_when_the_header_changes() {
    if lacks("cc") {
        return;
    }
    let sandbox = checked_by("checker.c", &format!("{}{C}", never_seen()));
    let path = search_path();
    let calls = sandbox.root.join("calls");
    let counting =
        format!("case $* in *checker.c*) echo >> {calls:?}; esac; PATH='{path}' exec cc \"$@\"");
    sandbox.write_script("bin/cc", &counting);
    for _ in 0..2 {
        sandbox
            .run_without(&[], "try planted -- echo no")
            .with("WA ");
    }
    assert_eq!(sandbox.read("calls"), "\n");
    sandbox.write("crates/prologin-planted/codes.h", "#define MALFORMED 3\n");
    sandbox
        .run_without(&[], "try planted -- echo no")
        .with("FAIL ");
}

#[test]
fn with_no_expected_output_the_checker_gets_the_answer_in_its_place() {
    let checker = r#"fn main() {
        let text = |n| std::fs::read_to_string(std::env::args().nth(n).unwrap()).unwrap();
        if text(3) == "three\n" { std::process::exit(3) }
        assert!(text(2) == text(3) && text(2).starts_with('o'), "not that");
    }"#;
    let sandbox = checked_by("checker.rs", checker);
    sandbox.write("mine.in", "5\n");
    let on_mine = |word| sandbox.run(&format!("try planted --case mine.in -- {ECHO} {word}"));
    on_mine("other")
        .succeeded()
        .with("AC?  mine.in")
        .with("The checker accepted");
    sandbox.edit("crates/prologin-planted/src/main.rs", "other", "ok");
    sandbox.write(
        "gen.rs",
        r#"fn main() { println!("{:?}", std::env::args()) }"#,
    );
    let said = sandbox
        .run("stress planted --gen gen.rs --count 2")
        .succeeded();
    said.with("(2 distinct), accepted by the checker");
    on_mine("no").failed().with("WA   mine.in").with("not that");
    on_mine("three").failed().with("WA   mine.in");
}

#[test]
fn a_module_named_checker_does_not_turn_off_the_comparison() {
    let sandbox = Sandbox::sum("other");
    sandbox.write(&sandbox.own("src/main.rs"), sum_with("sum += 1;"));
    sandbox.write(&sandbox.own("checker.rs"), "pub fn check() {}");
    sandbox
        .run("test sum --all")
        .failed()
        .with("WA   one")
        .with("FAIL cargo test");
}

#[test]
fn status_0_accepts_only_with_silence_or_a_word_of_approval_on_each_stream() {
    let checker = r#"fn main() {
        let answer = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        match answer.trim() {
            "ok" => {}
            "right" => { println!("Accepted"); eprintln!("ok, 1 word") }
            "half" => { println!("AC"); eprintln!("a line is missing") }
            _ => println!("Wrong answer"),
        }
    }"#;
    let contract = "start with `ok` and a space";
    let sandbox = checked_by("checker.rs", checker);
    answer(&sandbox, "right").succeeded();
    for (word, quoted) in [("no", "Wrong answer"), ("half", "a line is missing")] {
        let said = answer(&sandbox, word).failed();
        said.with("WA   one").with(quoted).with(contract);
    }
    sandbox.write("samples/prologin-planted/one.out", "half\n");
    let said = answer(&sandbox, "half").failed();
    said.with("FAIL the checker rejects the expected answer")
        .with(contract);
}

#[test]
fn a_checker_must_reject_both_an_empty_answer_and_junk() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::own_problem("other", "6\n", "2 3\n");
    let start = "import sys\nwords = open(sys.argv[2]).read().split()\n";
    for (rest, accepted) in [
        (
            "for word in words: assert 6 % int(word) == 0",
            "an empty answer",
        ),
        (
            "a, b = map(int, words)\nis_right = a * b == 6",
            "a junk answer",
        ),
    ] {
        sandbox.write(&sandbox.own("checker.py"), format!("{start}{rest}"));
        let said = sandbox.try_own("mine.py", "print(2, 3)").failed();
        said.with(&format!("FAIL the checker accepts {accepted}"))
            .with("Its three arguments");
    }
    // Almost any two numbers are right here.
    sandbox.write(
        &sandbox.own("checker.py"),
        format!("{start}assert len(words) == 2 and '6' not in words"),
    );
    sandbox.try_own("mine.py", "print(1, 1)").succeeded();
}

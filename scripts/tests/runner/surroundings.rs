//! What a judge gives to a program: its variables, its headers and the end of its input.

use crate::sandbox::{Said, Sandbox};
use crate::tools::lacks;

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn only_a_helper_and_a_command_get_the_users_variables() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::own_problem("other", "1\n", "mine\n");
    sandbox.write(
        "tell.py",
        "import os\nprint(os.environ.get('WORD', 'none'))",
    );
    let run = |command| sandbox.run_with("WORD", "mine", command);
    run("try own tell.py").failed().with("+ none");
    run("try own -- python3 tell.py").succeeded();
    sandbox.write("right.py", "print('mine')");
    sandbox.write("gen.py", "import sys\nprint(sys.argv[1])");
    run("stress own right.py --gen gen.py --brute tell.py --count 2").succeeded();

    sandbox.write("names.py", "import os\nprint(*sorted(os.environ))");
    let said = run("run own one --with names.py");
    assert!(
        said.stdout.starts_with("LANG PATH RUST_BACKTRACE TMPDIR"),
        "{said:?}"
    );
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn an_interpreter_behind_a_version_managers_script_still_runs() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::own_problem("other", "1\n", "ok\n");
    let real = Said::by(
        sandbox
            .program("python3")
            .args(["-c", "import sys; print(sys.executable)"]),
    );
    sandbox.write_script("shims/python3", r#"exec "${CHOSEN_PYTHON:?}" "$@""#);
    sandbox.write("mine.py", "print('ok')");
    let path = crate::environment::starting_with(
        sandbox.root.join("shims"),
        &crate::environment::search_path(),
    );
    let mut command = sandbox.command(&["try", "own", "mine.py"]);
    Said::by(
        command
            .env("PATH", path)
            .env("CHOSEN_PYTHON", real.stdout.trim()),
    )
    .succeeded();
}

#[test]
fn the_judges_build_lacks_the_users_headers() {
    if lacks("c++") {
        return;
    }
    let sandbox = Sandbox::own_problem("codeforces", "1\n", "ok\n");
    sandbox.write("headers/word.h", "#define WORD \"ok\"\n");
    sandbox.write(
        "mine.cpp",
        "#include <cstdio>\n#include <word.h>\nint main() { puts(WORD); }",
    );
    let headers = sandbox.root.join("headers");
    for variable in ["CPATH", "CPLUS_INCLUDE_PATH"] {
        let run = |command| sandbox.run_with(variable, headers.to_str().unwrap(), command);
        run("try own mine.cpp").failed().with("CE ");
        run("try own mine.cpp --debug").succeeded();
    }
}

#[test]
fn a_change_in_ac_library_is_seen() {
    if lacks("c++") {
        return;
    }
    let sandbox = Sandbox::own_problem("atcoder", "1\n", "ok\n");
    let source = "#include <cstdio>\n#include <atcoder/word>\nint main() { puts(WORD); }";
    sandbox.write(
        ".ac-library/atcoder/word",
        "#include \"atcoder/word.hpp\"\n",
    );
    sandbox.write(".ac-library/atcoder/word.hpp", "#define WORD \"ok\"\n");
    sandbox.try_own("mine.cpp", source).succeeded();
    sandbox.edit(".ac-library/atcoder/word.hpp", "ok", "ko");
    sandbox.try_own("mine.cpp", source).failed().with("WA ");
}

#[test]
fn an_input_gets_its_final_newline_where_the_judge_has_one() {
    if lacks("python3") {
        return;
    }
    let chops = "import sys\nprint(sys.stdin.readline()[:-1])";
    for judge in ["atcoder", "codeforces", "other"] {
        let sandbox = Sandbox::own_problem(judge, "15", "15");
        sandbox.try_own("mine.py", chops).succeeded();
    }
    let sandbox = Sandbox::own_problem("codingame", "15", "15");
    sandbox.try_own("mine.py", chops).failed().with("WA ");
}

#[test]
fn blanks_at_the_end_of_an_expected_output_are_named_with_its_file() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::own_problem("codingame", "1\n", "5 \n\n");
    let said = sandbox.try_own("mine.py", "print(5)").failed().with("WA ");
    said.with("differs from samples/codingame-own/one.out only in blanks");
    sandbox
        .try_own("mine.py", "print(6)")
        .failed()
        .without("blanks")
        .without("checker");
}

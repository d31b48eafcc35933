//! Compilers of C and C++ that lack something. Each is a script around the real compiler.

use crate::environment::mock_of;
use crate::sandbox::{Said, Sandbox};
use crate::tools::lacks;

const OVERFLOWS: &str = "#include <stdio.h>\n\
    int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n + n); }";

pub const REFUSES_CPP_23: &str = "*++23*|*++2b*) exit 1;;";

fn try_with(cases: &str, input: &str, flags: &str) -> Said {
    let sandbox = Sandbox::own_problem("atcoder", input, "2\n");
    sandbox.write_script("mock-cc", &mock_of("cc", cases));
    sandbox.write("mine.c", OVERFLOWS);
    sandbox.run_with("CC", "./mock-cc", &format!("try own mine.c {flags}"))
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn a_flag_that_the_compiler_lacks_is_left_out_and_named() {
    if lacks("cc") {
        return;
    }
    let said = try_with("*-march=native*) exit 1;;", "1\n", "").succeeded();
    said.with("your compiler lacks `-march=native`, so that flag was left out");
    try_with("", "1\n", "").succeeded().without("lacks");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn a_sanitizer_that_does_not_link_gives_way_to_one_that_does() {
    if lacks("cc") {
        return;
    }
    let no_libraries = "*trap-on-error*) ;; *-fsanitize=*) echo cannot find a library; exit 1;;";
    let said = try_with(no_libraries, "2000000000\n", "--debug").failed();
    said.with("RE   one")
        .with("lacks `-fsanitize=address,undefined`")
        .with("trap-on-error");
    try_with(no_libraries, "1\n", "--debug").succeeded();
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn each_compiler_for_windows_gets_its_own_flags() {
    if lacks("cc") {
        return;
    }
    // Each script drops the flag for the stack, which the real linker does not know.
    let builds = r#"for word; do shift; case $word in -Wl,*|-static) ;; *) set -- "$@" "$word";; esac; done"#;
    let msvc = format!(
        "-dumpmachine) echo x86_64-pc-windows-msvc; exit;; *' -lm'*) exit 1;; *) {builds};;"
    );
    try_with(&msvc, "1\n", "").succeeded().without("lacks");
    let mingw = format!(
        "-dumpmachine) echo x86_64-w64-mingw32; exit;; *-static*) {builds};; *mine.c*) exit 1;;"
    );
    try_with(&mingw, "1\n", "").succeeded().without("lacks");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn each_command_names_a_missing_standard_even_if_the_program_does_not_compile() {
    if lacks("c++") {
        return;
    }
    let sandbox = Sandbox::own_problem("atcoder", "1\n", "");
    sandbox.write_script("mock-c++", &mock_of("c++", REFUSES_CPP_23));
    sandbox.write("old.cpp", "int main() {}");
    sandbox.write(
        "new.cpp",
        "int main() { static_assert(__cplusplus > 202002); }",
    );
    let note = "your compiler lacks `-std=gnu++23`, so it got `-std=gnu++20`";
    let run = |command: &str| sandbox.run_with("CXX", "./mock-c++", command);
    for command in [
        "try own new.cpp",
        "run own one --with new.cpp",
        "compare own new.cpp",
    ] {
        run(command).failed().with(note).with("static");
    }
    run("compare own old.cpp").succeeded().with(note);
    let both = run("compare own old.cpp new.cpp").stdout;
    assert_eq!(both.matches(note).count(), 1, "{both}");
}

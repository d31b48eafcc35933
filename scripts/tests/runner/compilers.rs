//! Compilers of C that lack something. Each is a script around the real compiler.

use crate::environment::search_path;
use crate::sandbox::{Said, Sandbox};
use crate::tools::lacks;

const OVERFLOWS: &str = "#include <stdio.h>\n\
    int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n + n); }";

/// `cases` are the cases of a shell's `case` on the compiler's arguments.
fn try_with(cases: &str, input: &str, flags: &str) -> Said {
    let sandbox = Sandbox::own_problem("atcoder", input, "2\n");
    let path = search_path();
    let script = format!("case \"$*\" in {cases} esac; PATH='{path}' exec cc \"$@\"");
    sandbox.write_script("mock-cc", &script);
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

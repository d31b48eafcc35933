//! Each judge's own commands, crates and allowances.

use crate::compilers::REFUSES_CPP_23;
use crate::environment::{mock_of, search_path};
use crate::sandbox::{Said, Sandbox, never_seen};
use crate::tools::lacks;

fn attempt(judge: &str, file: &str, source: &str) -> Said {
    let sandbox = Sandbox::planted(judge, "");
    sandbox.write(file, source);
    sandbox.run(&format!("try planted {file}"))
}

#[test]
fn the_usual_defines_are_set_where_the_judge_sets_them() {
    if lacks("c++") {
        return;
    }
    let cpp = "#include <cstdio>\nint main() {\n#ifdef ONLINE_JUDGE\nputs(\"ok\");\n#endif\n}";
    // It compiles only with the judge's configuration.
    let rust = "#[cfg(all(ONLINE_JUDGE, not(debug_assertions)))] fn main() { println!(\"ok\") }";
    attempt("codeforces", "mine.cpp", cpp).succeeded();
    attempt("atcoder", "mine.cpp", cpp).succeeded();
    attempt("other", "mine.cpp", cpp).succeeded();
    attempt("prologin", "mine.cpp", cpp).failed().with("WA ");
    attempt("codeforces", "mine.rs", rust).succeeded();
    attempt("codingame", "mine.rs", rust).failed().with("CE ");
}

#[test]
fn the_judges_compiler_has_none_of_cargos_variables() {
    let body = r#"let _ = env!("CARGO_MANIFEST_DIR"); println!("ok");"#;
    let said = Sandbox::planted("codeforces", body).run("test planted");
    said.failed().with("CE ").with("CARGO_MANIFEST_DIR");
}

#[test]
fn isograd_has_its_header_and_prologin_its_standard() {
    if lacks("cc") || lacks("c++") {
        return;
    }
    let c = "#include \"libisograd.h\"\nint main(void) { localPrint(\"debug\"); puts(\"ok\"); }";
    attempt("battledev", "mine.c", c).succeeded();
    attempt("codingame", "mine.c", c).failed().with("CE ");
    let cpp = "#include <bit>\n#include <cstdio>\nint main() { puts(std::popcount(1u) ? \"ok\" : \"\"); }";
    attempt("codingame", "mine.cpp", cpp).succeeded();
    attempt("prologin", "mine.cpp", cpp).failed().with("CE ");
}

#[test]
fn python_has_no_exit_on_prologin() {
    if lacks("python3") {
        return;
    }
    let source = "print('ok')\nexit()";
    attempt("codingame", "mine.py", source).succeeded();
    let said = attempt("prologin", "mine.py", source).failed();
    said.with("RE ").with("call `sys.exit()`");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn every_source_file_is_held_to_its_allowance() {
    if lacks("python3") || lacks("cc") {
        return;
    }
    let sandbox = Sandbox::planted("prologin", "");
    sandbox.state(
        "prologin-planted",
        "stated-time-ms = 20\nstated-memory-kb = 1000",
    );
    let slow =
        |seconds| format!("import time\nwhile time.process_time() < {seconds}: pass\nprint('ok')");
    sandbox.write("mine.py", slow(0.1));
    sandbox
        .run("try planted mine.py")
        .succeeded()
        .with("Python may take 300 ms");
    sandbox.write("mine.py", slow(0.31));
    let said = sandbox.run("try planted mine.py").failed();
    said.with("TLE ")
        .with("says 20 ms, and the judge allows 300 ms");
    for (command, limit) in [
        ("mine.py --timeout 20", "the judge's limit (300 ms"),
        ("-- python3 mine.py", "the statement's limit (20 ms"),
    ] {
        let said = sandbox.run(&format!("try planted {command}")).succeeded();
        said.with(&format!("note one passes, but it is over {limit}"));
    }

    sandbox.edit(
        "crates/prologin-planted/Cargo.toml",
        "stated-time-ms = 20",
        "stated-time-ms = 4000",
    );
    let large = "#include <stdio.h>\nvolatile char table[20 << 20];
        int main(void) { for (int i = 0; i < 20 << 20; i += 999) table[i] = 1; puts(\"ok\"); }";
    sandbox.write("mine.c", large);
    let said = sandbox.run("try planted mine.c").failed();
    said.with("MLE ").with("the judge allows 14,288 KB");
    sandbox.write("mine.py", "table = b'1' * (40 << 20)\nprint('ok')");
    let said = sandbox.run("try planted mine.py").failed();
    said.with("MLE ").with("the judge allows 32,096 KB");
    attempt("codingame", "mine.c", large)
        .succeeded()
        .with("C may take 2 s and 256 MB (assumed limits)");
}

#[test]
fn letter_case_is_forgiven_only_if_the_manifest_says_so() {
    let sandbox = Sandbox::planted("codeforces", r#"println!("OK");"#);
    sandbox
        .run("test planted")
        .failed()
        .with("add `ignore-case = true`");
    sandbox.state("codeforces-planted", "ignore-case = true");
    sandbox
        .run("test planted")
        .succeeded()
        .without("unknown key");
}

#[test]
fn atcoder_has_its_own_settings_for_each_language() {
    if lacks("python3") || lacks("node") {
        return;
    }
    for (file, source) in [
        (
            "mine.py",
            "assert len(str(10 ** 50_000)) == 50_001\nprint('ok')",
        ),
        (
            "mine.js",
            "const deep = (n) => (n ? 1 + deep(n - 1) : 0);\ndeep(300000);\nconsole.log(process.argv.includes('ATCODER') ? 'ok' : 'ko');",
        ),
        ("mine.rs", "#[cfg(atcoder)] fn main() { println!(\"ok\") }"),
    ] {
        attempt("atcoder", file, source).succeeded();
        attempt("codingame", file, source).failed();
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn cpp_23_is_used_where_the_judge_and_the_compiler_have_it() {
    if lacks("c++") {
        return;
    }
    let source = "#include <cstdio>\n#include <string_view>\n\
        int main() { if (std::string_view(\"look\").contains(\"ok\")) puts(\"ok\"); }";
    attempt("atcoder", "mine.cpp", source).succeeded();
    attempt("codeforces", "mine.cpp", source).succeeded();
    attempt("prologin", "mine.cpp", source).failed().with("CE ");

    let sandbox = Sandbox::planted("atcoder", "");
    sandbox.write_script("bin/c++", &mock_of("c++", REFUSES_CPP_23));
    let source = "#include <cstdio>\nint main() { puts(__cplusplus == 202002 ? \"ok\" : \"\"); }";
    sandbox.write("mine.cpp", source);
    sandbox.run_without(&[], "try planted mine.cpp").succeeded();
}

#[test]
fn isograd_has_its_cpp_template() {
    if lacks("c++") {
        return;
    }
    let source = r#"#include "exercise.hpp"
        ContestExerciseImpl::ContestExerciseImpl() : Exercise() {}
        void ContestExerciseImpl::main() { string word = "ok"; localPrint(word); cout << word; }"#;
    attempt("battledev", "mine.cpp", source).succeeded();
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn python_may_go_by_another_name() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::planted("codingame", "");
    let path = search_path();
    sandbox.write("mine.py", "print('ok')");
    sandbox.write_script("bin/py", &format!("PATH='{path}' exec python3 \"$@\""));
    sandbox
        .run_without(&["python3", "python"], "try planted mine.py")
        .succeeded();
}

#[test]
fn a_crate_may_be_renamed() {
    let source = r#"extern crate itertools as tools; extern crate proconio as io;
        mod word { use tools::Itertools; pub fn of(_: u8) -> String { "ok".chars().join("") } }
        fn main() { io::input!(n: u8); println!("{}", word::of(n)); }"#;
    for judge in ["prologin", "codeforces", "atcoder"] {
        attempt(judge, "mine.rs", source).succeeded();
    }
}

#[test]
fn the_users_cargo_profile_does_not_reach_the_judges_crates() {
    let body = r#"println!("{}", itertools::join(["o", "k"], ""));"#;
    let sandbox = Sandbox::planted("codingame", body);
    sandbox
        .run_with("CARGO_PROFILE_RELEASE_PANIC", "abort", "test planted")
        .succeeded();
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn a_method_that_is_newer_than_the_judges_rust_is_named() {
    if lacks("clippy") {
        return;
    }
    // `checked_sub_signed` came in Rust 1.90. Clippy's other lints must not matter.
    let body = r#"let _ = (5_u8.checked_sub_signed(1), 3.14159); println!("ok");"#;
    let words = "AtCoder's Rust 1.89 has no `checked_sub_signed`";
    let sandbox = Sandbox::planted("atcoder", body);
    if Said::by(sandbox.program("rustc").arg("-V"))
        .stdout
        .contains(" 1.89.")
    {
        return;
    }
    let without_rustup = |command| sandbox.run_without(&["rustup"], command);
    without_rustup("copy planted")
        .failed()
        .with(words)
        .with("nothing was copied");
    without_rustup("bundle planted").failed().with(words);
    let said = Sandbox::planted("codingame", body).run_without(&["rustup"], "test planted");
    said.succeeded().without("clippy");

    let sandbox = Sandbox::planted("atcoder", &(never_seen() + r#"println!("ok");"#));
    sandbox.write_script("bin/pbcopy", "cat > clipboard");
    let said = sandbox.run_without(&["rustup", "clippy-driver"], "test planted");
    said.succeeded().with("rustup component add clippy");
    let said = sandbox.run_without(&["rustup"], "copy planted").succeeded();
    said.with("rustup toolchain install 1.89 --profile minimal");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn the_judges_own_rust_decides_if_rustup_has_it() {
    if lacks("Rust 1.89") {
        return;
    }
    // An `if let` guard came after Rust 1.89, and clippy does not see it.
    let body = r#"proconio::input!(n: u8);
        match n { _ if let Some(_) = Some(n) => println!("ok"), _ => {} }"#;
    let sandbox = Sandbox::planted("atcoder", body);
    sandbox.write_script("bin/pbcopy", "cat > clipboard");
    let said = sandbox
        .run_without(&[], "copy planted")
        .failed()
        .with("CE ");
    said.with("AtCoder has Rust 1.89, which gives these errors")
        .with("main.rs:3:");

    sandbox.edit(
        "crates/atcoder-planted/src/main.rs",
        "let Some(_) = Some(n)",
        "n == 1",
    );
    let said = sandbox.run_without(&["clippy-driver"], "copy planted");
    said.succeeded().without("rustup");
}

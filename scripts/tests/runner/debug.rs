//! `--debug`: a build with run-time checks, and with no limits.

use crate::sandbox::Sandbox;
use crate::tools::lacks;

const HEADING: &str = "debug build, not the judge's";

#[test]
fn rust_gets_overflow_checks_and_debug_assertions_in_each_command() {
    let body = r#"let most = std::hint::black_box(u8::MAX); eprintln!("most is {most}");
        if most + 1 == 0 { println!("ok") }"#;
    let sandbox = Sandbox::planted("codeforces", body);
    sandbox.write("gen.rs", "fn main() { println!(\"1\") }");
    sandbox.run("test planted").succeeded().without(HEADING);
    for command in [
        "test planted",
        "try planted crates/codeforces-planted/src/main.rs",
        "run planted samples/codeforces-planted/one.in",
        "stress planted --gen gen.rs",
    ] {
        let said = sandbox.run(&format!("{command} --debug")).failed();
        said.with(HEADING).with("most is 255").with("with overflow");
    }
    sandbox.write(
        "mine.rs",
        r#"fn main() { debug_assert!(1 > 2); println!("ok") }"#,
    );
    let said = sandbox.run("try planted mine.rs --debug").failed();
    let again = sandbox.follow(&said, "Again:").failed();
    again.with("RE   one").with("assertion failed: 1 > 2");
    let said = sandbox.run("copy planted --debug").failed();
    said.with("unexpected argument");
}

#[test]
fn no_limit_of_memory_applies() {
    let body = r#"std::hint::black_box(vec![1_u8; 1 << 20]); println!("ok");"#;
    let sandbox = Sandbox::planted("prologin", body);
    sandbox.run("test planted").failed().with("MLE ");
    let said = sandbox.run("test planted --debug").succeeded();
    said.with("AC   one");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn cpp_gets_the_sanitizers_the_bounds_checks_and_local() {
    if lacks("c++") {
        return;
    }
    let sandbox = Sandbox::planted("codeforces", "");
    let source = r#"#include <cstdio>
        #include <vector>
        int main() {
            int kind;
            if (scanf("%d", &kind) != 1) return 1;
        #ifdef LOCAL
            fprintf(stderr, "the kind is %d\n", kind);
        #endif
            std::vector<int> list(2);
            list.reserve(9);
            int *volatile leaked = new int[2];
            if (kind == 2) leaked[kind] = 1;
            if (kind == 3) list[kind] = 1;
            if (kind == 4) list[0] = kind + 2147483647;
            puts("ok");
        }"#;
    sandbox.write("mine.cpp", source);
    sandbox.run("try planted mine.cpp --debug").succeeded();
    for (kind, report) in [
        (2, "heap-buffer-overflow"),
        (3, "Assertion"),
        (4, "signed integer overflow"),
    ] {
        sandbox.write("samples/codeforces-planted/one.in", format!("{kind}\n"));
        let said = sandbox.run("try planted mine.cpp --debug").failed();
        said.with("RE   one")
            .with(report)
            .with(&format!("the kind is {kind}"));
    }
}

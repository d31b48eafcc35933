//! A program is held to its judge's limits. A budget binds only a crate's solution.

use crate::sandbox::Sandbox;
use crate::tools::lacks;

fn in_rust(body: &str) -> String {
    format!("fn main() {{ {body} println!(\"ok\"); }}")
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn memory_that_is_never_touched_is_free() {
    if lacks("c++") {
        return;
    }
    let sandbox = Sandbox::own_problem("atcoder", "1\n", "ok\n");
    // A budget that equals the limit has no effect.
    sandbox.state(
        "atcoder-own",
        "stated-memory-kb = 32768\nmemory-kb = 32768\ntime-ms = 2000",
    );
    let holding = |vector: &str| {
        let body = format!("std::hint::black_box({vector});");
        sandbox.write(&sandbox.own("src/main.rs"), in_rust(&body));
        sandbox.run("test own").with("Rust may take 2 s and 32 MB")
    };
    holding("Vec::<u8>::with_capacity(99 << 20)")
        .succeeded()
        .without("working");
    let said = holding("vec![1_u8; 40 << 20]").failed().with("MLE ");
    said.with(" MB of resident memory. The statement allows 32 MB.");

    let table = "#include <cstdio>\nchar table[99 << 20];\n\
        int main() { scanf(\"%s\", table); puts(\"ok\"); }";
    sandbox
        .try_own("mine.cpp", table)
        .succeeded()
        .without("working");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn on_prologin_only_the_real_cap_fails_an_attempt() {
    let sandbox = Sandbox::own_problem("prologin", "1\n", "ok\n");
    sandbox.state("prologin-own", "stated-memory-kb = 1000\nmemory-kb = 1000");
    let holding = |mb: u32| in_rust(&format!("std::hint::black_box(vec![1_u8; {mb} << 20]);"));
    let said = sandbox.try_own("mine.rs", &holding(20)).failed();
    said.with("MLE ").with("the judge allows 14,288 KB");
    let said = sandbox.try_own("mine.rs", &holding(2)).succeeded();
    said.with("note one passes, but it is over the budget (1,000 KB)");
    sandbox
        .run("try own mine.rs --budget")
        .failed()
        .with("MLE ");
    sandbox.write(&sandbox.own("src/main.rs"), holding(2));
    sandbox.run("test own").failed().with("MLE ");
}

#[test]
fn a_script_has_its_own_assumed_limits() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::own_problem("battledev", "1\n", "ok\n");
    let said = sandbox.try_own("mine.py", "print('ok')").succeeded();
    said.with("Python may take 10 s and 512 MB (assumed limits)");
    sandbox.state("battledev-own", "assumed-script-time-ms = 15000");
    sandbox.run("try own mine.py").with("Python may take 15 s");
}

#[test]
fn the_source_limit_holds_for_every_language() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::own_problem("codeforces", "1\n", "ok\n");
    let padded = |kb: usize| format!("print('ok') # {}", "x".repeat(kb << 10));
    sandbox.try_own("mine.py", &padded(63)).succeeded();
    sandbox.try_own("mine.py", &padded(64)).failed().with("CE ");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn codeforces_gives_a_file_and_prologin_a_pipe() {
    if lacks("python3") {
        return;
    }
    let tells = "import os, stat\nprint('file' if stat.S_ISREG(os.fstat(0).st_mode) else 'pipe')";
    for (judge, feed) in [("codeforces", "file"), ("prologin", "pipe")] {
        let sandbox = Sandbox::own_problem(judge, "1\n", feed);
        sandbox.write("gen.py", "import sys\nprint(sys.argv[1])");
        sandbox.write("brute.py", format!("print('{feed}')"));
        sandbox.write(&sandbox.saved("large.in"), "2\n");
        sandbox.write(&sandbox.saved("large.out"), feed);
        sandbox.write("mine.py", tells);
        let said = sandbox.run("stress own mine.py --gen gen.py --brute brute.py --count 4");
        said.succeeded().with("6 passed");
        sandbox.run("run own one --with mine.py").with(feed);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn the_stack_is_that_of_the_memory_limit_or_of_the_node_form() {
    let source = in_rust("std::hint::black_box(&mut [0_u8; 20 << 20]);");
    let sandbox = Sandbox::own_problem("battledev", "1\n", "ok\n");
    sandbox.write("mine.rs", source);
    sandbox.run("run own one --with mine.rs").succeeded();

    let tells = in_rust(r#"eprint!("{}", std::fs::read_to_string("/proc/self/limits").unwrap());"#);
    let sandbox = Sandbox::own_problem("atcoder", "1\n", "ok\n");
    sandbox.state("atcoder-own", "stated-memory-kb = 1048576");
    sandbox.write("mine.rs", tells);
    let said = sandbox.run("run own one --with mine.rs").succeeded();
    said.with("Max stack size            1073741824");
}

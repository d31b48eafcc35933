//! The Node.js form. `OLD_NODE` may name a second `node` to run it on.

use crate::sandbox::{Said, Sandbox};
use crate::tools::{lacks, lacks_landlock};
use std::env;

/// What each `node` says to the script, placed after `template`.
fn outputs(main_body: &str, template: &str) -> Vec<Said> {
    if lacks("wasi") {
        return Vec::new();
    }
    let sandbox = Sandbox::planted("battledev", main_body);
    sandbox.write(
        "pasted.cjs",
        template.to_owned() + &sandbox.run("bundle planted --node").succeeded().stdout,
    );
    let run = |node: String| {
        let (stdin, mut pipe) = std::io::pipe().unwrap();
        std::io::Write::write_all(&mut pipe, b"7\n").unwrap();
        drop(pipe);
        Said::by(sandbox.program(&node).arg("pasted.cjs").stdin(stdin))
    };
    ["node".into()]
        .into_iter()
        .chain(env::var("OLD_NODE"))
        .map(run)
        .collect()
}

#[test]
fn a_million_frames_fit_and_nothing_is_printed_twice() {
    let body = r#"fn depth(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 } }
        proconio::input!(n: u32);
        println!("before {n}");
        println!("{}", depth(1_000_000));
        std::hint::black_box(&mut [0_u8; 20 << 20]);
        depth(u32::MAX);"#;
    for said in outputs(body, "") {
        assert_eq!(
            said.failed().with("stack overflow").stdout,
            "before 7\n1000000\n"
        );
    }
}

#[test]
fn each_clock_is_its_own() {
    let body = r#"let (start, since) = (std::time::Instant::now(), std::time::UNIX_EPOCH.elapsed().unwrap());
        println!("{} {}", since.as_secs() > 1_700_000_000, start.elapsed().as_secs() < 600);"#;
    for said in outputs(body, "") {
        assert_eq!(said.succeeded().stdout, "true true\n");
    }
}

#[test]
fn it_lives_beside_a_template_that_reads_the_input() {
    let template = "const fs = 1, packed = 2, job = 3, wasm = 4, solve = 5, code = 6, memory = 7;
        const readline_object = require('readline').createInterface({ input: process.stdin })\n";
    for said in outputs(
        r#"proconio::input!(n: u8); println!("{n}"); std::process::exit(3)"#,
        template,
    ) {
        assert_eq!(said.failed().stdout, "7\n");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn without_node_the_test_says_that_it_skipped_and_copy_refuses() {
    if lacks_landlock() {
        return;
    }
    let sandbox = Sandbox::sum("battledev");
    let skipped = "the Node.js form: no `node` on the PATH: install";
    sandbox
        .run_without(&["node"], "test sum")
        .succeeded()
        .with(skipped);
    sandbox
        .run_without(&["node"], "test sum --strict")
        .failed()
        .with(skipped);
    sandbox
        .run_without(&["node"], "copy sum")
        .failed()
        .with("no `node`");
}

#[test]
fn a_fault_of_32_bits_shows_only_in_a_thorough_test() {
    if lacks("wasi") {
        return;
    }
    let sandbox = Sandbox::sum("battledev");
    sandbox.write(
        &sandbox.own("src/main.rs"),
        crate::sandbox::sum_with("sum = sum as usize as u64;"),
    );
    sandbox.run("test sum").succeeded().with("AC   node/one");
    let said = sandbox.run("test sum --thorough").failed();
    let said = said.with("WA   node/largest/heavy").with("have 32 bits");
    sandbox.follow(&said, "Again:").failed().with("WA   node/");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn try_runs_the_node_form_with_or_without_a_case() {
    if lacks("wasi") {
        return;
    }
    let sandbox = Sandbox::sum("battledev");
    sandbox.write(
        "mine.rs",
        crate::sandbox::sum_with("sum = sum as usize as u64;"),
    );
    sandbox.write(
        &format!("practice/{}.rs", sandbox.name),
        sandbox.read("mine.rs"),
    );
    sandbox
        .run("compare sum mine.rs --count=0")
        .failed()
        .with("node/largest/heavy");
    for command in [
        "copy sum mine.rs",
        "practice sum --once",
        "try sum mine.rs --count=0",
        "try sum mine.rs --case largest/heavy",
    ] {
        sandbox
            .run(command)
            .failed()
            .with("WA   node/largest/heavy");
        // The next command would fail on the saved input.
        std::fs::remove_dir_all(sandbox.root.join(".saved")).unwrap();
    }
    sandbox.write_script("bin/pbcopy", "cat > clipboard");
    sandbox
        .run_without(&[], "copy sum")
        .succeeded()
        .with("node/5 random inputs");
    // Only the Node.js form now fails to refuse a malformed input.
    let lenient = "usize::BITS == 32 || next().is_none()";
    sandbox.edit(&sandbox.own("src/main.rs"), "next().is_none()", lenient);
    let said = sandbox.run_without(&[], "copy sum --thorough").failed();
    said.with("WA   node/malformed");
}

#[test]
fn the_script_starts_with_the_source_and_that_stays_text() {
    let body = "// a\u{2028}throw 1 // b\u{2029}throw 2 // */ ` @WASM@\nprintln!(\"ok\");";
    for said in outputs(body, "") {
        assert_eq!(said.succeeded().stdout, "ok\n");
    }
    if lacks("wasi") {
        return;
    }
    let script = |body: &str| {
        Sandbox::planted("battledev", body)
            .run("bundle planted --node")
            .succeeded()
            .stdout
    };
    assert!(script(body).starts_with("// Planted\n//\n// fn main() {\n// // a\n// throw 1"));
    let long = script(&"// padding\n".repeat(8000));
    assert!(long.starts_with("// Planted\n\n") && !long.contains("padding"));
}

#[test]
fn an_extra_sample_that_only_the_pasted_form_fails_gets_a_note() {
    if lacks("wasi") || lacks("node") {
        return;
    }
    let sandbox = Sandbox::sum("battledev");
    let slip = "if numbers.is_empty() && usize::BITS == 32 { sum = 1 }";
    sandbox.write("mine.rs", crate::sandbox::sum_with(slip));
    let said = sandbox.run("try sum mine.rs --count 0").succeeded();
    said.with("note node/none gets WA");
}

#[test]
fn an_error_that_only_the_node_form_has_is_called_that() {
    if lacks("wasi") {
        return;
    }
    let sandbox = Sandbox::planted(
        "battledev",
        r#"let _: usize = 5_000_000_000; println!("ok");"#,
    );
    let said = sandbox.run("test planted").failed();
    said.with("CE ")
        .with("compiles natively, but its Node.js form");
}

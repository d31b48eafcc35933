//! A program whose modules are in files of their own.

use crate::sandbox::{Said, Sandbox, wait_until};
use crate::tools::lacks;

const MAIN: &str = r#"//! A program with a library.
#[macro_use]
mod macros;
mod flat;
pub(crate) mod tree; mod inline { pub mod inner; }
#[path = "../shared library/far.rs"]
mod far;
#[cfg(test)]
mod tests;
#[cfg(target_os = "none")]
mod bare;

fn main() {
    let parts = [flat::child::A, flat::near::B, tree::leaf::C, inline::inner::D, far::beside::E];
    if twice!(flat::read()) == 2 && tree::joined(&parts) == "1-2-3-4-5" {
        println!("ok");
    }
}
"#;

const FLAT: &str = r#"//! Its modules are in `flat/`, but a path starts beside this file.
use proconio::input;

pub mod child;
#[path = "near.rs"]
pub mod near;

pub fn read() -> u8 {
    input! { n: u8 }
    n
}

pub fn never_called() {} // and no final newline"#;

const TREE: &str = r#"use itertools::Itertools;

pub mod leaf;

pub fn joined(parts: &[u8]) -> String {
    parts.iter().join("-")
}
"#;

fn with_a_library(judge: &str) -> Sandbox {
    let sandbox = Sandbox::planted(judge, "");
    #[rustfmt::skip]
    let files = [
        ("work/mine.rs",             MAIN),
        ("work/macros.rs",           "macro_rules! twice { ($x:expr) => { 2 * $x }; }"),
        ("work/flat.rs",             FLAT),
        ("work/flat/child.rs",       "pub const A: u8 = 1;"),
        ("work/near.rs",             "\u{feff}pub const B: u8 = 2;\r\n"),
        ("work/tree/mod.rs",         TREE),
        ("work/tree/leaf.rs",        "pub const C: u8 = 3;"),
        ("work/inline/inner.rs",     "pub const D: u8 = 4;"),
        ("shared library/far.rs",    "pub mod beside;"),
        ("shared library/beside.rs", "pub const E: u8 = 5;"),
    ];
    for (path, text) in files {
        sandbox.write(path, text);
    }
    sandbox
}

fn attempt(sandbox: &Sandbox) -> Said {
    sandbox.run("try planted work/mine.rs")
}

#[test]
fn modules_are_inlined_for_every_judge() {
    for judge in ["prologin", "codingame", "atcoder", "codeforces"] {
        attempt(&with_a_library(judge))
            .succeeded()
            .without("warning");
    }
    if !lacks("wasi") {
        attempt(&with_a_library("battledev"))
            .succeeded()
            .with("AC   node/one");
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn what_is_copied_compiles_alone_and_names_no_path() {
    let sandbox = with_a_library("prologin");
    sandbox.write_script("bin/pbcopy", "cat > pasted.rs");
    sandbox
        .run_without(&[], "copy planted work/mine.rs")
        .succeeded();
    assert!(!sandbox.read("pasted.rs").contains("shared library"));
    let script = "rustc -Dwarnings pasted.rs && echo 1 | ./pasted";
    let said = Said::by(sandbox.program("sh").args(["-c", script]));
    assert_eq!(said.succeeded().stdout, "ok\n");
}

#[test]
fn an_error_a_panic_and_an_overflow_name_their_own_file_and_line() {
    let failure = |file: &str, old: &str, new: &str| {
        let sandbox = with_a_library("codeforces");
        sandbox.edit(file, old, new);
        attempt(&sandbox).failed()
    };
    let said = failure("work/tree/mod.rs", "-> String", "-> u8");
    said.with("--> tree/mod.rs:6").with(" 6 |     parts.iter()");
    failure("work/mine.rs", "== 2", "== true").with("--> mine.rs:15");
    failure("work/flat.rs", "    n\n", "    [n][n as usize]\n").with("panicked at flat.rs:10:5");
    failure("work/mine.rs", "println!", "panic!").with("panicked at mine.rs:16:9");
    failure("work/flat.rs", "    n\n", "    n - 2\n").with("Integer overflow at flat.rs:10:");
    failure("work/flat.rs", "    n\n", "    (n\n")
        .with("CE ")
        .with("at flat.rs:11");
}

#[test]
fn a_panic_in_the_node_form_names_the_module_too() {
    if lacks("wasi") {
        return;
    }
    let sandbox = with_a_library("battledev");
    sandbox.edit(
        "work/flat.rs",
        "    n\n",
        "    assert_eq!(usize::BITS, 64); n\n",
    );
    attempt(&sandbox)
        .failed()
        .with("RE   node/one")
        .with("flat.rs:10:5");
}

#[test]
fn a_module_that_cannot_be_inlined_is_refused() {
    let refusal = |file: &str, text: &str| {
        let sandbox = with_a_library("codeforces");
        sandbox.write(file, text);
        let said = sandbox.run("bundle planted work/mine.rs").failed();
        assert_eq!(said.stdout, "");
        said
    };
    let leaf = "work/tree/leaf.rs";
    refusal(leaf, "\nmod absent;").with("`mod absent;` at tree/leaf.rs:2 has no file");
    refusal(leaf, "#[path = \"gone.rs\"] mod absent;").with("We looked for work/tree/gone.rs");
    refusal(leaf, "#[path = \"mod.rs\"] mod again;").with("tree/mod.rs includes itself");
    refusal("work/tree.rs", "").with("a module has two files");
    refusal(leaf, &"// padding\n".repeat(7000)).with("the limit is 65536");
}

#[test]
fn a_change_to_a_module_wakes_the_watch() {
    let sandbox = with_a_library("codeforces");
    std::fs::remove_file(sandbox.root.join("work/tree/leaf.rs")).unwrap();
    let _runner = sandbox.start("try planted work/mine.rs --watch");
    wait_until(|| sandbox.read("log").contains("Watching"));
    sandbox.write("work/tree/leaf.rs", "pub const C: u8 = 3;");
    wait_until(|| sandbox.read("log").contains("AC   one"));
    sandbox.write("shared library/beside.rs", "pub const E: u8 = 6;");
    wait_until(|| sandbox.read("log").contains("WA   one"));
}

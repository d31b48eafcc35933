//! A paste is held to its judge's editions, crates and system, and is compared with cargo's build.

use crate::libraries::{with_one_library, write_manifest};
use crate::sandbox::Sandbox;

const MANIFEST: &str = "crates/codeforces-planted/Cargo.toml";
const MAIN: &str = "crates/codeforces-planted/src/main.rs";
const ONLY_IN_2021: &str = r#"let gen = "ok"; println!("{gen}");"#;
const ONLY_IN_2024: &str = r#"if let Some(ok) = Some("ok") && true { println!("{ok}") }"#;

#[test]
fn on_codeforces_a_solution_has_the_edition_of_its_manifest() {
    let sandbox = Sandbox::planted("codeforces", ONLY_IN_2024);
    let test = || sandbox.run("test planted");
    test()
        .failed()
        .with("CE ")
        .with("Write `edition = \"2024\"`");
    sandbox.edit(MANIFEST, "'2021'", "'2024'");
    test().succeeded();
    sandbox.edit(MAIN, ONLY_IN_2024, ONLY_IN_2021);
    test().failed().with("Write `edition = \"2021\"`");
    // Codeforces lacks this edition, so the user picks one that compiles.
    sandbox.edit(MANIFEST, "'2024'", "'2018'");
    test().succeeded();
}

#[test]
fn on_codeforces_an_attempt_may_have_either_edition() {
    let sandbox = Sandbox::planted("codeforces", "");
    for body in [ONLY_IN_2021, ONLY_IN_2024] {
        sandbox.write("mine.rs", format!("fn main() {{ {body} }}"));
        sandbox.run("try planted mine.rs").succeeded();
    }
}

#[test]
fn a_crate_that_the_judge_lacks_is_refused_by_name_if_it_is_used() {
    let sandbox = Sandbox::planted("atcoder", r#"println!("ok"); /* Nothing. */"#);
    sandbox.state("atcoder-planted", "[dependencies]\nfastrand = '2'");
    sandbox.run("test planted").succeeded();
    let main = "crates/atcoder-planted/src/main.rs";
    sandbox.edit(main, "/* Nothing. */", "fastrand::bool();");
    let said = sandbox.run("test planted").failed().with("CE ");
    said.with("needs the crate `fastrand`, which AtCoder does not have");
}

#[test]
fn code_that_needs_unix_is_refused_for_a_judge_that_runs_windows() {
    let library =
        "pub fn plain() {}\nuse std::{os as system};\npub fn raw() -> system::fd::RawFd { 0 }";
    let sandbox = with_one_library(library, "");
    let bundle = |items: &str| {
        sandbox.write("mine.rs", format!("fn main() {{ mine::plain() }}\n{items}"));
        sandbox.run("bundle planted mine.rs")
    };
    for fine in [
        "#[cfg(unix)] use std::os::unix::io::FromRawFd; #[cfg(not(windows))] use std::os::fd;",
        "#[cfg(target_os = \"linux\")] use std::os::linux; #[cfg(windows)] use std::os::windows;",
        "mod os { pub mod unix {} } use os::unix; fn show(fd: u8) { print!(\"{fd}\") }",
    ] {
        bundle(fine).succeeded();
    }
    if cfg!(unix) {
        for (items, place) in [
            (
                "use std::{io, os::{raw, unix::io::FromRawFd}};",
                "mine.rs:2",
            ),
            (
                "use std::os::*; #[cfg(any(unix, windows))] type Raw = fd::RawFd;",
                "mine.rs:2",
            ),
            (
                "#[cfg(target_os = \"linux\")] fn a() {} fn b() { a() }",
                "mine.rs:2",
            ),
            ("use mine::raw;", "mine/src/lib.rs:3"),
        ] {
            let said = bundle(items).failed();
            said.with(&format!(
                "Codeforces runs Windows, and the code at {place} "
            ));
        }
    }
}

#[test]
fn a_problem_may_have_its_own_library_and_its_features_are_off_everywhere() {
    let library = r#"pub const IS_LOCAL: bool = cfg!(feature = "local");"#;
    let body = r#"if !cfg!(feature = "local") && !codeforces_planted::IS_LOCAL { println!("ok") }"#;
    let sandbox = with_one_library(library, body);
    write_manifest(&sandbox, "mine", "2021", "[features]\nlocal = []");
    let features = "[features]\ndefault = ['local']\nlocal = ['mine/local']\n[dependencies]";
    sandbox.edit(MANIFEST, "[dependencies]", features);
    let own = r#"pub const IS_LOCAL: bool = mine::IS_LOCAL || cfg!(feature = "local");"#;
    sandbox.write("crates/codeforces-planted/src/lib.rs", own);
    sandbox.run("test planted").succeeded();
}

#[test]
fn a_paste_that_answers_otherwise_than_cargos_build_is_our_fault() {
    let library =
        r#"pub fn word() -> &'static str { if module_path!() == "mine" { "ok" } else { "no" } }"#;
    let sandbox = with_one_library(library, r#"println!("{}", mine::word());"#);
    let said = sandbox.run("test planted").failed();
    said.with("FAIL ").with("cargo's build passes");
    sandbox.edit("mine/src/lib.rs", r#""ok""#, r#""ko""#);
    sandbox
        .run("test planted")
        .failed()
        .with("WA ")
        .without("ours");
}

#[test]
fn a_program_with_a_module_file_is_compared_with_its_unpasted_build() {
    let sandbox = Sandbox::planted("prologin", "");
    let program = r#"mod word; fn main() { println!("{}", itertools::join([word::get()], "")) }"#;
    sandbox.write("mine.rs", program);
    sandbox.write(
        "word.rs",
        r#"pub fn get() -> &'static str { if line!() == 1 { "ok" } else { "no" } }"#,
    );
    let attempt = || sandbox.run("try planted mine.rs").failed();
    attempt().with("FAIL ").with("cargo's build passes");
    // This compiles only beside the file, which the judge will not have.
    sandbox.write("word.txt", "ok");
    sandbox.write(
        "word.rs",
        r#"pub fn get() -> &'static str { include_str!("word.txt") }"#,
    );
    attempt().with("CE ").with("will not have word.txt");
}

#[test]
fn a_file_that_is_too_large_or_too_deep_is_refused_by_name() {
    let deep = format!(
        "pub const ONE: u8 = {}1{};",
        "(".repeat(20_000),
        ")".repeat(20_000)
    );
    let sandbox = with_one_library(&deep, "mine::ONE;");
    let test = || sandbox.run("test planted").failed();
    test()
        .with("FAIL ")
        .with("mine/src/lib.rs:1 is nested more than 256 deep");
    sandbox.write(MAIN, "//\n".repeat(2 << 20));
    test().with("CE ").with("main.rs is larger than 4 MB");
}

#[test]
fn a_manifest_may_rename_itertools() {
    let sandbox = Sandbox::planted(
        "codeforces",
        r#"println!("{}", tools::join(["o", "k"], ""));"#,
    );
    let renamed = "[dependencies]\ntools = { package = 'itertools', version = '0.14' }";
    sandbox.state("codeforces-planted", renamed);
    sandbox.run("test planted").succeeded();
}

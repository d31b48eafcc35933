//! The pasted crates against the real ones, which the judge `atcoder` links.

use crate::sandbox::{Said, Sandbox, repository};
use crate::tools::lacks;
use itertools::Itertools;
use std::fs;

/// A list with its length, then enough tokens for `input_forms.rs`.
fn input(seed: u64) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let list = (0..seed % 8).map(|_| rng.u8(1..=9)).collect_vec();
    let ending = ["\n", "\r\n", " \n\n"][seed as usize % 3];
    let rest = (0..40).map(|_| rng.u8(1..=9)).join(" ");
    // The last tokens cross the reader's buffers.
    let long = "é".repeat(seed as usize % 4 * 3000) + &" 12345".repeat(seed as usize % 5 * 900);
    format!(
        "{}{ending}{}{ending}{rest} {long}",
        list.len(),
        list.iter().join(" ")
    )
}

fn source_of(program: &str) -> String {
    fs::read_to_string(repository().join("scripts/tests/programs").join(program)).unwrap()
}

/// Each compiler with an edition. Debian's rustc stands for an old judge.
fn compilers() -> Vec<(&'static str, &'static str)> {
    let mut compilers = vec![("rustc", "2015"), ("rustc", "2021"), ("rustc", "2024")];
    if !lacks("Rust 1.63") {
        compilers.extend([("/usr/bin/rustc", "2015"), ("/usr/bin/rustc", "2021")]);
    }
    compilers
}

/// These builds are run, and the others are only checked. The Node.js form has edition 2015.
const BUILDS_TO_RUN: [(&str, &str); 2] = [("rustc", "2024"), ("/usr/bin/rustc", "2021")];

/// Checks that the program prints the same with the pasted crates as with the real ones. Returns
/// the lines of the program that the bundle changes.
fn agrees(program: &str) -> String {
    let sandbox = Sandbox::empty();
    sandbox.plant("prologin-bare", "fn main() {}");
    let source = source_of(program);
    sandbox.write("mine.rs", &source);
    let bundle = sandbox.run("bundle bare mine.rs").succeeded();
    assert_eq!(bundle.stderr, "");
    let bundle = bundle.stdout;
    sandbox.write("pasted.rs", &bundle);
    let has_node_form = !lacks("wasi");
    if has_node_form {
        sandbox.write(
            "pasted.cjs",
            sandbox.run("bundle bare mine.rs --node").succeeded().stdout,
        );
    }

    let mut forms = vec![vec!["node".to_owned(), "pasted.cjs".to_owned()]];
    // `bundle` has used the first compiler.
    for (index, (rustc, edition)) in compilers().into_iter().enumerate().skip(1) {
        let binary = sandbox
            .root
            .join(format!("pasted-{index}"))
            .display()
            .to_string();
        let mut command = sandbox.program(rustc);
        command.args(["-Dwarnings", "-Cstrip=debuginfo", "-Ccodegen-units=1"]);
        command.args(["--edition", edition, "pasted.rs", "-o", &binary]);
        if BUILDS_TO_RUN.contains(&(rustc, edition)) {
            forms.push(vec![binary]);
        } else {
            command.arg("--emit=metadata");
        }
        Said::by(&mut command).succeeded();
    }
    let with_the_real_crates = sandbox.built_with_the_real_crates(&source);
    for seed in 0..24 {
        sandbox.write("input", input(seed));
        let stdin = fs::File::open(sandbox.root.join("input")).unwrap();
        let real = Said::by(sandbox.program(&with_the_real_crates).stdin(stdin))
            .succeeded()
            .stdout;
        // Node.js is slow to start.
        for form in &forms[usize::from(seed % 8 != 7 || !has_node_form)..] {
            let stdin = fs::File::open(sandbox.root.join("input")).unwrap();
            let pasted = Said::by(sandbox.program(&form[0]).args(&form[1..]).stdin(stdin))
                .succeeded()
                .stdout;
            let pairs = real.split('\n').zip_longest(pasted.split('\n'));
            for (line, pair) in pairs.enumerate() {
                let (real, pasted) = pair.left_and_right();
                assert_eq!(real, pasted, "line {line}, seed {seed}, {form:?}");
            }
        }
    }
    let changed = source
        .lines()
        .zip(bundle.lines())
        .filter(|(before, after)| before != after);
    changed.map(|(before, _)| before.trim()).join("\n")
}

#[test]
fn every_form_of_input() {
    assert_eq!(agrees("input_forms.rs"), "");
}

#[test]
fn sources() {
    assert_eq!(agrees("line_source.rs"), "");
}

#[test]
fn adaptors() {
    assert_eq!(agrees("adaptors.rs"), "");
}

#[test]
fn ties() {
    assert_eq!(agrees("ties.rs"), "");
}

#[test]
fn an_authors_own_names_hide_none_of_the_crates() {
    agrees("same_names.rs");
}

#[test]
fn exit_loses_what_fastout_holds_and_is_explained() {
    agrees("fastout_and_exit.rs");
    let sandbox = Sandbox::planted("prologin", "");
    let source = "#[proconio::fastout] fn main() { println!(\"ok\"); std::process::exit(0) }";
    sandbox.write("mine.rs", source);
    let why = "`process::exit` in a `#[fastout]` function loses";
    sandbox
        .run("try planted mine.rs")
        .failed()
        .with("WA ")
        .with(why);
    sandbox.write("mine.rs", source.replace("\"ok\"", "\"no\""));
    sandbox.run("try planted mine.rs").failed().without(why);
}

#[test]
fn the_programs_call_all_that_the_pasted_itertools_offers() {
    let text_of = |folder: &str| {
        let files = fs::read_dir(repository().join(folder)).unwrap();
        files
            .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
            .join("")
    };
    let programs = text_of("scripts/tests/programs");
    let stand_in = text_of("scripts/bundler/stand-ins/itertools");
    let marks = stand_in
        .lines()
        .filter_map(|line| line.trim().strip_prefix("//: "));
    let names = marks.flat_map(str::split_whitespace).unique();
    // Each type is reached through a method or a function.
    let offered = names
        .filter(|name| !name.starts_with(char::is_uppercase))
        .collect_vec();
    assert!(offered.len() > 100);
    for name in offered {
        let path = if name.starts_with('.') {
            name.into()
        } else {
            format!("itertools::{name}")
        };
        let is_called = ["(", "::<", "!("]
            .iter()
            .any(|call| programs.contains(&format!("{path}{call}")));
        assert!(is_called, "no program calls {path}");
    }
}

#[test]
fn nested_modules() {
    // Each module gets its import just before its last brace.
    assert_eq!(agrees("modules.rs"), "}\n}\n}");
    assert!(!agrees("glob_and_module.rs").contains("use proconio::*"));
}

#[test]
fn fastout_changes_two_lines_a_function() {
    assert_eq!(agrees("fastout.rs").lines().count(), 4);
}

#[test]
fn macro_use() {
    assert!(agrees("macro_use.rs").starts_with("#[macro_use]"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn fastout_really_buffers() {
    let writes = r#"std::fs::read_to_string("/proc/self/io").unwrap().lines().nth(3).unwrap()"#;
    let sandbox = Sandbox::planted("prologin", "");
    let body =
        format!("for i in 0..1000 {{ println!(\"{{}}\", i); }} eprintln!(\"{{}}\", {writes});");
    sandbox.write(
        "mine.rs",
        format!("#[proconio::fastout]\nfn main() {{ {body} }}"),
    );
    sandbox
        .run("run planted /dev/null --with mine.rs")
        .succeeded()
        .with("\n999\n")
        .with("syscw: 0\n");
}

/// What one function of `fastout_and_threads.rs` prints.
fn printed_by(sandbox: &Sandbox, function: &str) -> String {
    sandbox.write("mine.rs", source_of("fastout_and_threads.rs"));
    sandbox.write("input", function);
    let said = sandbox.run("run planted input --with mine.rs");
    said.succeeded().stdout
}

#[test]
fn threads_can_print_under_fastout() {
    let sandbox = Sandbox::planted("prologin", "");
    for (function, expected) in [
        ("helper", "plain\nmain\n"),
        ("closure", "before\ninside\nafter\n"),
        ("recursive", "0010012"),
        ("detached", "inside\n"),
        ("outlives", "early\nlate\n"),
        ("panics", "noise\nbefore\nafter\n"),
        ("exits", "plain\n"),
    ] {
        assert_eq!(printed_by(&sandbox, function), expected, "{function}");
    }
}

#[test]
fn fastout_keeps_the_lines_of_each_thread_whole_and_in_order() {
    let printed = printed_by(&Sandbox::planted("prologin", ""), "crowd");
    let lines = printed.lines().map(|line| line.split_once(' ').unwrap());
    let by_worker = lines.into_group_map();
    assert_eq!(by_worker.len(), 6);
    for (worker, lines) in by_worker {
        let mut expected = Vec::new();
        for line in 0..3000 {
            expected.push(line.to_string());
            if line % 1000 == 0 && !["3", "4"].contains(&worker) {
                expected.push("x".repeat(20_000));
            }
        }
        assert!(lines == expected, "the lines of worker {worker} differ");
    }
}

/// Ordinary programs, each with the lints that report its own lines.
const CARELESS: [(&str, &[&str]); 5] = [
    (
        "use itertools::{iproduct, Itertools, Unique};
        use proconio::{fastout, input, marker::*, source::line::LineSource};
        fn main() {}",
        &["unused_imports"],
    ),
    // The crates' names become aliases, and nothing goes through them.
    (
        "macro_rules! read { () => { proconio::input!(n: u8); itertools::izip!(0..n); } }
        mod empty {}
        fn main() {}",
        &["unused_macros"],
    ),
    (
        "fn main() { proconio::input! { (mut n, m): (u8, u8) } dbg!(n); }",
        &["unused_mut", "unused_variables"],
    ),
    (
        "use proconio::input;
        fn main() { input! { mut n: u8, mut m: u8 } n = 1; dbg!(n, m); input! {} }",
        &[],
    ),
    (
        "#[macro_use] extern crate proconio;
        #[macro_use] extern crate itertools as tools;
        mod count { pub(crate) fn pairs() -> usize { iproduct!(0..2, 0..3).count() } }
        #[fastout] fn main() { input! { n: usize } print!(\"{}\", n + count::pairs()); }",
        &[],
    ),
];

/// Checks that each compiler reports these lints on the program's lines, and none after them.
fn assert_lints(sandbox: &Sandbox, source: &str, expected: &[&str]) {
    sandbox.write("mine.rs", format!("{source}\n"));
    let bundle = sandbox.run("bundle planted mine.rs").succeeded().stdout;
    sandbox.write("pasted.rs", bundle);
    for (rustc, edition) in compilers() {
        let mut command = sandbox.program(rustc);
        command.args(["-Wwarnings", "--emit=metadata", "--error-format=json"]);
        let said = Said::by(command.args(["--edition", edition, "pasted.rs"])).succeeded();
        let mut reported = Vec::new();
        for line in said.stderr.lines() {
            let warning: serde_json::Value = serde_json::from_str(line).unwrap();
            for span in warning["spans"].as_array().unwrap() {
                let is_own = span["line_start"].as_u64().unwrap() <= source.lines().count() as u64;
                assert!(is_own, "{rustc} {edition}: {}", warning["rendered"]);
            }
            reported.extend(warning["code"]["code"].as_str().map(String::from));
        }
        reported.sort();
        reported.dedup();
        assert_eq!(reported, expected, "{rustc} {edition}: {source}");
    }
}

#[test]
fn warnings_point_only_at_the_authors_lines() {
    let sandbox = Sandbox::planted("prologin", "");
    let top = "//! A solution.\n#![warn(unused, missing_docs, unreachable_pub)]";
    for (program, lints) in CARELESS {
        assert_lints(&sandbox, program, lints);
        assert_lints(&sandbox, &format!("{top}\n{program}"), lints);
    }
    let odd_lints = "#![warn(no_such_lint, bare_trait_object)]
        fn main() { proconio::input! { _: u8 } }";
    let lints = ["renamed_and_removed_lints", "unknown_lints"];
    assert_lints(&sandbox, odd_lints, &lints);
}

#[test]
fn a_warning_inside_a_macro_is_shown_at_its_call() {
    let sandbox = Sandbox::planted("prologin", "return;\nproconio::input! { _: u8 }");
    let said = sandbox.run("bundle planted").succeeded().stderr;
    let expected = "unreachable statement\n --> main.rs:3:1\n";
    assert!(said.contains(expected) && !said.contains("STDIN"), "{said}");
}

#[test]
fn a_lint_that_the_author_denies_spares_the_stand_ins() {
    let sandbox = Sandbox::planted("prologin", "");
    let program = "mod sum { pub(crate) fn of(a: &[u8]) -> String { itertools::join(a, \"+\") } }
        #[proconio::fastout]
        fn main() { proconio::input! { a: [u8] } println!(\"{}\", sum::of(&a)); }";
    for top in [
        "#![deny(warnings)]",
        "#![forbid(unsafe_code)] #![deny(unused, missing_docs, unreachable_pub,)]",
        "#![forbid(warnings, dead_code, unsafe_code)]",
        "#![cfg_attr(not(test), deny(missing_docs))]",
    ] {
        assert_lints(&sandbox, &format!("//! A solution.\n{top}\n{program}"), &[]);
    }
    let careless = "#![forbid(unused)]\nfn main() { proconio::input! { n: u8 } }";
    sandbox.write("mine.rs", careless);
    let said = sandbox.run("bundle planted mine.rs").failed();
    said.with("unused variable: `n`");
}

#[test]
fn bad_input_is_refused_at_the_authors_line() {
    let sandbox = Sandbox::planted("prologin", "");
    let reads = "use proconio::{input, marker::*};\nfn main() {\ninput! { _: u8, _: [(Usize1, char, u32); 2] }\n}";
    sandbox.write("mine.rs", reads);
    for (input, cause) in [
        ("", "end of input"),
        ("256", "`256`"),
        ("1 0 ", "0 is not a Usize1"),
        ("1 1 ab", "`ab`"),
        ("1 1 a 4294967296 ", "`4294967296`"),
        ("1 1 a 18446744073709551617 ", "`18446744073709551617`"),
        ("1 1 a 12x ", "`12x`"),
        ("1 1 a 1 1 b", "end of input"),
    ] {
        sandbox.write("input", input);
        sandbox
            .run("run planted input --with mine.rs")
            .failed()
            .with("panicked at mine.rs:3:")
            .with(cause);
    }
}

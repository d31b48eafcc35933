//! The files that get pasted.

use crate::sandbox::{Said, Sandbox, sum_with};
use crate::tools::lacks;
use std::fs;

const CLIPBOARDS: &[&str] = &["pbcopy", "wl-copy", "xclip", "xsel", "clip.exe"];

fn bundle(judge: &str, body: &str) -> Said {
    Sandbox::planted(judge, body).run("bundle planted")
}

#[test]
fn a_bundle_has_a_stand_in_only_for_a_crate_that_the_judge_lacks() {
    if lacks("clippy") {
        return;
    }
    let body = "use itertools::{put_back, Itertools}; proconio::input!(n: u8); (0..n).join(\"\");";
    let said = bundle("codeforces", body).succeeded();
    said.with("mod proconio").with("mod itertools");
    let said = bundle("codingame", body).succeeded();
    said.with("mod proconio").without("mod itertools");
    bundle("atcoder", body).succeeded().without("mod ");
}

#[test]
fn what_is_missing_is_named_in_one_line_and_nothing_is_printed() {
    for judge in ["prologin", "codeforces"] {
        for (source, cause) in [
            ("use num::Integer; fn main() {}", "has no crate `num`"),
            ("fn main() { rand::random::<u8>(); }", "has no crate `rand`"),
            (
                "use itertools::put_back; fn main() { put_back(0..1); }",
                "the pasted itertools lacks `put_back`",
            ),
            (
                "fn main() { itertools::peek_nth(0..1); }",
                "the pasted itertools lacks `peek_nth`",
            ),
            (
                "use itertools::Itertools; fn main() { (0..1).multipeek(); }",
                "the pasted itertools lacks `multipeek`",
            ),
            (
                "use proconio::derive_readable; #[derive_readable] struct A; fn main() {}",
                "lacks `derive_readable`",
            ),
            (
                "mod graph; fn main() { graph::walk() }",
                "`mod graph;` at mine.rs:1 has no file. We looked for graph.rs, graph/mod.rs",
            ),
        ] {
            let sandbox = Sandbox::planted(judge, "");
            sandbox.write("mine.rs", source);
            let said = sandbox.run("bundle planted mine.rs").failed().with(cause);
            assert_eq!(
                (&said.stdout[..], said.stderr.lines().count()),
                ("", 1),
                "{}",
                said.stderr
            );
        }
    }
    bundle("atcoder", "ac_library::Dsu::new(1);")
        .failed()
        .with("AtCoder has the crate `ac-library-rs@0.2`. Add it");
    bundle("atcoder", "proconio::input_once!(n: u8);")
        .failed()
        .with("`input_once`");
    bundle("codingame", &"// padding\n".repeat(10_000))
        .failed()
        .with("the limit is 100000");
    bundle("codeforces", &"// é\n".repeat(11_000))
        .failed()
        .with("bytes, and the limit is 65536");
}

#[test]
fn what_an_edition_forbids_comes_with_rustcs_own_help() {
    let convert = "let _ = u8::try_from(1_u32);";
    bundle("codingame", convert).succeeded();
    bundle("prologin", convert)
        .failed()
        .with("Prologin compiles as edition 2015")
        .with("use std::convert::TryFrom;");
    bundle("prologin", "let _: Vec<u8> = [1].into_iter().collect();")
        .failed()
        .with("this is right as edition 2021");
    bundle("codingame", "let gen = 1; dbg!(gen);")
        .failed()
        .with("may compile as edition 2024")
        .with("r#gen");
    let chain = "if let Some(x) = Some(1) && x > 0 {}";
    bundle("battledev", chain).succeeded();
    bundle("prologin", "cmp::max(1, 2);")
        .failed()
        .with("use std::cmp")
        .without("has no crate");
    bundle("prologin", "let _: u8 = \"a\";")
        .failed()
        .with("mismatched types")
        .without("edition");
    // Only a whole build finds this, in any edition.
    bundle("prologin", "dbg!(1 << 40);")
        .failed()
        .with("will overflow")
        .without("edition");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn copy_uses_the_clipboard_or_a_file_and_only_after_the_tests_pass() {
    let sandbox = Sandbox::planted("prologin", r#"println!("ok");"#);
    let source = sandbox.read("crates/prologin-planted/src/main.rs");
    let said = sandbox.run_without(CLIPBOARDS, "copy planted").succeeded();
    said.with(".saved/prologin-planted-1.rs")
        .with("On Prologin, pick Rust");
    assert_eq!(sandbox.read(".saved/prologin-planted-1.rs"), source);

    sandbox.write_script("bin/xclip", "cat > clipboard");
    sandbox
        .run_without(CLIPBOARDS, "copy planted")
        .succeeded()
        .with("Copied");
    sandbox.edit("crates/prologin-planted/src/main.rs", "ok", "ko");
    sandbox
        .run_without(CLIPBOARDS, "copy planted")
        .failed()
        .with("nothing was copied")
        .with("add --force");
    assert_eq!(sandbox.read("clipboard"), source);
    let forced = sandbox
        .run_without(CLIPBOARDS, "copy planted --force")
        .succeeded();
    forced.with("copying it although a test failed (WA, one: got ko, not ok)");
    assert_eq!(sandbox.read("clipboard"), source.replace("ok", "ko"));
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn pbcopy_gets_a_utf_8_locale() {
    let sandbox = Sandbox::planted("codingame", r#"println!("ok");"#);
    sandbox.write_script("bin/pbcopy", "cat > clipboard; echo $LC_ALL > locale");
    sandbox.run_without(CLIPBOARDS, "copy planted").succeeded();
    assert_eq!(sandbox.read("locale"), "en_US.UTF-8\n");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn an_attempt_is_copied_with_its_accents_if_it_is_within_the_limit() {
    let sandbox = Sandbox::sum("other");
    sandbox.write_script("bin/clip.exe", "cat > clipboard");
    sandbox.write("mine.rs", sum_with("sum += u64::from(sum % 10 == 9);"));
    sandbox
        .run_without(CLIPBOARDS, "copy sum mine.rs")
        .failed()
        .with("WA   random")
        .with("nothing was copied");
    assert!(!sandbox.has("clipboard"));

    sandbox.write(
        "mine.rs",
        sum_with("// Échec 🦀\nstd::hint::black_box(vec![1_u8; 1 << 20]);"),
    );
    sandbox
        .run_without(CLIPBOARDS, "copy sum mine.rs")
        .succeeded()
        .with("Copied");
    let bytes = fs::read(sandbox.root.join("clipboard")).unwrap();
    let (text, _) = encoding_rs::UTF_16LE.decode_without_bom_handling(&bytes);
    assert_eq!(text, sandbox.run("bundle sum mine.rs").stdout);
}

#[test]
fn what_an_adaptor_lacks_is_named_as_the_stand_ins_gap() {
    for (call, method) in [
        ("update(|_| ()).rev()", "`.rev()`"),
        ("with_position().len()", "`.len()`"),
        ("merge(0..2).clone()", "`.clone()`"),
    ] {
        for judge in ["prologin", "codeforces"] {
            let body = format!("use itertools::Itertools; let _ = (0..3).{call};");
            bundle(judge, &body)
                .failed()
                .with(&format!("the pasted itertools lacks {method}"));
        }
    }
    // The real crate cannot do this either.
    let body = "use itertools::Itertools; (0..3).dedup().rev();";
    bundle("codeforces", body)
        .failed()
        .without("pasted itertools");
}

#[test]
fn a_link_error_shows_the_linkers_own_lines() {
    let sandbox = Sandbox::planted("prologin", "");
    let rust = "extern \"C\" { fn absent(); }\nfn main() { unsafe { absent() } }";
    let c = "void absent(void);\nint main(void) { int idle; absent(); }";
    for (file, source) in [("mine.rs", rust), ("mine.c", c)] {
        sandbox.write(file, source);
        let said = sandbox.run(&format!("try planted {file}")).failed();
        said.with("undefined").with("absent").without("idle");
    }
}

#[test]
fn a_long_error_fits_the_screen_with_its_help() {
    let body = "let names = vec![String::new()];\nfor name in names {\ndrop(name);\n}\n\
        drop(names);\n"
        .repeat(5);
    let said = Sandbox::planted("prologin", &body).run("test planted");
    assert!(said.stdout.lines().count() <= 21, "{}", said.stdout);
    said.failed()
        .with("error[E0382]")
        .with("| drop(names);")
        .with("help: ")
        .with("To see all of it")
        .without("/library/");
}

#[test]
fn a_use_bound_hides_nothing_after_it() {
    let sandbox = Sandbox::planted("codeforces", "");
    let source = "fn one() -> impl std::fmt::Display + use<> { 1 }
        #[proconio::fastout] fn main() { println!(\"{}\", one()); }";
    sandbox.write("mine.rs", source);
    let said = sandbox.run("run planted --with mine.rs").succeeded();
    assert_eq!(said.stdout, "1\n");
}

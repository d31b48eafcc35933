//! The files that get pasted.

use crate::sandbox::{RUNNER, Said, Sandbox, repository};
use std::os::unix::fs::PermissionsExt;
use std::{fs, path::Path, process::Command};

const CLIPBOARDS: &[&str] = &["pbcopy", "wl-copy", "xclip", "xsel", "clip.exe"];

#[test]
fn a_bundle_is_the_solution_first_and_is_small() {
    for name in
        ["prologin-echec-et-mat", "battledev-tetris", "battledev-orbits", "codingame-ghost-legs"]
    {
        let said = Said::by(Command::new(RUNNER).args(["bundle", name])).succeeded();
        let source =
            fs::read_to_string(repository().join(format!("crates/{name}/src/main.rs"))).unwrap();
        assert!(said.stdout.starts_with(&source) && said.stdout.len() < 10_000, "{name}");
        assert_eq!(said.stdout.contains("mod proconio"), source.contains("use proconio"));
        assert_eq!(said.stderr, "");
    }
}

#[test]
fn what_the_judge_or_the_module_lacks_is_named_and_nothing_is_printed() {
    for (body, cause) in [
        ("use itertools::Itertools;", "Prologin has no crate `itertools`"),
        ("use proconio::fastout;", "no `fastout` in `proconio`"),
        ("proconio::input_once! { n: u8 }", "`input_once`"),
        ("proconio::input! { from source, n: u8 }", "lacks `from`"),
        ("proconio::input! { n: with reader }", "lacks `with`"),
    ] {
        let said = Sandbox::planted("prologin", body).run("bundle planted").failed().with(cause);
        assert_eq!(said.stdout, "");
    }
    let too_long = Sandbox::planted("codingame", &"// padding\n".repeat(10_000));
    too_long.run("bundle planted").failed().with("the limit is 100000");
}

#[test]
fn the_pasted_proconio_agrees_with_the_real_one() {
    let sandbox = Sandbox::copy_of("prologin-qi");
    let forms = include_str!("forms.rs").replace("crate::proconio::{self, ", "proconio::{");
    sandbox.write("crates/prologin-qi/src/main.rs", forms);
    let bundle = sandbox.run("bundle qi").succeeded();
    sandbox.write("pasted.rs", bundle.stdout);

    let mut build = sandbox.program(env!("CARGO"));
    Said::by(build.args(["install", "--debug", "--path=crates/prologin-qi", "--root=."]))
        .succeeded();
    let mut compilers = vec![("rustc", "2015"), ("rustc", "2024")];
    if Path::new("/usr/bin/rustc").exists() {
        compilers.push(("/usr/bin/rustc", "2015"));
    }
    let across_buffers = format!("w {} {}", "é".repeat(20_000), "12345 ".repeat(9000));
    let legal = [
        "n 255 -9 1e3 340282366920938463463374607431768211455 1 0 7",
        "t\r\n\r\n héllo\tab \x0b\x0cçd é xy \r\n",
        "a 2\n1 2 3\n4 5 +6\n0\n2 8 9\n",
        "p 2 0 1 x 1 2 9 y 3 4 5 6 2 ab c",
        "w",
        &across_buffers,
    ];
    let malformed = ["", " \n", "n 256", "n 1 1 1 1 0 1 1", "t a b c dd e", "a 1 1"];
    for (rustc, edition) in compilers {
        let flags = ["-Dwarnings", "--edition", edition, "pasted.rs"];
        Said::by(sandbox.program(rustc).args(flags)).succeeded();
        for input in legal.iter().chain(&malformed) {
            sandbox.write("input", input);
            let [real, pasted] = ["bin/prologin-qi", "pasted"].map(|program| {
                let stdin = fs::File::open(sandbox.root.join("input")).unwrap();
                let said = Said::by(Command::new(sandbox.root.join(program)).stdin(stdin));
                if legal.contains(input) { said.succeeded() } else { said.failed() }
            });
            assert_eq!(real.stdout, pasted.stdout, "{input:.40}");
        }
    }
}

#[test]
fn without_node_the_test_says_that_it_skipped_and_copy_refuses() {
    let sandbox = Sandbox::planted("battledev", r#"println!("ok");"#);
    let skipped = "the Node.js form: no `node` on the PATH: install";
    sandbox.run_without(&["node"], "test planted").succeeded().with(skipped);
    sandbox.run_without(&["node"], "test planted --strict").failed().with(skipped);
    sandbox.run_without(&["node"], "copy planted").failed().with("no `node`");
}

#[test]
fn copy_uses_the_clipboard_or_a_file_and_only_after_the_tests_pass() {
    let sandbox = Sandbox::planted("prologin", r#"println!("ok");"#);
    let source = sandbox.read("crates/prologin-planted/src/main.rs");
    let said = sandbox.run_without(CLIPBOARDS, "copy planted").succeeded();
    said.with(".saved/prologin-planted-1.rs").with("On Prologin, pick Rust");
    assert_eq!(sandbox.read(".saved/prologin-planted-1.rs"), source);

    sandbox.write("bin/xclip", "#!/bin/sh\ncat > clipboard\n");
    fs::set_permissions(sandbox.root.join("bin/xclip"), fs::Permissions::from_mode(0o755)).unwrap();
    sandbox.run_without(CLIPBOARDS, "copy planted").succeeded().with("Copied");
    sandbox.edit("crates/prologin-planted/src/main.rs", "ok", "ko");
    sandbox.run_without(CLIPBOARDS, "copy planted").failed().with("nothing was copied");
    assert_eq!(sandbox.read("clipboard"), source);
}

//! A machine that has only Rust.

use crate::environment::search_path;
use crate::sandbox::Sandbox;
use crate::tools::lacks;

/// Gives the sandbox a Rust that lacks the WASI target until its own `rustup` adds it.
fn without_the_wasi_target() -> Sandbox {
    let sandbox = Sandbox::planted("battledev", r#"println!("ok");"#);
    let path = search_path();
    let added = sandbox.root.join("added");
    // As the real rustc does, it names the target's folder whether or not that folder is there.
    let folder = sandbox.root.join("wasi");
    let rustc = format!(
        "case $* in *target-libdir*wasm32*) echo {folder:?}; exit;;
        *wasm32*) [ -e {added:?} ] || exit 1; esac; PATH='{path}' exec rustc \"$@\""
    );
    sandbox.write_script("bin/rustc", &rustc);
    let rustup =
        format!("[ \"$1\" != target ] || {{ echo \"$@\" >> {added:?}; mkdir {folder:?}; }}");
    sandbox.write_script("bin/rustup", &rustup);
    sandbox.write_script("bin/pbcopy", "cat > clipboard");
    sandbox
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn the_commands_that_need_the_wasi_target_add_it_once() {
    if lacks("wasi") {
        return;
    }
    let words = "Running `rustup target add wasm32-wasip1`";
    for command in [
        "copy planted",
        "bundle planted --node",
        "test planted --all",
    ] {
        let sandbox = without_the_wasi_target();
        sandbox
            .run_without(&[], "test planted")
            .succeeded()
            .without(words);
        sandbox.run_without(&[], command).succeeded().with(words);
        sandbox.run_without(&[], command).succeeded().without(words);
        assert_eq!(sandbox.read("added"), "target add wasm32-wasip1\n");
    }
}

#[test]
fn a_cargo_test_that_needs_another_system_is_named_as_skipped() {
    let sandbox = Sandbox::planted("codingame", r#"println!("ok");"#);
    let tests = r#"#[test] #[ignore = "needs Plan 9"] fn first() {}
        #[test] #[ignore = "needs Plan 9"] fn second() {}
        #[test] #[ignore = "is slow"] fn third() {}
        #[test] fn fourth() {}"#;
    sandbox.write("crates/codingame-planted/tests/system.rs", tests);
    let said = sandbox.run("test planted --all").succeeded();
    said.with("skipped the cargo tests that need Plan 9: first, second\n")
        .with(": 1 tests")
        .without("third");
}

#[test]
fn a_cargo_test_that_is_skipped_is_named_and_fails_a_strict_run() {
    let sandbox = Sandbox::planted("prologin", r#"println!("ok");"#);
    let test = r#"#[test] fn needs_a_tool() {
        let line = b"\nskipped for want of php: get it with `apt install php-cli`\n";
        std::io::Write::write_all(&mut std::io::stderr(), line).unwrap();
    }"#;
    sandbox.write("crates/prologin-planted/tests/tool.rs", test);
    let words = "the cargo tests that need php: get it with `apt install php-cli`";
    let said = sandbox.run("test planted --all").succeeded();
    said.with(&format!("skipped {words}")).with("1 skipped");
    let said = sandbox.run("test planted --all --strict").failed();
    said.with(&format!("--strict cannot skip {words}"));
}

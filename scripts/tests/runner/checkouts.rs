//! The runner works in any checkout, and asks cargo seldom.

use crate::environment::search_path;
use crate::sandbox::{RUNNER, Said, Sandbox, never_seen, repository, symlink, wait_until};
use serde_json::Value;
use std::process::Command;

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn a_checkout_may_be_reached_through_a_symbolic_link() {
    let sandbox = Sandbox::sum("codingame");
    symlink(&sandbox.root, sandbox.root.join("link")).unwrap();
    let mut runner = sandbox.program(RUNNER);
    let said = Said::by(runner.args(["--root", "link", "test", "sum"]));
    said.succeeded().with("100 random inputs");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn cargo_is_asked_as_often_for_several_problems_as_for_one() {
    let sandbox = Sandbox::empty();
    let package = format!("[package]\nname = 'mine'\n{}\n", sandbox.version());
    sandbox.write(
        "mine/Cargo.toml",
        package + "[features]\nf1 = []\nf2 = []\nf3 = []",
    );
    sandbox.write("mine/src/lib.rs", "pub const OK: &str = \"ok\";");
    for number in 1..=3 {
        let name = format!("other-{number}");
        sandbox.plant(&name, "fn main() { println!(\"{}\", mine::OK) }");
        let library = format!("mine = {{ path = '../../mine', features = ['f{number}'] }}");
        sandbox.state(&name, &format!("[dependencies]\n{library}"));
    }
    let calls = sandbox.root.join("calls");
    let script = format!("echo $1 >> {calls:?}; exec {:?} \"$@\"", env!("CARGO"));
    sandbox.write_script("counting-cargo", &script);
    let cargo = sandbox.root.join("counting-cargo");
    let count_the_calls = || {
        sandbox.write("calls", "");
        let said = sandbox.run_with("CARGO", cargo.to_str().unwrap(), "test");
        said.succeeded().with("3 passed");
        sandbox.read("calls").lines().count()
    };
    // The first run changes the lock file, so it does not keep what cargo has told it.
    assert!(count_the_calls() <= 2);
    assert!(count_the_calls() <= 2);
    assert_eq!(count_the_calls(), 1);
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn rustup_is_asked_again_only_when_its_toolchains_change() {
    let sandbox = Sandbox::planted("codeforces", r#"println!("ok");"#);
    let (home, calls) = (sandbox.root.join("rustup"), sandbox.root.join("calls"));
    let rustup = format!(
        "echo $1 >> {calls:?}; cd {home:?}/toolchains
        case $1 in toolchain) ls;; which) echo \"$PWD/$3/rustc\";; esac"
    );
    sandbox.write_script("bin/rustup", &rustup);
    sandbox.write("rustup/toolchains/stable/rustc", "");
    let path = format!("{}:{}", sandbox.root.join("bin").display(), search_path());
    let test = || {
        let mut runner = sandbox.command(&["test", "planted"]);
        Said::by(runner.env("RUSTUP_HOME", &home).env("PATH", &path))
    };
    test().succeeded();
    test().succeeded();
    assert_eq!(sandbox.read("calls"), "toolchain\n");

    let rustc = "rustup/toolchains/1.89-mock/rustc";
    sandbox.write_script(rustc, "echo the first compiler >&2; exit 1");
    test().failed().with("the first compiler");
    sandbox.write_script(rustc, &format!("PATH='{path}' exec rustc \"$@\""));
    test().succeeded();
    sandbox.write_script(rustc, "echo the third compiler >&2; exit 1");
    test().failed().with("the third compiler");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_save_ends_the_compiler_and_what_it_has_started() {
    let sandbox = Sandbox::planted("prologin", "");
    let main = "crates/prologin-planted/src/main.rs";
    sandbox.write(main, never_seen() + "// Endless.");
    let id = sandbox.root.join("id");
    let rustc = format!(
        "if grep -qs Endless main.rs; then sleep 9999 & echo $! > {id:?}; wait; fi
        PATH='{}' exec rustc \"$@\"",
        search_path()
    );
    sandbox.write_script("slow-rustc", &rustc);
    let _runner = sandbox.start("test planted --watch --rustc ./slow-rustc");
    wait_until(|| sandbox.has("id") && sandbox.read("id").ends_with('\n'));
    sandbox.write(main, "fn main() { println!(\"ok\") }");
    wait_until(|| sandbox.read("log").contains("Watching"));
    assert!(sandbox.read("log").contains("1 passed, 0 failed"));
    // A process that has ended has no command line, even before it is waited for.
    let command_line = format!("/proc/{}/cmdline", sandbox.read("id").trim());
    wait_until(|| std::fs::read(&command_line).unwrap_or_default().is_empty());
}

#[test]
fn the_watcher_sees_a_change_of_the_manifest() {
    let sandbox = Sandbox::planted("other", r#"println!("OK");"#);
    let _runner = sandbox.start("test planted --watch");
    wait_until(|| sandbox.read("log").contains("Watching"));
    assert!(sandbox.read("log").contains("WA   one"));
    sandbox.state("other-planted", "ignore-case = true");
    wait_until(|| sandbox.read("log").contains("AC   one"));
}

/// The features of each crate in the runner's own build, with these kinds of dependency.
fn features_of_the_runner(edges: &str) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(repository());
    cargo.args(["tree", "--frozen", "--package=judge", "--prefix=none"]);
    let said = Said::by(cargo.args(["--no-dedupe", "--format={p} {f}", "--edges", edges]));
    said.succeeded().stdout
}

/// Windows does not let cargo replace the runner while it runs `test --all`.
#[test]
fn the_runners_tests_give_its_dependencies_no_other_features() {
    let for_the_tests = features_of_the_runner("normal,build,dev");
    for line in features_of_the_runner("normal,build").lines() {
        assert!(for_the_tests.lines().any(|it| it == line), "{line}");
    }
}

#[test]
fn a_plain_cargo_command_works_on_the_solutions() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(repository());
    let said = Said::by(cargo.args(["metadata", "--no-deps", "--format-version=1"]));
    let metadata: Value = serde_json::from_str(&said.succeeded().stdout).unwrap();
    let members = metadata["workspace_default_members"].as_array().unwrap();
    assert!(!members.is_empty());
    for member in members {
        assert!(member.as_str().unwrap().contains("/crates/"), "{member}");
    }
}

//! The user's `.template/`, from which `new` starts.

use crate::sandbox::{Running, Sandbox, wait_until};

const MAIN: &str = "// mine {name}\r\nfn main() { println!(\"{}\", words::OK) }\r\n";

fn with_a_template(dependencies: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    let manifest = "[package]\nname = 'words'\nedition = '2021'\n";
    sandbox.write("my own/Cargo.toml", manifest);
    sandbox.write("my own/src/lib.rs", "pub const OK: &str = \"ok\";");
    sandbox.write(".template/main.rs", MAIN);
    sandbox.write(".template/dependencies.toml", dependencies);
    sandbox
}

#[test]
fn a_new_crate_gets_the_main_file_unchanged_and_the_dependencies() {
    for dependencies in [
        "[dependencies]\nwords = { path = '../my own' }\nitertools = '0.14'\n",
        "\u{feff}[dependencies.words]\r\npath = './../my own'\r\n",
    ] {
        let sandbox = with_a_template(dependencies);
        sandbox.run("new atcoder-a --oracle").succeeded();
        assert_eq!(sandbox.read("crates/atcoder-a/src/main.rs"), MAIN);
        let mut cargo = sandbox.program(env!("CARGO"));
        let tree = crate::sandbox::Said::by(cargo.args(["tree", "-p", "atcoder-a", "--depth=1"]));
        tree.succeeded().with("words v").with("proconio v");
    }
}

#[test]
fn a_template_that_cannot_be_used_makes_no_crate() {
    for (dependencies, cause) in [
        (
            "[dependencies]\nwords = { path = 'nowhere' }",
            "no crate at `nowhere`",
        ),
        ("words = '1'", "only [dependencies]"),
        ("[dependencies", "line 1"),
        ("[dependencies]\nitertools = '99'", "itertools"),
        ("[dependencies]\nother = { path = '../my own' }", "`other`"),
        (
            "[dependencies]\nwords = { path = '../my own', features = ['lost'] }",
            "`lost`",
        ),
        ("[dependencies]\nunknown.workspace = true", "unknown"),
    ] {
        let sandbox = with_a_template(dependencies);
        let lock = sandbox.read("Cargo.lock");
        let said = sandbox.run("new atcoder-a").failed();
        said.with(".template/dependencies.toml").with(cause);
        assert!(!sandbox.has("crates/atcoder-a") && !sandbox.has("samples"));
        assert_eq!(sandbox.read("Cargo.lock"), lock);
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn ctrl_c_while_cargo_resolves_the_template_makes_no_crate() {
    let sandbox = with_a_template("[dependencies]\nitertools = '99'");
    let waits = "touch waiting; until [ -e interrupted ]; do sleep 0.1; done";
    let cargo = env!("CARGO");
    let slow = format!("case $* in *--no-deps*) ;; *) {waits};; esac; exec {cargo:?} \"$@\"");
    sandbox.write_script("slow-cargo", &slow);
    let mut command = sandbox.command(&["new", "atcoder-a"]);
    command.env("CARGO", sandbox.root.join("slow-cargo"));
    // On this platform the runner does not stop cargo, so cargo is sure to end after the signal.
    let mut runner = Running(command.env("JUDGE_PLATFORM", "unix").spawn().unwrap());
    wait_until(|| sandbox.has("waiting"));
    runner.signal("INT");
    sandbox.write("interrupted", "");
    assert_eq!(runner.0.wait().unwrap().code(), Some(130));
    assert!(!sandbox.has("crates/atcoder-a") && !sandbox.has("samples"));
    let mut entries = sandbox.root.read_dir().unwrap().flatten();
    assert!(entries.all(|it| !it.file_name().to_string_lossy().starts_with(".new-")));
}

//! The user's `.template/`, from which `new` starts.

use crate::sandbox::Sandbox;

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

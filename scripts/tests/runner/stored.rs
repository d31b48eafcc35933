//! What users have stored, in each format that was ever released, still opens whole.
//! `tests/stored/` has one small problem for each format. Format 1 had no attempts and no progress.

use crate::fixture::ORACLE;
use crate::sandbox::{Sandbox, repository, sum_with};

/// The stored data, with a solution, a page and an oracle of today.
fn restored(format: u32) -> Sandbox {
    let mut sandbox = Sandbox::empty();
    sandbox.name = format!("prologin-sum-format-{format}");
    let stored = repository().join(format!("scripts/tests/stored/{format}"));
    sandbox.copy_in(&stored, ".");
    // It is stored under another name, so that cargo does not take the folder for a package.
    let manifest = sandbox.read(&sandbox.own("manifest.toml"));
    sandbox.write(&sandbox.own("Cargo.toml"), manifest);
    sandbox.write(&sandbox.own("src/main.rs"), sum_with(""));
    let page = "<summary>Hint 1</summary>a</details><summary>Hint 2</summary>b</details>";
    sandbox.write(&sandbox.own("README.md"), page);
    if format > 1 {
        sandbox.write(&sandbox.own("oracle.rs"), ORACLE);
    }
    sandbox
}

#[test]
fn the_data_of_each_format_opens_whole() {
    for format in 1..=6 {
        let sandbox = restored(format);
        let said = sandbox.run("test sum").succeeded().without("warning");
        let said = said.with("the budget is 300 ms, 900 KB");
        said.with("AC   example").with("AC   saved/shrunk-1");
        let main = sandbox.own("src/main.rs");
        sandbox.write(&main, sum_with("sum %= 500;"));
        sandbox.run("test sum").failed().with("WA   saved/shrunk-1");
        let said = sandbox.run(&format!("try sum {main} --case example"));
        said.succeeded().with(" and 16,288 KB");

        if format >= 2 {
            sandbox.run("list").succeeded().with(" KB solved");
            sandbox
                .run("practice sum --once")
                .succeeded()
                .without("Made");
        }
        if format >= 3 {
            sandbox.run("hint sum").with("Hint 2 of 2");
        }
    }
}

#[test]
fn an_oracle_that_no_longer_compiles_affects_only_its_own_problem() {
    let sandbox = Sandbox::sum_with_its_own_oracle("codingame");
    let old = "prologin-old-oracle";
    sandbox.plant(old, r#"fn main() { println!("ok") }"#);
    sandbox.state(old, "[dev-dependencies]\nkit.workspace = true");
    let oracle = "fn main() -> std::process::ExitCode { kit::serve(&todo!(), Vec::new) }";
    sandbox.write(&format!("crates/{old}/examples/{old}-oracle.rs"), oracle);
    sandbox.run("list").succeeded().with(old);
    let said = sandbox.run("test").failed().with("AC   codingame-sum");
    said.with("FAIL prologin-old-oracle")
        .with("cannot build the oracle");
}

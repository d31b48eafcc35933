//! A crate in each format that was ever released keeps working unchanged.

use crate::sandbox::{Said, Sandbox, repository};

fn restored(format: &str, name: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    let stored = repository().join(format!("scripts/tests/released/{format}/."));
    Said::by(sandbox.program("cp").arg("-r").arg(stored).arg(".")).succeeded();
    // It is stored under another name, or `cargo install --git` would find two such packages.
    let folder = sandbox.root.join("crates").join(name);
    std::fs::rename(folder.join("manifest.toml"), folder.join("Cargo.toml")).unwrap();
    // It has the name of a real crate, which other tests build.
    Sandbox {
        target: sandbox.target.with_extension("released"),
        ..sandbox
    }
}

/// It has a picture that uses its solution, readings, and starters in its manifest.
#[test]
fn a_crate_in_the_third_format_still_passes_everything() {
    let sandbox = restored("third", "battledev-mining");
    let said = sandbox.run("test mining --all --strict").succeeded();
    said.with("malformed inputs refused")
        .with("approaches/dijkstra_and_knapsack.rs gets AC, as declared")
        .without("warning:");
    sandbox.run("explain mining").with("The haul is 8");
    sandbox.run("hint mining 4").with("Hint 4 of 4");
    let attempt = sandbox.run("practice mining --once --lang py");
    attempt.failed().with("WA   example");
}

/// It has one `oracle.rs`, with a checker for attempts, and approaches.
#[test]
fn a_crate_in_the_second_format_still_passes_everything() {
    let sandbox = restored("second", "battledev-shield");
    let said = sandbox.run("test shield --all --strict").succeeded();
    let said = said
        .with("malformed inputs refused")
        .with("approaches/try_every_schedule.rs gets TLE");
    said.with("1 tests").without("warning:");
    sandbox
        .run("try shield --case no-early-start -- echo 1")
        .succeeded();
    sandbox
        .run("practice shield --once")
        .failed()
        .with("WA   example");
    sandbox.write("practice/.solved/battledev-shield", "");
    sandbox.run("list").with("solved");
}

/// It has three files for its oracle.
#[test]
fn a_crate_in_the_first_format_still_passes_everything() {
    let sandbox = restored("first", "prologin-echec-et-mat");
    sandbox
        .run("test echec --strict")
        .succeeded()
        .with("largest/all-queens")
        .with("100 random")
        .without("warning");
    sandbox.run("stress echec --count=20").succeeded();
    sandbox
        .run("explain echec")
        .succeeded()
        .with("Safe squares: 36");
    sandbox
        .run("hint echec 3")
        .succeeded()
        .with("Record which lines are");
    let cargo_test = || {
        Said::by(
            sandbox
                .program(env!("CARGO"))
                .args(["test", "--package=prologin-echec-et-mat"]),
        )
    };
    cargo_test().succeeded().with("2 passed");
    sandbox.edit(
        "crates/prologin-echec-et-mat/src/main.rs",
        "38 + row",
        "8 + row",
    );
    cargo_test().failed();
    sandbox.run("test echec").failed().with("WA ");
}

//! A crate in the first format, with three files for its oracle, keeps working unchanged.

use crate::sandbox::{Said, Sandbox, repository};

#[test]
fn a_crate_in_the_first_format_still_passes_everything() {
    let sandbox = Sandbox::empty();
    let stored = repository().join("scripts/tests/released/.");
    Said::by(sandbox.program("cp").arg("-r").arg(stored).arg(".")).succeeded();
    // It is stored under another name, or `cargo install --git` would find two such packages.
    let folder = sandbox.root.join("crates/prologin-echec-et-mat");
    std::fs::rename(folder.join("manifest.toml"), folder.join("Cargo.toml")).unwrap();
    // It has the name of a real crate, which other tests build.
    let sandbox = Sandbox {
        target: sandbox.target.with_extension("first"),
        ..sandbox
    };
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

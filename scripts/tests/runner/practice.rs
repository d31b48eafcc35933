//! `try`, `stress` and `explain`, on real problems.

use crate::sandbox::{RUNNER, Said, Sandbox, repository};
use std::process::Command;

#[test]
fn an_attempt_that_passes_every_sample_is_caught_shrunk_and_saved() {
    let sandbox = Sandbox::copy_of("battledev-tetris");
    let main = "crates/battledev-tetris/src/main.rs";
    sandbox.write("mine.rs", sandbox.read(main));
    // One fixed sample, so that a sample added later cannot catch the fault first.
    std::fs::remove_dir_all(sandbox.root.join("samples")).unwrap();
    sandbox.write("samples/battledev-tetris/well.in", ".#########\n".repeat(20));
    sandbox.write("samples/battledev-tetris/well.out", "BOOM 1\n");
    sandbox.run("try tetris mine.rs --count=20").succeeded().with("20 random inputs");

    // It takes a row with two gaps for a ready one, if that is the lowest of the four.
    let lenient = "blocks(&board[row]) + usize::from(row + 1 == base) >= WIDTH - 1";
    sandbox.edit("mine.rs", "blocks(&board[row]) == WIDTH - 1", lenient);
    let said = sandbox.run("try tetris mine.rs").failed().with("AC   largest/deepest-well (pipe)");
    said.with("WA   random").with("- NOPE").with("+ BOOM").with("shrunk-1.in").with(" 1 failed");
    assert_eq!(sandbox.read(".saved/battledev-tetris/shrunk-1.out"), "NOPE\n");
    let board = sandbox.read(".saved/battledev-tetris/shrunk-1.in");
    assert!(board.lines().filter(|row| row.contains('#')).count() <= 6, "{board}");

    sandbox.run("stress tetris --count=30 --seed=5").succeeded().with("30 random inputs, seed 5");
    sandbox.write(main, sandbox.read("mine.rs"));
    sandbox.run("stress tetris --seed=5").failed().with("WA   random, seed 5, shrunk");
}

#[test]
fn any_command_can_be_tried() {
    let sandbox = Sandbox::copy_of("battledev-fuel");
    let try_script = |script: &str| {
        sandbox.write("mine.sh", script);
        sandbox.run("try fuel --count=50 --timeout=2 -- sh mine.sh")
    };
    let said = try_script("read d; read l; echo $((d + 5 * l))").succeeded().with("resident");
    assert!(!said.stdout.contains("not measured"));
    try_script("read d; read l; echo $((d + 5 * l + (d > 20 && d < 99)))").failed();
    assert_eq!(sandbox.read(".saved/battledev-fuel/shrunk-1.in"), "21\n0\n");
    try_script("sleep 300").failed().with("TLE ");
    sandbox.run("try fuel -- ./absent").failed().with("cannot run `./absent`");
    sandbox.run("try fuel mine.sh").failed().with("after `--`");
}

#[test]
fn a_checker_decides_where_several_answers_are_right() {
    let sandbox = Sandbox::copy_of("prologin-gate-of-steiner");
    sandbox.write("mine.rs", sandbox.read("crates/prologin-gate-of-steiner/src/main.rs"));
    sandbox.edit("mine.rs", "('a'..='z')", "('a'..='z').rev()");
    sandbox.run("try steiner mine.rs --count=30").succeeded();
    sandbox.run("stress steiner --count=30").succeeded();
    sandbox.edit("mine.rs", "Reverse(count(letter))", "Reverse(count(letter) / 2)");
    sandbox.run("try steiner mine.rs").failed().with("is more frequent than");

    sandbox.run("test steiner").succeeded();
    sandbox.write("samples/prologin-gate-of-steiner/tie.out", "zxy\n");
    sandbox.run("test steiner").failed().with("the expected output itself is rejected");
}

fn explain(arguments: &[&str]) -> Said {
    let mut command = Command::new(RUNNER);
    Said::by(command.current_dir(repository()).env("NO_COLOR", "1").arg("explain").args(arguments))
}

#[test]
fn each_page_shows_its_picture() {
    for (name, sample) in [
        ("prologin-echec-et-mat", "example-one-queen"),
        ("battledev-tetris", "example-well"),
        ("battledev-orbits", "example-eight-letters"),
        ("codingame-ghost-legs", "example-four-lanes"),
    ] {
        let picture = explain(&[name, &format!("samples/{name}/{sample}.in")]).succeeded().stdout;
        let page =
            std::fs::read_to_string(repository().join(format!("crates/{name}/README.md"))).unwrap();
        assert!(page.contains(&format!("```text\n{picture}```")), "{name}:\n{picture}");
    }
    explain(&["orbits"]).succeeded().with("Each half must hold");
    explain(&["fuel"]).succeeded().with("crates/battledev-fuel/README.md");
    explain(&["tetris", "Cargo.toml"]).failed().with("row 1 has a character other than");
}

#[test]
fn the_tetris_picture_says_why_the_nearest_miss_fails() {
    for (sample, reason) in [
        ("falls-past-four-ready-rows", "falls to row 20"),
        ("gap-under-a-block", "the block in row 16 stops the bar"),
        ("stack-too-high", "only 3 of the bar's 4 cells fit"),
        ("only-three-rows", "completes 3 of its 4 rows"),
    ] {
        explain(&["tetris", &format!("samples/battledev-tetris/{sample}.in")]).with(reason);
    }
}

//! The real problems: their pages and the README say what is so.

use crate::course::{copy_of, course, judge, key, read};
use crate::environment::{set_up, users_path};
use crate::sandbox::{RUNNER, Said, Sandbox, repository, sum_with};
use crate::tools::lacks;
use itertools::Itertools;
use std::{fs, path::Path, process::Command};

#[test]
fn the_readme_lists_each_problem_and_the_guide_the_study_order() {
    let readme = read("README.md");
    let listed = readme
        .split("](crates/")
        .skip(1)
        .map(|link| link.split('/').next().unwrap())
        .collect_vec();
    assert!(
        listed
            .iter()
            .all(|name| repository().join("crates").join(name).is_dir())
    );
    let guide = read("scripts/README.md");
    let mut order = guide.split_once("\n1. ").unwrap().1;
    for name in course() {
        assert!(
            listed.contains(&&name[..]),
            "{name}: run `just bench --write`"
        );
        order = order
            .split_once(&key(&name, "title").unwrap())
            .expect(&name)
            .1;
    }
}

#[test]
fn a_page_links_each_approach_and_spoils_nothing() {
    for name in course() {
        let page = read(&format!("crates/{name}/README.md"));
        let (open, folded) = page.split_once("<details>").unwrap();
        assert!(
            open.contains("just practice")
                && !open.contains("main.rs")
                && !open.contains("approaches/"),
            "{name}"
        );
        assert!(
            !open.contains("budget")
                && folded.contains("**Look for")
                && folded.contains("**Read on:**"),
            "{name}"
        );
        assert!(
            folded.contains("(src/main.rs)") && folded.ends_with("</details>\n"),
            "{name}"
        );
        for file in fs::read_dir(repository().join(format!("crates/{name}/approaches")))
            .into_iter()
            .flatten()
        {
            assert!(
                folded.contains(&format!(
                    "(approaches/{})",
                    file.unwrap().file_name().display()
                )),
                "{name}"
            );
        }
        for link in page
            .split("](")
            .skip(1)
            .map(|rest| rest.split(')').next().unwrap())
        {
            assert!(
                link.starts_with("http")
                    || repository().join("crates").join(&name).join(link).exists(),
                "{link}"
            );
        }
        copy_of(&name)
            .run(&format!("hint {name}"))
            .with("Hint 1 of");
    }
}

#[test]
fn a_bundle_is_the_solution_first_and_is_small() {
    if lacks("clippy") {
        return;
    }
    for name in course() {
        let said = judge(&["bundle", &name]).succeeded();
        assert!(
            said.stdout
                .starts_with(&read(&format!("crates/{name}/src/main.rs"))),
            "{name}"
        );
        assert!(said.stdout.len() < 30_000, "{name}");
        // BattleDev takes no Rust, and `bundle` says so.
        let is_battledev = name.starts_with("battledev-");
        assert_eq!(said.stderr.contains("--node"), is_battledev, "{name}");
        assert!(is_battledev || said.stderr.is_empty(), "{name}");
        let lines = said.stdout.lines().count();
        assert!(name != "prologin-echec-et-mat" || lines <= 220, "{lines}");
    }
}

#[test]
fn the_pasted_proconio_is_short() {
    for name in [
        "battledev-fuel",
        "prologin-qi",
        "battledev-tetris",
        "prologin-gravity",
    ] {
        let paste = judge(&["bundle", name]).succeeded().stdout;
        let solution = read(&format!("crates/{name}/src/main.rs"));
        let added = paste.lines().count() - solution.lines().count();
        assert!(added <= 130, "{name} gains {added} lines");
        assert!(paste.lines().all(|line| line.chars().count() <= 100));
    }
}

#[test]
fn each_starter_reads_the_example_and_prints_nothing() {
    if lacks("python3") {
        return;
    }
    for name in course() {
        let sandbox = copy_of(&name);
        for language in ["rs", "py"] {
            let command = format!("practice {name} --once --lang {language}");
            let start = sandbox.run(&command).failed().with("Limits:");
            let start = start.with("your program must print").without("WA ");
            assert!(
                start.stdout.lines().all(|line| line.chars().count() <= 80),
                "{name}"
            );
            sandbox.edit(
                &format!("practice/{name}.{language}"),
                "Your turn",
                "My turn",
            );
            let said = sandbox.run(&command);
            let said = said.failed().with("WA   example");
            said.with("+ (no line)").without("warning");
        }
        assert!(key(&name, "python-starter").is_some(), "{name}");
    }
}

#[test]
fn shield_takes_either_reading_from_an_attempt() {
    let sandbox = Sandbox::empty();
    let file = sandbox.root.join("mine.rs");
    // With the shield raised a second early, only the 1 hits.
    let answer = |hits: u32| {
        sandbox.write("mine.rs", format!("fn main() {{ println!(\"{hits}\") }}"));
        let file = file.to_str().unwrap();
        judge(&["try", "shield", file, "--case", "no-early-start"])
    };
    answer(8).succeeded().without("note");
    answer(1)
        .succeeded()
        .with("cannot be raised before the first second");
    answer(2).failed();
}

#[test]
fn the_list_fits_80_columns() {
    let sandbox = Sandbox::empty();
    for name in course() {
        let manifest = format!("crates/{name}/Cargo.toml");
        sandbox.write(&manifest, read(&manifest));
        sandbox.write(&format!("crates/{name}/src/main.rs"), "");
        sandbox.write(&format!("practice/.solved/{name}"), "");
    }
    let list = sandbox.run("list").succeeded().without("…").stdout;
    assert!(
        list.lines().all(|line| line.chars().count() <= 80),
        "{list}"
    );
}

#[test]
fn a_failed_tetris_round_shows_the_stack_of_blocks() {
    let sandbox = copy_of("battledev-tetris");
    sandbox.write("practice/battledev-tetris.rs", "fn main() {}");
    let said = sandbox.run("practice tetris --once").failed();
    said.with("(13 such lines)")
        .with("###.######")
        .with("#.#####.##");
}

#[test]
fn the_readme_shows_a_whole_solution_and_stays_short() {
    let readme = read("README.md");
    let solution = read("crates/battledev-fuel/src/main.rs");
    assert!(readme.contains(&format!("```rust\n{solution}```")));
    assert!(readme.lines().count() <= 130);
}

/// What a command prints on a terminal of 80 columns, when it is given this workspace.
fn on_a_terminal(sandbox: &Sandbox, root: &Path, arguments: &str) -> String {
    let command = format!("stty cols 80 rows 24; 2>&- \"$RUNNER\" --root \"$ROOT\" {arguments}");
    let mut terminal = if root == sandbox.root {
        sandbox.program("script")
    } else {
        let mut terminal = Command::new("script");
        set_up(&mut terminal, &users_path());
        terminal
    };
    terminal.current_dir(&sandbox.root);
    terminal.env("RUNNER", RUNNER).env("ROOT", root);
    terminal
        .env("NO_COLOR", "1")
        .args(["-qec", &command, "/dev/null"]);
    Said::by(&mut terminal).succeeded().stdout
}

/// The fixture problem, with Shield's sizes and the names and verdicts of its approaches.
/// The slow approaches sleep, because the real ones take ten seconds of CPU time.
fn with_the_table_of_shield() -> Sandbox {
    let sandbox = Sandbox::sum_with_its_own_oracle("other");
    sandbox.state(&sandbox.name, "stated-time-ms = 500");
    let sizes = "40, 25_000, 50_000, 100_000, 500_000";
    sandbox.edit(&sandbox.own("oracle.rs"), "1000, 2000, 100_000", sizes);
    for file in fs::read_dir(repository().join("crates/battledev-shield/approaches")).unwrap() {
        let file = file.unwrap();
        let text = fs::read_to_string(file.path()).unwrap();
        let (verdict, extra) = if text.contains("Verdict: TLE") {
            ("TLE", "while numbers.len() > 99 { std::thread::park() }")
        } else {
            ("AC", "")
        };
        let path = sandbox.own(&format!("approaches/{}", file.file_name().display()));
        sandbox.write(
            &path,
            format!("//! Verdict: {verdict}\n{}", sum_with(extra)),
        );
    }
    sandbox
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn no_row_wraps_and_the_largest_table_of_compare_fits_one_screen() {
    if lacks("script") {
        return;
    }
    let like_shield = with_the_table_of_shield();
    let table = on_a_terminal(&like_shield, &like_shield.root, "compare sum --count=1");
    assert!(table.contains("as declared") && table.contains("cut off"));
    assert!(table.lines().count() <= 22, "{table}");
    assert!(
        table.lines().all(|line| line.chars().count() <= 80),
        "{table}"
    );

    for name in course() {
        let sandbox = copy_of(&name);
        let command = format!("practice {name} --once || true");
        let screen = on_a_terminal(&sandbox, &sandbox.root, &command);
        // One more line says that the starter was made.
        assert!(screen.lines().count() <= 22, "{screen}");
    }

    let sandbox = Sandbox::empty();
    let long = "a folder with a long name/and a file with a long name too.in";
    sandbox.write(long, "2\nAA\n");
    for command in ["test orbits", &format!("test orbits --case '{long}'")] {
        let screen = on_a_terminal(&sandbox, repository(), command);
        let rows = screen.lines().filter(|line| line.contains(" cpu "));
        assert!(rows.clone().count() > 0, "{screen}");
        for row in rows {
            let is_whole = row.starts_with("  AC") && row.ends_with(" KB");
            assert!(is_whole && row.chars().count() <= 80, "{screen}");
        }
    }
}

#[test]
fn each_line_that_the_python_reader_meets_is_from_a_solution() {
    let guide = read("scripts/README.md");
    let (_, rest) = guide.split_once("## Rust for a Python reader").unwrap();
    let table = rest.split("\n#").next().unwrap();
    let rows = table.lines().filter_map(|row| row.strip_prefix("| `"));
    assert!(rows.clone().count() > 10);
    for row in rows {
        let (line, rest) = row.split_once("` | ").unwrap();
        let is_named = |name: &String| rest.starts_with(&key(name, "title").unwrap());
        let name = course().into_iter().find(is_named).expect(row);
        let solution = read(&format!("crates/{name}/src/main.rs"));
        assert!(solution.contains(&line.replace("\\|", "|")), "{row}");
    }
}

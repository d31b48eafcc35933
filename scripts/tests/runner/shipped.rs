//! The real problems: their pages say what is so, and their largest inputs catch real faults.

use crate::sandbox::{RUNNER, Said, Sandbox, repository};
use itertools::Itertools;
use std::{fs, process::Command};

fn read(path: &str) -> String {
    fs::read_to_string(repository().join(path)).unwrap()
}

fn judge(arguments: &[&str]) -> Said {
    Said::by(
        Command::new(RUNNER)
            .current_dir(repository())
            .env("NO_COLOR", "1")
            .args(arguments),
    )
}

fn key(name: &str, key: &str) -> Option<String> {
    let manifest = read(&format!("crates/{name}/Cargo.toml"));
    let value = manifest
        .lines()
        .find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "));
    Some(value?.trim_matches('"').into())
}

/// The crates of the study order, in that order. A user's own problems are not among them.
fn course() -> Vec<String> {
    let folders = fs::read_dir(repository().join("crates"))
        .unwrap()
        .flatten()
        .filter(|entry| entry.path().is_dir());
    let names = folders.map(|entry| entry.file_name().display().to_string());
    let ranked =
        names.filter_map(|name| Some((key(&name, "study")?.parse::<u32>().unwrap(), name)));
    let course = ranked.sorted().map(|(_, name)| name).collect_vec();
    assert!(course.len() >= 13, "the course has only {course:?}");
    course
}

#[test]
fn the_readme_lists_each_problem_and_the_study_order() {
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
    let mut order = readme.split_once("\n1. ").unwrap().1;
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
    for name in course() {
        let said = judge(&["bundle", &name]).succeeded();
        assert!(
            said.stdout
                .starts_with(&read(&format!("crates/{name}/src/main.rs"))),
            "{name}"
        );
        assert!(
            said.stdout.len() < 30_000 && said.stderr.is_empty(),
            "{name}"
        );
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

/// A workspace with a copy of the real problem, so that nothing is written in the repository.
fn copy_of(name: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    let mut copy = Command::new("cp");
    copy.current_dir(repository()).args(["-r", "--parents"]);
    Said::by(
        copy.args(["crates", "samples"].map(|folder| format!("{folder}/{name}")))
            .arg(&sandbox.root),
    )
    .succeeded();
    sandbox
}

#[test]
fn each_starter_reads_the_example_and_prints_nothing() {
    for name in course() {
        let sandbox = copy_of(&name);
        // With no oracle to build, this is quick.
        let manifest = format!("crates/{name}/Cargo.toml");
        sandbox.edit(&manifest, "-oracle\"", "-unused\"");
        for language in ["rs", "py"] {
            let said = sandbox.run(&format!("practice {name} --once --lang {language}"));
            let said = said.failed().with("WA   example");
            said.with("+ (no line)").without("warning");
        }
        assert!(key(&name, "python-starter").is_some(), "{name}");
    }
}

#[test]
fn the_largest_inputs_catch_narrow_integers_and_deep_recursion() {
    let mining = include_str!("../planted/mining_narrow.rs");
    for (name, source, verdict) in [
        (
            "battledev-orbits",
            include_str!("../planted/orbits_narrow_surplus.rs"),
            "WA   largest/two-runs",
        ),
        (
            "prologin-gate-of-steiner",
            include_str!("../planted/steiner_narrow_counts.rs"),
            "WA   largest/skewed-counts",
        ),
        (
            "battledev-shield",
            include_str!("../planted/shield_recursion.rs"),
            "RE   largest/",
        ),
        (
            "battledev-mining",
            &mining.replace("Value = f64", "Value = f32"),
            "WA   largest/richest",
        ),
        (
            "battledev-mining",
            &mining.replace("Days = u64", "Days = u16"),
            "WA   largest/all-at-most",
        ),
    ] {
        let sandbox = copy_of(name);
        sandbox.write("mine.rs", source);
        sandbox
            .run(&format!("try {name} mine.rs --count=0"))
            .failed()
            .with(verdict);
    }
}

#[test]
fn shield_takes_either_reading_from_an_attempt() {
    let sandbox = copy_of("battledev-shield");
    // With the shield raised a second early, only the 1 hits.
    let answer = |hits| sandbox.run(&format!("try shield --case no-early-start -- echo {hits}"));
    answer(8).succeeded().without("note");
    answer(1)
        .succeeded()
        .with("cannot be raised before the first second");
    answer(2).failed();
}

#[test]
fn the_runner_uses_only_the_layers_below() {
    let layers = ["commands", "show", "judging", "run", "build", "model"];
    for (depth, layer) in layers.iter().enumerate() {
        let mut grep = Command::new("grep");
        let above = format!(r"(crate::\{{?|, |^ +)({})::", layers[..depth].join("|"));
        grep.args(["-rnE", &above])
            .arg(repository().join("scripts/src").join(layer));
        let said = Said::by(&mut grep);
        assert!(
            depth == 0 || said.stdout.is_empty() && said.stderr.is_empty(),
            "{}",
            said.stdout
        );
    }
}

fn explain(arguments: &[&str]) -> Said {
    judge(&[&["explain"], arguments].concat())
}

#[test]
fn each_page_shows_its_picture() {
    for (name, sample) in [
        ("prologin-echec-et-mat", "example-one-queen"),
        ("battledev-tetris", "example-well"),
        ("battledev-orbits", "example-eight-letters"),
        ("codingame-ghost-legs", "example-four-lanes"),
        ("battledev-shield", "example"),
        ("battledev-mining", "example"),
        ("prologin-reverse-alchemying", "example"),
        ("prologin-xor", "example"),
        ("prologin-gravity", "example"),
    ] {
        let picture = explain(&[name, sample]).succeeded().stdout;
        let page =
            fs::read_to_string(repository().join(format!("crates/{name}/README.md"))).unwrap();
        assert!(
            page.contains(&format!("```text\n{picture}```")),
            "{name}:\n{picture}"
        );
    }
    explain(&["orbits"]).succeeded().with("Each half must hold");
    explain(&["fuel"])
        .succeeded()
        .with("crates/battledev-fuel/README.md");
    explain(&["tetris", "Cargo.toml"])
        .failed()
        .with("row 1 has a character other than");
}

#[test]
fn each_picture_draws_every_sample_in_80_columns() {
    for name in course() {
        for file in fs::read_dir(repository().join("samples").join(&name)).unwrap() {
            let file = file.unwrap().path();
            let has_picture = repository()
                .join(format!("crates/{name}/picture.rs"))
                .exists();
            if has_picture && file.extension() == Some("in".as_ref()) {
                let picture = explain(&[&name, file.to_str().unwrap()]).succeeded().stdout;
                assert!(
                    picture.lines().all(|line| line.chars().count() <= 80),
                    "{file:?}"
                );
            }
        }
    }
}

#[test]
fn a_failure_suggests_a_picture_that_can_be_drawn() {
    let sandbox = copy_of("prologin-echec-et-mat");
    let said = sandbox.run("try echec --count=0 -- echo 36").failed();
    let picture = sandbox.follow(&said, "For a picture:").succeeded();
    picture.with("Safe squares: 20");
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

/// What `try` says of our solution with one part replaced.
fn try_changed(name: &str, part: &str, replacement: &str) -> Said {
    let sandbox = copy_of(name);
    let main = format!("crates/{name}/src/main.rs");
    sandbox.edit(&main, part, replacement);
    sandbox.run(&format!("try {name} {main} --count=100"))
}

/// Each row is a problem, a part of its solution, a replacement, and the first failure that follows.
fn assert_each_change_fails(table: &[(&str, &str, &str, &str)]) {
    let mut surprises = String::new();
    for (name, part, replacement, verdict) in table {
        let said = try_changed(name, part, replacement).failed().stdout;
        let mut cases = said.lines().skip(1).map(str::trim);
        let first_failure = cases.find(|line| !line.starts_with("AC "));
        if !first_failure.is_some_and(|line| line.starts_with(verdict)) {
            surprises += &format!("{name}, `{replacement}`: {first_failure:?}, not {verdict}\n");
        }
    }
    assert!(surprises.is_empty(), "{surprises}");
}

/// Each is our solution with one change, which the contest's cases or its statement rule out.
#[test]
fn the_cases_catch_a_solution_that_takes_too_much_for_granted() {
    #[rustfmt::skip]
    let table = [
        // The cost lines follow the order of the letters.
        ("battledev-mining", "BTreeMap::from_iter(prices)", "BTreeMap::from_iter(ores.iter().map(|it| it.0).chain(letters.clone()).zip(prices.iter().map(|it| it.1)))", "WA   largest/all-at-most"),
        // Two structural letters at most.
        ("battledev-mining", "s <= 26", "s <= 2", "RE   largest/all-at-most"),
        // A step is never free.
        ("battledev-mining", "< distances[next]", "< distances[next] && distance + cost[next] > 0", "WA   largest/one-planet-for-free"),
        ("battledev-shield", "let by_waiting", "assert!(t + active + rest < 2 * n.max(99)); let by_waiting", "RE   largest/all-at-most"),
        ("prologin-reverse-alchemying", "ids[1..].to_vec()", "ids[1..ids.len().min(1000)].to_vec()", "WA   largest/longest-recipe"),
        ("prologin-reverse-alchemying", "2..=1499", "2..=1498", "RE   largest/deepest-tree"),
        ("prologin-gravity", "1..=999", "2..=999", "RE   one-row"),
    ];
    assert_each_change_fails(&table);
}

/// Floating point, a weak hash, or a cap or an "infinity" that is just too small.
#[test]
fn the_cases_catch_a_solution_that_is_nearly_exact() {
    let counts = "let counts = words.iter().counts();";
    let by_hash = "let hash = |word: &&String| word.bytes().fold(0_u64, |h, c| (h * 131 + c as u64) % 1_000_000_007);
        let hashes = words.iter().counts_by(|word| hash(&word));
        let counts: std::collections::HashMap<_, _> = words.iter().map(|it| (it, hashes[&hash(&it)])).collect();";
    let cuts = "if unbalanced == 0 {";
    let weighed = |weight: &str| {
        format!(
            "if (0..26_i64).fold(0_i64, |sum, i| sum.wrapping_add(({weight}).wrapping_mul(surplus[65 + i as usize] as i64))) == 0 {{"
        )
    };
    let xor = "println!(\"{}\", lone_number(&numbers));";
    let by_table = "let cells = numbers.iter().counts_by(|n| n % 100_003);
        println!(\"{:?}\", numbers.iter().find(|&n| cells[&(n % 100_003)] == 1).unwrap_or(&0));";
    #[rustfmt::skip]
    let table = [
        ("battledev-fuel", "u128::from(lift_off) +", "lift_off as f32 as u128 +", "WA   largest/greatest-d"),
        ("battledev-buttons", counts, by_hash, "RE   equal-hashes"),
        ("battledev-tetris", ".take_while(", ".take(19).take_while(", "WA   on-the-floor"),
        ("battledev-orbits", cuts, &weighed("(65 + i).pow(2)"), "WA   same-sum-of-squares"),
        ("battledev-orbits", cuts, &weighed("(65 + i).pow(7)"), "WA   largest/same-polynomial-hash"),
        ("battledev-orbits", cuts, &weighed("131_i64.wrapping_pow(i as u32)"), "WA   largest/same-hash-in-large-bases"),
        ("battledev-shield", "total - best[0]", "(total - best[0]).min(999_990_000)", "WA   largest/most-hits"),
        ("battledev-shield", "total - best[0]", "(total - best[0]) as f32 as u32", "WA   largest/long-cycle"),
        ("battledev-mining", "vec![usize::MAX;", "vec![500_000;", "WA   largest/just-in-reach"),
        ("battledev-mining", "vec![usize::MAX;", "vec![505_000;", "WA   largest/just-in-reach"),
        ("battledev-mining", "(usize::MAX, 0)", "(1_000_000, 0)", "WA   largest/just-in-reach"),
        ("codingame-ghost-legs", "for &lane in connectors", "for &lane in connectors.iter().take(1600)", "WA   largest/every-connector"),
        ("prologin-qi", "lowest / scores.len()", "(*lowest as f64 * (1.0 / scores.len() as f64)) as usize", "WA   exact-multiple"),
        ("prologin-qi", "lowest / scores.len()", "(*lowest as f32 * (1.0 / scores.len() as f32)) as usize", "WA   largest/41-times-41"),
        ("prologin-qi", "lowest / scores.len()", "lowest.min(&999) / scores.len()", "WA   one-person"),
        ("prologin-xor", xor, by_table, "WA   largest/equal-remainders"),
        ("prologin-gate-of-steiner", "Reverse(counts[player as usize])", "Reverse(counts[player as usize].min(65_535))", "WA   largest/three-close-counts"),
        ("prologin-gate-of-steiner", "Reverse(counts[player as usize])", "Reverse(counts[player as usize].min(100_000))", "WA   largest/two-close-counts"),
        ("prologin-gravity", "grid[writer][column] = cell", "grid[writer.min(reader + 997)][column] = cell", "WA   largest/corners"),
        ("prologin-reverse-alchemying", "if !seen[ingredient as usize]", "if !seen[ingredient as usize % 1024]", "RE   largest/deepest-tree"),
        ("prologin-echec-et-mat", "RISING + rising", "RISING + rising % 13", "WA   bottom-right-corner"),
    ];
    assert_each_change_fails(&table);
}

#[test]
fn a_failed_tetris_round_shows_the_stack_of_blocks() {
    let said = copy_of("battledev-tetris")
        .run("practice tetris --once")
        .failed();
    said.with("(13 such lines)")
        .with("###.######")
        .with("#.#####.##");
}

#[test]
fn the_readme_shows_a_whole_solution_and_the_real_output_early() {
    let (readme, solution) = (read("README.md"), read("crates/battledev-fuel/src/main.rs"));
    assert!(readme.contains(&format!("```rust\n{solution}```")));
    let start = readme.lines().take(45).join("\n");
    assert!(
        course()
            .iter()
            .all(|name| start.contains(&format!("AC   {name} ")))
    );
}

#[test]
fn a_miss_on_our_reading_is_a_note_that_names_the_trap() {
    #[rustfmt::skip]
    let table = [
        ("battledev-fuel", "u128::from(lift_off) + 5 * u128::from(distance)", "(lift_off as i32 + 5 * distance as i32) as u128", "a 32-bit integer cannot hold"),
        ("battledev-mining", "    Planet { trip, value }\n", "assert!(trip < usize::MAX); Planet { trip, value }", "no structural cell"),
        ("prologin-reverse-alchemying", "!seen[ingredient as usize]", "true", "a shared step is printed once"),
    ];
    for (name, part, replacement, trap) in table {
        let said = try_changed(name, part, replacement);
        let said = said.succeeded().with("note ");
        assert!(
            said.stdout.split_whitespace().join(" ").contains(trap),
            "{}",
            said.stdout
        );
        let notes = said.stdout.lines().filter(|line| !line.starts_with("  AC"));
        assert!(
            notes.into_iter().all(|line| line.chars().count() <= 80),
            "{}",
            said.stdout
        );
    }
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

//! The cases of the real problems catch programs that are nearly right.

use crate::course::{judge_answers, read};
use crate::sandbox::Sandbox;
use itertools::Itertools;

/// The verdict of a program on a real problem, and then its first failure.
/// `compare` writes nothing in the repository, so it can use the oracle that is built there.
fn first_failure(name: &str, source: &str) -> String {
    let sandbox = Sandbox::empty();
    sandbox.write("mutant/main.rs", source);
    let folder = sandbox.root.join("mutant").display().to_string();
    let said = judge_answers(&sandbox, "compare", name, &[&folder, "--count=0"]).failed();
    let rows = said
        .stdout
        .lines()
        .skip_while(|row| !row.contains(" main.rs "));
    let mut words = rows.flat_map(str::split_whitespace);
    let (verdict, _file, _samples) = words.next_tuple().unwrap();
    format!("{verdict:4} {}", words.join(" "))
}

#[test]
fn the_largest_inputs_catch_narrow_integers() {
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
        let failure = first_failure(name, source);
        assert!(failure.starts_with(verdict), "{name}: {failure}");
    }
}

/// BattleDev runs the Node.js form, whose stack holds 500,000 calls.
#[test]
fn a_deep_recursion_passes_shield() {
    let sandbox = Sandbox::empty();
    sandbox.write("main.rs", include_str!("../planted/shield_recursion.rs"));
    let file = sandbox.root.join("main.rs").display().to_string();
    let arguments = [&file, "--case=largest/short-cycle"];
    let said = judge_answers(&sandbox, "try", "battledev-shield", &arguments);
    said.succeeded().with("AC   largest/short-cycle");
}

/// Each program counts its steps, and panics at a count that is far too high. So the verdict does
/// not depend on the speed of the machine.
#[test]
fn the_largest_inputs_make_the_usual_slow_methods_slow() {
    let counted = |source: &str, part: &str, most: usize| {
        assert!(source.contains(part), "the program has no {part:?}");
        let step =
            format!("assert!(STEPS.fetch_add(1, std::sync::atomic::Ordering::Relaxed) < {most});");
        source.replacen(part, &format!("{{ {step} {part} }}"), 1)
            + "static STEPS: std::sync::atomic::AtomicUsize = std::sync::atomic::AtomicUsize::new(0);"
    };
    let letters_first = include_str!("../planted/mining_narrow.rs").replace(
        "cells.reverse();",
        "cells.sort_by_key(|&(r, c)| Reverse(pattern[r][c]));",
    );
    let no_heap = read("crates/battledev-mining/src/main.rs")
        .replace("BinaryHeap", "VecDeque")
        .replace("first.push(", "first.push_back(")
        .replace(
            "first.pop() {",
            "first.pop_front() { if distance > distances[cell] { continue; }",
        );
    for (name, source, verdict) in [
        (
            "battledev-mining",
            counted(
                &letters_first,
                "(pattern[r][c], (top + r, left + c))",
                10_000_000,
            ),
            "RE   largest/all-letters",
        ),
        (
            "battledev-mining",
            counted(&no_heap, "neighbours(&space.map, cell)", 20_000_000),
            "RE   largest/winding-way",
        ),
        (
            "battledev-shield",
            include_str!("../planted/shield_zero_is_unknown.rs").into(),
            "RE   largest/no-asteroid",
        ),
    ] {
        let failure = first_failure(name, &source);
        assert!(failure.starts_with(verdict), "{name}: {failure}");
    }
}

/// Our solution, with one part replaced.
fn changed(name: &str, part: &str, replacement: &str) -> String {
    let source = read(&format!("crates/{name}/src/main.rs"));
    assert!(source.contains(part), "{name} has no {part:?}");
    source.replacen(part, replacement, 1)
}

/// Each row is a problem, a part of its solution, a replacement, and the first failure that
/// follows.
fn assert_each_change_fails(table: &[(&str, &str, &str, &str)]) {
    let mut surprises = String::new();
    for (name, part, replacement, verdict) in table {
        let failure = first_failure(name, &changed(name, part, replacement));
        if !failure.starts_with(verdict) {
            surprises += &format!("{name}, `{replacement}`: {failure:?}, not {verdict}\n");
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
        // The recipes form a tree, so they hold few ids.
        ("prologin-reverse-alchemying", "let mut base_ingredients", "assert!(recipes.concat().len() < 5000); let mut base_ingredients", "RE   largest/shared-bases"),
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
    let cuts = "if surplus == [0; 26] {";
    let weighed = |weight: &str| {
        format!(
            "if (0..26_i64).fold(0_i64, |sum, i| sum.wrapping_add(({weight}).wrapping_mul(surplus[i as usize] as i64))) == 0 {{"
        )
    };
    let xor = "println!(\"{}\", lone_number(&numbers));";
    let by_table = "let cells = numbers.iter().counts_by(|n| n % 100_003);
        println!(\"{:?}\", numbers.iter().find(|&n| cells[&(n % 100_003)] == 1).unwrap_or(&0));";
    #[rustfmt::skip]
    let table = [
        ("battledev-fuel", "u128::from(lift_off) +", "lift_off as u16 as u128 +", "WA   largest/greatest-d"),
        ("battledev-buttons", counts, by_hash, "RE   equal-hashes"),
        ("battledev-buttons", counts, &by_hash.replace("(h * 131 + c as u64) % 1_000_000_007", "h << 5 | (c - 96) as u64"), "RE   largest/one-letter-apart"),
        ("battledev-tetris", ".take_while(", ".take(19).take_while(", "WA   on-the-floor"),
        ("battledev-orbits", cuts, &weighed("(65 + i).pow(2)"), "WA   same-sum-of-squares"),
        ("battledev-orbits", cuts, &weighed("(65 + i).pow(7)"), "WA   largest/same-polynomial-hash"),
        ("battledev-orbits", cuts, &weighed("131_i64.wrapping_pow(i as u32)"), "WA   largest/same-hash-in-large-bases"),
        ("battledev-shield", "total - best[0]", "(total - best[0]).min(999_990_000)", "WA   largest/most-hits"),
        ("battledev-shield", "total - best[0]", "(total - best[0]) as f32 as u32", "WA   largest/long-cycle"),
        ("battledev-mining", "vec![usize::MAX;", "vec![500_000;", "WA   largest/just-in-reach"),
        ("battledev-mining", "vec![usize::MAX;", "vec![505_000;", "WA   largest/just-in-reach"),
        ("battledev-mining", "trip = usize::MAX", "trip = 1_000_000", "WA   largest/just-in-reach"),
        ("codingame-ghost-legs", "in row.match_indices(\"--\")", "in row.match_indices(\"--\").filter(|_| { static SEEN: std::sync::Mutex<u32> = std::sync::Mutex::new(0); let mut seen = SEEN.lock().unwrap(); *seen += 1; *seen <= 1600 })", "WA   largest/every-connector"),
        ("prologin-qi", "lowest / scores.len()", "(*lowest as f64 * (1.0 / scores.len() as f64)) as usize", "WA   exact-multiple"),
        ("prologin-qi", "lowest / scores.len()", "(*lowest as f32 * (1.0 / scores.len() as f32)) as usize", "WA   largest/41-times-41"),
        ("prologin-qi", "lowest / scores.len()", "lowest.min(&999) / scores.len()", "WA   one-person"),
        ("prologin-xor", xor, by_table, "WA   largest/equal-remainders"),
        ("prologin-gate-of-steiner", "Reverse(counts[player as usize])", "Reverse(counts[player as usize].min(65_535))", "WA   largest/three-close-counts"),
        ("prologin-gate-of-steiner", "Reverse(counts[player as usize])", "Reverse(counts[player as usize].min(100_000))", "WA   largest/two-close-counts"),
        ("prologin-gravity", "grid[writer][column] = cell", "grid[writer.min(reader + 997)][column] = cell", "WA   largest/corners"),
        ("prologin-reverse-alchemying", "match states[item]", "match states[item % 1024]", "WA   largest/deepest-tree"),
        ("prologin-echec-et-mat", "-7..=7", "-6..=7", "WA   bottom-left-corner"),
    ];
    assert_each_change_fails(&table);
}

#[test]
fn a_miss_on_our_reading_is_a_note_that_names_the_trap() {
    #[rustfmt::skip]
    let table = [
        ("battledev-fuel", "u128::from(lift_off) + 5 * u128::from(distance)", "(lift_off as i32 + 5 * distance as i32) as u128", "overflows a 32-bit integer"),
        ("battledev-fuel", "u128::from(lift_off) +", "lift_off as f32 as u128 +", "a number above a million"),
        ("battledev-mining", "    Planet { trip, value }\n", "assert!(trip < usize::MAX); Planet { trip, value }", "no structural cell"),
        ("prologin-reverse-alchemying", "match states[item]", "match State::Unseen", "the step for `cream` is printed twice"),
    ];
    for (name, part, replacement, trap) in table {
        let sandbox = Sandbox::empty();
        sandbox.write("main.rs", changed(name, part, replacement));
        let file = sandbox.root.join("main.rs").display().to_string();
        let said = judge_answers(&sandbox, "try", name, &[&file, "--count=10"]);
        let said = said.succeeded().with("note ");
        assert!(
            said.stdout.split_whitespace().join(" ").contains(trap),
            "{}",
            said.stdout
        );
        let is_a_row = |line: &str| line.starts_with("  AC") || line.starts_with("  skipped");
        let notes = said.stdout.lines().filter(|line| !is_a_row(line));
        assert!(
            notes.into_iter().all(|line| line.chars().count() <= 80),
            "{}",
            said.stdout
        );
    }
}

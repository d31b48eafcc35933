//! Random recipe books, and checkers that replay the steps of an answer.

#[allow(dead_code)]
mod approaches {
    pub mod sweep_the_recipes;
}

use approaches::sweep_the_recipes::read_book;
use itertools::Itertools;
use kit::proptest::prelude::*;
use kit::{Definition, Largest, Malformed};
use std::collections::BTreeSet;

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .largest(largest)
    .malformed(malformed)
    .checker(|input, answer| check(input, answer, true))
    .attempt_checker(|input, answer| check(input, answer, false))
    .our_reading(is_unusual)
    .sizes(&[75, 150, 299], deep_tree);
kit::main!(ORACLE);

/// Items are ranked, and a recipe uses only later ranks, so there is no cycle. Rank 0 is item 0.
/// Some books then get a recipe that a later one replaces, or an unneeded item made of itself.
fn inputs() -> BoxedStrategy<String> {
    let recipes = prop::collection::vec(prop::collection::vec(0..12_usize, 1..4), 2..8);
    let ids = Just((1..14).collect_vec()).prop_shuffle();
    (recipes, 1..6_usize, ids, 0..8)
        .prop_map(|(recipes, bases, mut ids, oddity)| {
            let mut n = recipes.len() + bases;
            ids.retain(|&id| id < n);
            ids.insert(0, 0);
            let line = |(rank, picks): (usize, &Vec<usize>)| {
                let later = picks
                    .iter()
                    .map(|pick| ids[rank + 1 + pick % (n - rank - 1)]);
                format!("{} {}", ids[rank], kit::spaced(later))
            };
            let mut lines = recipes.iter().enumerate().map(line).sorted().collect_vec();
            if oddity == 6 {
                lines.insert(0, format!("{} 0", ids[1]));
            } else if oddity == 7 {
                lines.push(format!("{n} 0 {n}"));
                n += 1;
            }
            let names = kit::lines(('a'..).take(n));
            format!("{n} {}\n{}{names}", lines.len(), kit::lines(&lines))
        })
        .boxed()
}

fn brute_force(input: &str) -> String {
    read_book(input).instructions()
}

/// Steps may come in any order that can be carried out, and base ingredients in any order.
/// Only our reading wants each once, and none that item 0 does not need.
fn check(input: &str, answer: &str, our_reading: bool) -> Result<(), String> {
    let book = read_book(input);
    let (steps, bases) = book.needed();
    let mut unmade: BTreeSet<usize> = book.recipes.keys().copied().collect();
    let lines = answer.trim().lines().collect_vec();
    let (last, lines) = lines.split_last().ok_or("it is empty")?;
    for (number, line) in (1..).zip(lines) {
        let wanted = |step: &usize| !our_reading || steps.contains(step) && unmade.contains(step);
        let mut named = book
            .recipes
            .keys()
            .filter(|&&step| line.starts_with(book.names[step]));
        let fits = |&&step: &&usize| {
            wanted(&step) && book.line(step) == *line && book.can_make(step, &unmade)
        };
        let unfit = format!("line {number} is not a step that is needed and can be made by then");
        unmade.remove(named.find(fits).ok_or(unfit)?);
    }
    if let Some(&step) = steps.intersection(&unmade).next() {
        return Err(format!("the step for {} is missing", book.names[step]));
    }
    // A name may hold spaces, so the last line is compared word by word.
    let words = |item: usize| book.names[item].split(' ');
    let (listed, needed) = (
        last.split(' ').counts(),
        bases.into_iter().flat_map(words).counts(),
    );
    let any_base = (0..book.names.len()).filter(|item| !book.recipes.contains_key(item));
    let any_base = any_base.flat_map(words).counts();
    let covers = needed.keys().all(|word| listed.contains_key(word))
        && listed.keys().all(|word| any_base.contains_key(word));
    let right = if our_reading {
        listed == needed
    } else {
        covers
    };
    right
        .then_some(())
        .ok_or("the last line must list each base ingredient once".into())
}

/// The statement's examples are trees. It leaves open a second recipe for an item, an ingredient
/// named twice, a cycle, and an item 0 with no recipe. And by the other readings, which print a
/// step at each use or when it is not needed, a dense book has an answer too long for the judge.
fn is_unusual(input: &str) -> bool {
    const DENSE: usize = 100_000;
    if input.len() > 4 * DENSE {
        return true;
    }
    let (book, m) = (
        read_book(input),
        kit::numbers(input.lines().next().unwrap())[1],
    );
    // How many names each item takes to write out in full. On a cycle that never settles.
    let (mut lengths, mut before) = (vec![1; book.names.len()], Vec::new());
    for _ in 0..m + 2 {
        before.clone_from(&lengths);
        for (&item, recipe) in &book.recipes {
            lengths[item] = DENSE.min(1 + recipe.iter().map(|&i| lengths[i]).sum::<usize>());
        }
    }
    let twice = book.recipes.len() < m || book.recipes.values().any(|r| !r.iter().all_unique());
    twice || lengths != before || lengths.contains(&DENSE) || !book.recipes.contains_key(&0)
}

fn book(n: usize, recipes: Vec<String>, letters: usize) -> String {
    let mut rng = kit::Rng::with_seed(1);
    let names =
        std::iter::repeat_with(|| (0..letters).map(|_| rng.lowercase()).collect::<String>());
    let names = kit::lines(names.unique().take(n));
    format!("{n} {}\n{}{names}", recipes.len(), kit::lines(&recipes))
}

/// A chain of `m` steps, each with four base ingredients of its own.
/// The statement does not bound a name. The longest in its examples has 23 letters.
fn deep_tree(m: usize) -> String {
    let recipe = |step| {
        format!(
            "{step} {} {}",
            step + 1,
            kit::spaced((1..=4).map(|i| m + 4 * step + i))
        )
    };
    book(5 * m + 1, (0..m).map(recipe).collect(), 23)
}

fn largest() -> Vec<Largest> {
    // Every recipe uses every later item. With longer names the answer would pass the judge's cap.
    let mut dense = (0..299)
        .map(|result| kit::spaced(result..1499))
        .collect_vec();
    let all_needed = book(1499, dense.clone(), 6);
    // The most memory: as many ingredients, and long names, but item 0 needs only one.
    dense[0] = "0 1498".into();
    vec![
        ORACLE.oracle.largest("deepest-tree", deep_tree(299)),
        ORACLE.oracle.largest("all-use-all", all_needed),
        ORACLE
            .oracle
            .largest("dense-but-unneeded", book(1499, dense, 23)),
    ]
}

fn malformed() -> Vec<Malformed> {
    let book = |recipes| format!("3 2\n{recipes}\na\nb\nc\n");
    vec![
        ("".into(), "end of input"),
        ("1500 2\n".into(), "N (2 to 1499)"),
        ("4000000000 2\n".into(), "`4000000000`"),
        ("3 2\n0 1\n1 2\na\nb\n".into(), "end of input"),
        (book("0 1\n1 2\nz"), "more than N names"),
        (book("0 1"), "`a` is not a number"),
        (book("0 1\n1 3"), "not below N"),
        (book("0 1\n1"), "item 1 has an empty recipe"),
        (book("0 1\n1 0"), "cycle"),
        (book("0 1\n1 1"), "cycle"),
    ]
}

#[test]
fn the_checkers_allow_any_workable_order_and_differ_only_on_our_reading() {
    let input = "7 4\n0 1 2\n1 3 4\n2 4\n5 6\na\nb\nc\nd\ne\nf\ng\n";
    for (answer, from_us, from_an_attempt) in [
        ("b = d + e/c = e/a = b + c/d e", true, true),
        ("c = e/b = d + e/a = b + c/e d /", true, true),
        ("c = e/b = d + e/c = e/a = b + c/d e", false, true),
        ("f = g/b = d + e/c = e/a = b + c/d e", false, true),
        ("b = d + e/c = e/a = b + c/d e e", false, true),
        ("b = d + e/c = e/a = b + c/d e g", false, true),
        ("", false, false),
        ("b = d + e/a = b + c/c = e/d e", false, false),
        ("b = d + e/c = e/d e", false, false),
        ("b = d/c = e/a = b + c/d e", false, false),
        ("b = d + e/c = e/a = b + c", false, false),
        ("b = d + e/c = e/a = b + c/d", false, false),
        ("b = d + e/c = e/a = b + c/d e b", false, false),
    ] {
        let accepts = |ours| check(input, &answer.replace('/', "\n"), ours).is_ok();
        assert_eq!(
            [true, false].map(accepts),
            [from_us, from_an_attempt],
            "{answer}"
        );
    }
}

#[test]
fn only_what_the_statement_leaves_open_is_marked() {
    let marked = |recipes: &str| is_unusual(&format!("4 2\n{recipes}\na\nb\nc\nd\n"));
    assert!(["0 1\n0 2", "0 1 1\n1 2", "0 1\n2 2", "1 2\n2 3"]
        .into_iter()
        .all(marked));
    assert!(!marked("0 1 2\n1 2") && !marked("0 1\n2 3") && !is_unusual(&deep_tree(299)));
}

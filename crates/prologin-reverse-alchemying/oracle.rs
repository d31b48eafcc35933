//! Random recipe books, and checkers that replay the steps of an answer.

#[allow(dead_code)]
mod approaches {
    pub mod sweep_the_recipes;
}

use approaches::sweep_the_recipes::{self as plain, Book};
use itertools::Itertools;
use kit::proptest::prelude::*;
use kit::{Bounds, Definition, Largest, Malformed, Reading};
use std::collections::HashMap;

const ORACLE: Definition = Definition::new(inputs, brute_force)
    .bounds(bounds)
    .largest(largest)
    .malformed(malformed)
    .checker(|input, answer| check(input, answer, true))
    .attempt_checker(|input, answer| check(input, answer, false))
    .our_readings(READINGS)
    .sizes(&[75, 150, 299], |m| book(5 * m + 1, chain(m), 23));
kit::main!(ORACLE);

/// The statement does not clearly allow these inputs. Its examples are all trees.
const READINGS: &[Reading] = &[
    // A program that repeats shared steps would print more than the judge's output limit here.
    ("steps that are shared many times over", |input| {
        longest_expansion(input) > Some(100_000.0)
    }),
    // A plain program cannot hold such an input in the statement's 1000 KB.
    ("more than 400 KB of text", |input| input.len() > 400_000),
    ("two recipes for one item", |input| {
        !recipe_lines(input).iter().map(|ids| ids[0]).all_unique()
    }),
    ("a recipe that names an ingredient twice", |input| {
        !recipe_lines(input)
            .iter()
            .all(|ids| ids[1..].iter().all_unique())
    }),
    ("no recipe for the potion", |input| {
        recipe_lines(input).iter().all(|ids| ids[0] != 0)
    }),
    ("a cycle that the potion does not need", |input| {
        longest_expansion(input).is_none()
    }),
    ("a space in a name", |input| {
        read(input).names.iter().any(|name| name.contains(' '))
    }),
];

/// Each recipe is the id of its result, followed by the ids of its ingredients.
type Recipes = Vec<Vec<usize>>;

/// Items are ranked, and a recipe uses only later ranks, so there is no cycle. Rank 0 is item 0.
fn inputs() -> BoxedStrategy<String> {
    let picks = prop::collection::vec(0..99_usize, 1..7);
    let recipes = prop::collection::vec(picks, 2..8);
    (recipes, 1..12_usize, 0..12, any::<u64>())
        .prop_map(|(picks, bases, kind, seed)| {
            let m = picks.len();
            let mut n = picks.len() + bases;
            let mut recipes: Recipes = (0..m).map(|rank| vec![rank]).collect();
            for (rank, picks) in picks.iter().enumerate() {
                let later = picks.iter().map(|pick| rank + 1 + pick % (n - rank - 1));
                recipes[rank].extend(later.unique());
            }
            match kind {
                // A tree, as in the examples: each item but 0 goes into one recipe.
                0..=3 => {
                    n = m;
                    for (rank, picks) in picks.iter().enumerate() {
                        recipes[rank] = [rank].into_iter().chain(n..n + picks.len()).collect();
                        n += picks.len();
                        if rank > 0 {
                            recipes[picks[0] % rank].push(rank);
                        }
                    }
                }
                // An ingredient twice, a second recipe for an item, and a cycle that is not needed.
                9 => recipes[0].extend([n - 1, n - 1]),
                10 => recipes.push(vec![1, n - 1]),
                11 => {
                    recipes.push(vec![n, 0, n]);
                    n += 1;
                }
                _ => {}
            }
            book(n, shuffled(n, recipes, seed), 0)
        })
        .boxed()
}

/// Shuffles the ids, except that of item 0. Also shuffles the recipes and their ingredients.
fn shuffled(n: usize, mut recipes: Recipes, seed: u64) -> Recipes {
    let mut rng = kit::Rng::with_seed(seed);
    let mut ids = (0..n).collect_vec();
    rng.shuffle(&mut ids[1..]);
    rng.shuffle(&mut recipes);
    for recipe in &mut recipes {
        rng.shuffle(&mut recipe[1..]);
        recipe.iter_mut().for_each(|item| *item = ids[*item]);
    }
    recipes
}

/// Writes the input. Each name has `letters` letters, or from one to four if `letters` is 0.
fn book(n: usize, recipes: Recipes, letters: usize) -> String {
    let mut rng = kit::Rng::with_seed(1);
    let name = || {
        let length = if letters > 0 {
            letters
        } else {
            rng.usize(1..=4)
        };
        (0..length).map(|_| rng.lowercase()).collect::<String>()
    };
    let names = kit::lines(std::iter::repeat_with(name).unique().take(n));
    let lines = kit::lines(recipes.iter().map(kit::spaced));
    format!("{n} {}\n{lines}{names}", recipes.len())
}

fn read(input: &str) -> Book {
    let lines = input.lines().map(str::trim).filter(|line| !line.is_empty());
    plain::read_book(&lines.map(String::from).collect_vec())
}

fn recipe_lines(input: &str) -> Recipes {
    let mut lines = input
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(kit::numbers);
    let m = lines.next().unwrap()[1];
    lines.take(m).collect()
}

fn brute_force(input: &str) -> String {
    plain::instructions(&read(input))
}

/// Steps may come in any order that can be carried out, and base ingredients in any order. With
/// `our_reading`, each must also appear once, and only if item 0 needs it.
fn check(input: &str, answer: &str, our_reading: bool) -> Result<(), String> {
    let book = read(input);
    let lines = answer.trim().lines().collect_vec();
    let (last, steps) = lines.split_last().ok_or("the answer is empty")?;
    let outcome = check_steps(&book, steps, our_reading).and(check_bases(&book, last, our_reading));
    // If the answer ends with a step, what it lacks is the list of base ingredients.
    match items_by_step(&book).get(last.trim()) {
        Some(items) if outcome.is_err() => Err(format!(
            "the last line is the step for `{}`, and not the base ingredients",
            book.names[items[0]]
        )),
        _ => outcome,
    }
}

/// Two items may have one name, so the text of a step may stand for several items.
fn items_by_step(book: &Book) -> HashMap<String, Vec<usize>> {
    let items = (0..book.names.len()).filter(|&item| !book.recipes[item].is_empty());
    items.into_group_map_by(|&item| plain::step(book, item))
}

fn check_steps(book: &Book, lines: &[&str], our_reading: bool) -> Result<(), String> {
    let needed = plain::needed(book);
    let items_by_step = items_by_step(book);
    let mut made = book.recipes.iter().map(Vec::is_empty).collect_vec();
    for &line in lines {
        let Some(items) = items_by_step.get(line) else {
            return Err(why_not_a_step(book, line));
        };
        let name = &book.names[items[0]];
        let lacking = |item: usize| book.recipes[item].iter().find(|&&id| !made[id]);
        let rank = |&&item: &&usize| (lacking(item).is_some(), made[item], !needed[item]);
        let item = *items.iter().min_by_key(rank).unwrap();
        if let Some(&ingredient) = lacking(item) {
            let ingredient = &book.names[ingredient];
            return Err(format!(
                "the step for `{name}` uses `{ingredient}`, which no earlier step makes"
            ));
        }
        if our_reading && made[item] {
            let times = times(lines.iter().filter(|&&other| other == line).count());
            return Err(format!("the step for `{name}` is printed {times}"));
        }
        if our_reading && !needed[item] {
            return Err(format!(
                "the step for `{name}` is printed, but the potion does not need it"
            ));
        }
        made[item] = true;
    }
    match (0..made.len()).find(|&item| needed[item] && !made[item]) {
        Some(item) => Err(format!("the step for `{}` is missing", book.names[item])),
        None => Ok(()),
    }
}

fn why_not_a_step(book: &Book, line: &str) -> String {
    if line.trim().is_empty() {
        return "a blank line comes before the last line".into();
    }
    if line != line.trim() {
        return format!("the line `{line:.40}` starts or ends with a space");
    }
    let name = line.split_once(" = ").map(|(name, _)| name);
    let named = book.names.iter().positions(|it| Some(it.as_str()) == name);
    match named.max_by_key(|&item| book.recipes[item].len()) {
        None => format!("the line `{line:.40}` is not a step"),
        Some(item) if book.recipes[item].is_empty() => {
            format!("`{}` has a step, but no recipe", book.names[item])
        }
        Some(item) => format!(
            "the step for `{}` differs from its recipe",
            book.names[item]
        ),
    }
}

/// A name may hold spaces, so the last line is compared word by word.
fn check_bases(book: &Book, line: &str, our_reading: bool) -> Result<(), String> {
    let needed = plain::needed(book);
    let bases = book.recipes.iter().positions(Vec::is_empty);
    let needed_bases = bases.clone().filter(|&item| needed[item]);
    let words = |item: usize| book.names[item].split(' ');
    let allowed = bases.flat_map(words).counts();
    let wanted = needed_bases.clone().flat_map(words).counts();
    let listed = line.split(' ').counts();

    match line.split(' ').find(|word| !allowed.contains_key(word)) {
        Some("") => return Err("the last line has an extra space".into()),
        Some(word) => {
            return Err(format!(
                "the last line has `{word:.40}`, which is not a base ingredient"
            ))
        }
        None => {}
    }
    for item in needed_bases {
        if !words(item).all(|word| listed.contains_key(word)) {
            let name = &book.names[item];
            return Err(format!("the last line lacks the base ingredient `{name}`"));
        }
    }
    let miscounted = line
        .split(' ')
        .find(|word| listed.get(word) != wanted.get(word));
    let Some(word) = miscounted.filter(|_| our_reading) else {
        return Ok(());
    };
    let found = times(listed[word]);
    Err(match wanted.get(word) {
        None => format!("the last line has `{word}`, which the potion does not need"),
        Some(1) => format!("the last line has `{word}` {found}"),
        Some(&count) => format!("the last line has `{word}` {found}, not {}", times(count)),
    })
}

fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{count} times"),
    }
}

/// The most names that it takes to write an item out in full. Returns `None` if there is a cycle.
fn longest_expansion(input: &str) -> Option<f64> {
    let mut waiting = recipe_lines(input);
    // An item's length is unknown until the lengths of all of its ingredients are known.
    let mut lengths = vec![Some(1.0); 1500];
    for ids in &waiting {
        lengths[ids[0]] = None;
    }
    while !waiting.is_empty() {
        let is_ready = |ids: &Vec<usize>| ids[1..].iter().all(|&id| lengths[id].is_some());
        let ids = waiting.remove(waiting.iter().position(is_ready)?);
        lengths[ids[0]] = Some(1.0 + ids[1..].iter().flat_map(|&id| lengths[id]).sum::<f64>());
    }
    lengths.into_iter().flatten().reduce(f64::max)
}

fn bounds(input: &str, bounds: &mut Bounds) {
    let n = read(input).names.len();
    let recipes = recipe_lines(input);
    // N = 2 is left out. Its two recipes would be for one item, or would form a cycle.
    bounds.value("N", n, 3..=1499);
    bounds.value("M", recipes.len(), 2..=299);
    bounds.each(
        "recipe's length",
        recipes.iter().map(|ids| ids.len() - 1),
        1..=1498,
    );
    bounds.each("result", recipes.iter().map(|ids| ids[0]), 0..=1498);
    bounds.shape("N and M both at most", (n, recipes.len()) == (1499, 299));
    bounds.shape(
        "item 0's recipe last of 299",
        recipes.get(298).is_some_and(|ids| ids[0] == 0),
    );
}

/// Each of `m` steps needs the next, and four base ingredients of its own.
fn chain(m: usize) -> Recipes {
    let recipe = |step| {
        [step, step + 1]
            .into_iter()
            .chain((1..=4).map(move |i| m + 4 * step + i))
    };
    (0..m).map(|step| recipe(step).collect()).collect()
}

/// The statement does not bound a name. The longest in its examples has 23 letters.
fn largest() -> Vec<Largest> {
    let case = |name, recipes, letters| ORACLE.oracle.largest(name, book(1499, recipes, letters));
    let mut deepest = chain(299);
    deepest[298].extend(1496..1499);
    let mut upside_down = deepest.clone();
    upside_down.reverse();
    let longest_recipe = vec![(0..1499).collect(), vec![1498, 1]];
    // Every recipe uses every later item. With longer names the answer would pass the judge's cap.
    let dense: Recipes = (0..299).map(|result| (result..1499).collect()).collect();
    // This input takes the most memory. It has as many ingredients as `dense`, and long names. Item
    // 0 needs only one ingredient, so the answer stays short.
    let mut unneeded = dense.clone();
    unneeded[0] = vec![0, 1498];
    // The other inputs with many ingredients need our reading. In this one, no step is shared. Each
    // step needs 60 base ingredients, which other steps need too, and then the next step.
    let step = |result: usize| {
        let bases = (0..60).map(move |i| 299 + (60 * result + i) % 1200);
        let next = (result < 298).then_some(result + 1);
        [result].into_iter().chain(bases).chain(next).collect()
    };
    vec![
        case("shared-bases", (0..299).map(step).collect(), 6),
        case("deepest-tree", shuffled(1499, deepest, 1), 23),
        case("item-0-last", upside_down, 23),
        case("longest-recipe", longest_recipe, 23),
        case("all-use-all", dense, 6),
        case("dense-but-unneeded", unneeded, 23),
        ORACLE
            .oracle
            .largest("three-items", book(3, vec![vec![2, 1], vec![0, 2]], 1)),
    ]
}

fn malformed() -> Vec<Malformed> {
    let book = |recipes| format!("3 2\n{recipes}\na\nb\nc\n");
    vec![
        ("".into(), "end of input"),
        ("1500 2\n".into(), "N must be from 2 to 1499"),
        ("3 300\n".into(), "M must be from 2 to 299"),
        ("3\n".into(), "must be N and M"),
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

/// What our checker and the checker for attempts say of an answer, whose lines end with `/`.
#[cfg(test)]
fn both_checks(answer: &str) -> [Result<(), String>; 2] {
    // The potion needs `a = b + c`, `b = d + e` and `c = e`. It does not need `f = g`.
    let input = "7 4\n0 1 2\n1 3 4\n2 4\n5 6\na\nb\nc\nd\ne\nf\ng\n";
    [true, false].map(|ours| check(input, &answer.replace('/', "\n"), ours))
}

#[test]
fn the_checkers_allow_any_workable_order() {
    for answer in [
        "b = d + e/c = e/a = b + c/d e",
        "c = e/b = d + e/a = b + c/e d /",
    ] {
        assert_eq!(both_checks(answer), [Ok(()), Ok(())], "{answer}");
    }
}

#[test]
fn only_our_checker_rejects_what_is_repeated_or_not_needed() {
    #[rustfmt::skip]
    let table = [
        ("c = e/b = d + e/c = e/a = b + c/d e", "the step for `c` is printed twice"),
        ("c = e/c = e/b = d + e/c = e/a = b + c/d e", "the step for `c` is printed 3 times"),
        ("f = g/b = d + e/c = e/a = b + c/d e", "the step for `f` is printed, but the potion does not need it"),
        ("b = d + e/c = e/a = b + c/d e e", "the last line has `e` twice"),
        ("b = d + e/c = e/a = b + c/d e g", "the last line has `g`, which the potion does not need"),
    ];
    for (answer, reason) in table {
        assert_eq!(both_checks(answer), [Err(reason.into()), Ok(())]);
    }
}

#[test]
fn both_checkers_say_what_is_wrong_with_an_answer() {
    #[rustfmt::skip]
    let table = [
        ("", "the answer is empty"),
        ("b = d + e/a = b + c/c = e/d e", "the step for `a` uses `c`, which no earlier step makes"),
        ("b = d + e/c = e/d e", "the step for `a` is missing"),
        ("b = d/c = e/a = b + c/d e", "the step for `b` differs from its recipe"),
        ("d = e/b = d + e/c = e/a = b + c/d e", "`d` has a step, but no recipe"),
        ("d e/b = d + e/c = e/a = b + c/d e", "the line `d e` is not a step"),
        ("b = d + e /c = e/a = b + c/d e", "the line `b = d + e ` starts or ends with a space"),
        ("b = d + e/c = e/a = b + c//d e", "a blank line comes before the last line"),
        ("b = d + e/c = e/a = b + c", "the last line is the step for `a`, and not the base ingredients"),
        ("b = d + e/c = e/a = b + c/d", "the last line lacks the base ingredient `e`"),
        ("b = d + e/c = e/a = b + c/d e b", "the last line has `b`, which is not a base ingredient"),
        ("b = d + e/c = e/a = b + c/d  e", "the last line has an extra space"),
    ];
    for (answer, reason) in table {
        assert_eq!(
            both_checks(answer),
            [Err(reason.into()), Err(reason.into())]
        );
    }
}

#[test]
fn only_what_the_statement_leaves_open_is_marked() {
    let reading =
        |recipes: &str| ORACLE.reading_needed_by(&format!("4 2\n{recipes}\na\nb\nc\nd\n"));
    for (recipes, words) in [
        ("0 1\n0 2", "two recipes"),
        ("0 1 1\n1 2", "a recipe that names"),
        ("0 1\n2 2", "a cycle"),
        ("1 2\n2 3", "no recipe"),
    ] {
        assert!(reading(recipes).unwrap().starts_with(words));
    }
    let spaced = ORACLE.reading_needed_by("3 2\n0 1\n1 2\na\nb c\nd\n");
    assert_eq!(spaced, Some("a space in a name"));
    assert_eq!([reading("0 1 2\n1 2"), reading("0 1\n2 3")], [None, None]);
}

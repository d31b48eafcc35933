//! Reverse Alchemying: list the steps that make item 0, then the base ingredients it needs.
//!
//! Search depth first from item 0, and list an item when the search leaves it: by then all
//! its ingredients are listed.
//!
//! Time and memory are linear in the input. A recipe ends with its line, so this reads lines.

use itertools::Itertools;
use std::io::{self, BufWriter, Write};

/// Two bytes each, so that 299 recipes of up to 1,498 ingredients fit the memory limit.
pub type Item = u16;

fn main() -> io::Result<()> {
    let (recipes, names) = read_book();
    let recipe = |item: &Item| &recipes[usize::from(*item)];
    let name = |item: &Item| &names[usize::from(*item)];
    let needed = needed_in_order(&recipes).into_iter();
    let (bases, steps): (Vec<Item>, Vec<Item>) = needed.partition(|item| recipe(item).is_empty());

    let mut output = BufWriter::new(io::stdout().lock());
    for step in &steps {
        let ingredients = recipe(step).iter().map(name).format(" + ");
        writeln!(output, "{} = {}", name(step), ingredients)?;
    }
    writeln!(output, "{}", bases.iter().map(name).format(" "))?;
    output.flush()
}

/// Item 0 and all that it needs, each once and after its ingredients.
pub fn needed_in_order(recipes: &[Vec<Item>]) -> Vec<Item> {
    let mut order = Vec::new();
    visit(0, recipes, &mut vec![false; recipes.len()], &mut order);
    order
}

fn visit(item: Item, recipes: &[Vec<Item>], seen: &mut [bool], order: &mut Vec<Item>) {
    seen[usize::from(item)] = true;
    for &ingredient in &recipes[usize::from(item)] {
        if !seen[usize::from(ingredient)] {
            visit(ingredient, recipes, seen, order);
        }
    }
    order.push(item);
}

/// Each item's ingredients, none for a base ingredient, and each item's name.
pub fn read_book() -> (Vec<Vec<Item>>, Vec<Box<str>>) {
    let lines = io::stdin().lines();
    let lines = lines.map(|line| line.expect("unreadable input"));
    let mut lines = lines.filter(|line| !line.trim().is_empty());
    let mut next_line = || lines.next().expect("unexpected end of input");
    let (n, m) = match numbers(&next_line())[..] {
        [n @ 2..=1499, m @ 2..=299] => (n, m),
        _ => panic!("the first line must be N (2 to 1499) and M (2 to 299)"),
    };
    let mut recipes = vec![Vec::new(); usize::from(n)];
    for _ in 0..m {
        let ids = numbers(&next_line());
        assert!(ids.iter().all(|&id| id < n), "an id is not below N");
        assert!(ids.len() >= 2, "item {} has an empty recipe", ids[0]);
        // A later recipe for an item replaces an earlier one.
        recipes[usize::from(ids[0])] = ids[1..].to_vec();
    }
    let names = (0..n).map(|_| next_line().trim().into()).collect();
    assert!(lines.next().is_none(), "the input has more than N names");
    refuse_a_needed_cycle(&recipes);
    (recipes, names)
}

/// Only on a cycle does the search list an item before one of its ingredients.
fn refuse_a_needed_cycle(recipes: &[Vec<Item>]) {
    let mut made = vec![false; recipes.len()];
    for item in needed_in_order(recipes).into_iter().map(usize::from) {
        made[item] = recipes[item].iter().all(|&other| made[usize::from(other)]);
        assert!(made[item], "the recipes that item 0 needs form a cycle");
    }
}

fn numbers(line: &str) -> Vec<Item> {
    let refuse = |word: &str| panic!("`{}` is not a number below 1500", word);
    let number = |word: &str| word.parse().unwrap_or_else(|_| refuse(word));
    line.split_whitespace().map(number).collect()
}

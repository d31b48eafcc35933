//! Reverse Alchemying: list the steps that make the potion, then the base ingredients it needs.
//!
//! Search depth first from the potion, which is item 0. List an item when the search leaves it,
//! because by then all its ingredients are listed.
//!
//! Time and memory are linear in the input. A recipe ends with its line, so this reads lines.

use itertools::Itertools;
use std::io::stdin;

/// An id takes two bytes, so that 299 recipes of 1,498 ingredients fit the memory limit.
pub type Item = u16;

fn main() {
    let (recipes, names) = read_book();
    let mut bases = Vec::new();
    for item in needed_in_order(&recipes) {
        let (name, recipe) = (&names[item as usize], &recipes[item as usize]);
        if recipe.is_empty() {
            bases.push(name);
        } else {
            let mut ingredients = recipe.iter().map(|&id| &names[id as usize]);
            println!("{} = {}", name, ingredients.join(" + "));
        }
    }
    println!("{}", bases.iter().join(" "));
}

/// Item 0 and all that it needs. Each item is listed once, after its ingredients.
pub fn needed_in_order(recipes: &[Vec<Item>]) -> Vec<Item> {
    let mut order = Vec::new();
    visit(0, recipes, &mut vec![false; recipes.len()], &mut order);
    order
}

fn visit(item: Item, recipes: &[Vec<Item>], seen: &mut [bool], order: &mut Vec<Item>) {
    seen[item as usize] = true;
    for &ingredient in &recipes[item as usize] {
        if !seen[ingredient as usize] {
            visit(ingredient, recipes, seen, order);
        }
    }
    order.push(item);
}

/// Returns the recipe and the name of each item. A base ingredient has an empty recipe.
pub fn read_book() -> (Vec<Vec<Item>>, Vec<String>) {
    let sizes = read_numbers();
    assert!(sizes.len() == 2, "the first line must be N and M");
    let (n, m) = (sizes[0], sizes[1]);
    assert!((2..=1499).contains(&n), "N must be from 2 to 1499");
    assert!((2..=299).contains(&m), "M must be from 2 to 299");
    let mut recipes = vec![Vec::new(); n as usize];
    for _ in 0..m {
        let ids = read_numbers();
        assert!(ids.iter().all(|&id| id < n), "an id is not below N");
        assert!(ids.len() >= 2, "item {} has an empty recipe", ids[0]);
        // A later recipe for an item replaces an earlier one.
        recipes[ids[0] as usize] = ids[1..].to_vec();
    }
    let names = (0..n).map(|_| read_line()).collect();
    let ended = stdin().lines().all(|line| line.unwrap().trim().is_empty());
    assert!(ended, "the input has more than N names");
    check_for_a_cycle(&recipes);
    (recipes, names)
}

/// If the search lists an item before one of its ingredients, then the recipes form a cycle.
fn check_for_a_cycle(recipes: &[Vec<Item>]) {
    let mut made = vec![false; recipes.len()];
    for item in needed_in_order(recipes) {
        let ready = recipes[item as usize].iter().all(|&id| made[id as usize]);
        assert!(ready, "the recipes that item 0 needs form a cycle");
        made[item as usize] = true;
    }
}

fn read_numbers() -> Vec<Item> {
    let mut numbers = Vec::new();
    for word in read_line().split_whitespace() {
        match word.parse() {
            Ok(number) => numbers.push(number),
            Err(_) => panic!("`{}` is not a number below 1500", word),
        }
    }
    numbers
}

/// The next line that is not blank.
fn read_line() -> String {
    let mut lines = stdin().lines().map(|line| line.expect("unreadable input"));
    let line = lines.find(|line| !line.trim().is_empty());
    line.expect("unexpected end of input").trim().to_owned()
}

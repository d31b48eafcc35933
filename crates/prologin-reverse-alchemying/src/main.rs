//! Reverse Alchemying: list the steps that make the potion, then the base ingredients it needs.
//!
//! Search depth first from the potion, which is item 0. List an item when the search leaves it,
//! because by then all its ingredients are listed.
//!
//! Time and memory are linear in the input. A recipe ends with its line, so this reads lines.

use itertools::Itertools;
use std::io::stdin;

/// The number of an item. `Id` is a second name for `u16`, an integer of two bytes. It is that small
/// so that 299 long recipes fit the memory limit.
pub type Id = u16;

/// How far the search has got with an item. `derive` lets a `State` be copied, like a number.
#[derive(Clone, Copy)]
enum State {
    Unseen,
    /// The search has entered this item, and is still visiting its ingredients.
    Entered,
    Listed,
}

fn main() {
    let (recipes, names) = read_notebook();
    let mut base_ingredients = Vec::new();
    for item in needed_in_order(&recipes) {
        if recipes[item].is_empty() {
            base_ingredients.push(&names[item]);
        } else {
            // In Python: (names[id] for id in recipes[item])
            let ingredients = recipes[item].iter().map(|&id| &names[id as usize]);
            // `format` puts " + " between the names, as `join` does, but builds no long string.
            println!("{} = {}", names[item], ingredients.format(" + "));
        }
    }
    println!("{}", base_ingredients.iter().format(" "));
}

/// Item 0 and all that it needs, each listed once. `recipes[item]` holds the item's ingredients.
pub fn needed_in_order(recipes: &[Vec<Id>]) -> Vec<usize> {
    let mut states = vec![State::Unseen; recipes.len()];
    let mut order = Vec::new();
    visit(0, recipes, &mut states, &mut order);
    order
}

/// Adds to `order` all that the item needs, and then the item. Skips what is already listed.
fn visit(item: usize, recipes: &[Vec<Id>], states: &mut [State], order: &mut Vec<usize>) {
    match states[item] {
        // The item is in `order` already, so there is nothing to do. `{}` is Python's `pass`.
        State::Listed => {}
        // The search has come back to this item from its own ingredients, so it needs itself.
        State::Entered => panic!("the recipes that item 0 needs form a cycle"),
        State::Unseen => {
            states[item] = State::Entered;
            for &ingredient in &recipes[item] {
                visit(ingredient as usize, recipes, states, order);
            }
            states[item] = State::Listed;
            order.push(item);
        }
    }
}

/// Returns the recipe and the name of each item. A base ingredient has an empty recipe.
pub fn read_notebook() -> (Vec<Vec<Id>>, Vec<String>) {
    let sizes = read_numbers();
    assert!(sizes.len() == 2, "the first line must be N and M");
    let n = sizes[0];
    let m = sizes[1];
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
    // Only blank lines may be left.
    let ended = stdin().lines().all(|line| line.unwrap().trim().is_empty());
    assert!(ended, "the input has more than N names");
    (recipes, names)
}

fn read_numbers() -> Vec<Id> {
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
    // `find` takes lines until one passes the test. `to_owned` then makes a copy to return.
    let line = lines.find(|line| !line.trim().is_empty());
    line.expect("unexpected end of input").trim().to_owned()
}

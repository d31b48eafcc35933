//! Reverse Alchemying: list the steps that make item 0, then the base ingredients it needs.
//!
//! Search depth first from item 0, and list an item when the search leaves it: by then all
//! its ingredients are listed. Meeting an item that the search has not left yet is a cycle.
//!
//! Time and memory are linear in the input. A recipe ends with its line, so this reads lines.

use std::io::{self, BufWriter, Write};

/// Two bytes each, so that 299 recipes of up to 1,498 ingredients fit the memory limit.
type Item = u16;

#[derive(Clone, Copy, PartialEq)]
enum Search {
    Unseen,
    Entered,
    Left,
}

fn main() -> io::Result<()> {
    let (recipes, names) = read_book();
    let recipe = |item: Item| &recipes[usize::from(item)];
    let name = |item: &Item| &*names[usize::from(*item)];
    let (bases, steps): (Vec<Item>, Vec<Item>) = needed_in_order(&recipes)
        .into_iter()
        .partition(|&item| recipe(item).is_empty());

    let mut output = BufWriter::new(io::stdout().lock());
    for step in steps {
        write!(output, "{}", name(&step))?;
        for (index, ingredient) in recipe(step).iter().enumerate() {
            output.write_all(if index == 0 { b" = " } else { b" + " })?;
            output.write_all(name(ingredient).as_bytes())?;
        }
        writeln!(output)?;
    }
    for (index, base) in bases.iter().enumerate() {
        let separator = if index == 0 { "" } else { " " };
        write!(output, "{}{}", separator, name(base))?;
    }
    writeln!(output)?;
    output.flush()
}

/// Item 0 and all that it needs, each once and after its ingredients.
fn needed_in_order(recipes: &[Vec<Item>]) -> Vec<Item> {
    let (mut states, mut order) = (vec![Search::Unseen; recipes.len()], Vec::new());
    visit(0, recipes, &mut states, &mut order);
    // The other items are searched only to refuse a cycle among them.
    for item in 1..recipes.len() as Item {
        visit(item, recipes, &mut states, &mut Vec::new());
    }
    order
}

fn visit(item: Item, recipes: &[Vec<Item>], states: &mut [Search], order: &mut Vec<Item>) {
    let index = usize::from(item);
    assert!(states[index] != Search::Entered, "the recipes form a cycle");
    if states[index] == Search::Unseen {
        states[index] = Search::Entered;
        for &ingredient in &recipes[index] {
            visit(ingredient, recipes, states, order);
        }
        states[index] = Search::Left;
        order.push(item);
    }
}

/// Each item's ingredients, none for a base ingredient, and each item's name.
fn read_book() -> (Vec<Vec<Item>>, Vec<Box<str>>) {
    let lines = io::stdin()
        .lines()
        .map(|line| line.expect("unreadable input"));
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
        let recipe = &mut recipes[usize::from(ids[0])];
        assert!(recipe.is_empty(), "item {} has two recipes", ids[0]);
        *recipe = ids[1..].to_vec();
    }
    let names = (0..n).map(|_| next_line().trim().into()).collect();
    assert!(lines.next().is_none(), "the input has more than N names");
    (recipes, names)
}

fn numbers(line: &str) -> Vec<Item> {
    let refuse = |word: &str| panic!("`{}` is not a number below 1500", word);
    let number = |word: &str| word.parse().unwrap_or_else(|_| refuse(word));
    line.split_whitespace().map(number).collect()
}

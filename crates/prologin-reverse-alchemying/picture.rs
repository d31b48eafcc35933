//! Draws the tree of the search, with each item's place in the answer.

#[allow(dead_code)]
#[path = "src/main.rs"]
mod solution;

use kit::ink::Ink;
use solution::{needed_in_order, read_notebook, Id};

const MOST_LINES: usize = 60;
const MOST_COLUMNS: usize = 56;

/// One line of the picture: the branches of the tree, then the item that the search meets there.
struct Line {
    branches: String,
    item: usize,
    is_first_visit: bool,
}

fn main() {
    let (recipes, names) = read_notebook();
    let order = needed_in_order(&recipes);
    let mut lines = Vec::new();
    walk(0, ["", ""], &recipes, &mut lines);

    let start = |line: &Line| {
        format!(
            "{:.MOST_COLUMNS$}",
            format!("{}{}", line.branches, names[line.item])
        )
    };
    let width = lines
        .iter()
        .map(|line| start(line).chars().count())
        .fold(0, usize::max);
    for line in &lines {
        let place = 1 + order.iter().position(|&it| it == line.item).unwrap();
        let remark = if !line.is_first_visit {
            Ink::Faint.paint(format!("     seen before, as {place}"))
        } else if recipes[line.item].is_empty() {
            Ink::Yellow.paint(format!("{place:>4} base"))
        } else {
            Ink::Green.paint(format!("{place:>4} step"))
        };
        println!("{:width$} {remark}", start(line));
    }
    if lines.len() == MOST_LINES {
        println!("… and no more is drawn");
    }
    println!("\nAn item's ingredients hang under it. A step has a recipe, and a base has none.");
    println!("The numbers give the order in which the search finishes with the items.");
}

/// `own` is the indent of the item's line, and `below` is the indent of the lines under it.
fn walk(item: usize, [own, below]: [&str; 2], recipes: &[Vec<Id>], lines: &mut Vec<Line>) {
    let is_first_visit = lines.iter().all(|line| line.item != item);
    lines.push(Line {
        branches: own.into(),
        item,
        is_first_visit,
    });
    for (place, &ingredient) in (1..).zip(&recipes[item]) {
        if !is_first_visit || lines.len() == MOST_LINES {
            return;
        }
        let is_last = place == recipes[item].len();
        let marks = if is_last {
            ["└─ ", "   "]
        } else {
            ["├─ ", "│  "]
        };
        let [own, below] = marks.map(|mark| format!("{below}{mark}"));
        walk(ingredient.into(), [&own, &below], recipes, lines);
    }
}

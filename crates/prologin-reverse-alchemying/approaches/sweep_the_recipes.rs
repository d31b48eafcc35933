//! Reverse Alchemying, the plain way: sweep the recipes until all that item 0 needs is marked,
//! then keep making whatever can be made. Either half can take M sweeps.
//!
//! Verdict: AC

use std::io;

/// Both go by an item's id. A base ingredient has an empty recipe.
pub struct Book {
    pub names: Vec<String>,
    pub recipes: Vec<Vec<usize>>,
}

fn main() {
    let mut lines = Vec::new();
    for line in io::stdin().lines() {
        let line = line.unwrap();
        if !line.trim().is_empty() {
            lines.push(line);
        }
    }
    print!("{}", instructions(&read_book(&lines)));
}

pub fn instructions(book: &Book) -> String {
    let needed = needed(book);
    let mut made = vec![false; needed.len()];
    let mut text = String::new();
    let mut bases = Vec::new();
    while !made[0] {
        for item in 0..needed.len() {
            if needed[item] && !made[item] && can_make(book, item, &made) {
                made[item] = true;
                if book.recipes[item].is_empty() {
                    bases.push(book.names[item].as_str());
                } else {
                    text += &step(book, item);
                    text += "\n";
                }
            }
        }
    }
    text + &bases.join(" ") + "\n"
}

/// For each item, whether item 0 needs it.
pub fn needed(book: &Book) -> Vec<bool> {
    let mut needed = vec![false; book.names.len()];
    needed[0] = true;
    let mut changed = true;
    while changed {
        changed = false;
        for item in 0..needed.len() {
            for &ingredient in &book.recipes[item] {
                if needed[item] && !needed[ingredient] {
                    needed[ingredient] = true;
                    changed = true;
                }
            }
        }
    }
    needed
}

pub fn can_make(book: &Book, item: usize, made: &[bool]) -> bool {
    for &ingredient in &book.recipes[item] {
        if !made[ingredient] {
            return false;
        }
    }
    true
}

pub fn step(book: &Book, item: usize) -> String {
    let mut ingredients = Vec::new();
    for &ingredient in &book.recipes[item] {
        ingredients.push(book.names[ingredient].as_str());
    }
    format!("{} = {}", book.names[item], ingredients.join(" + "))
}

pub fn read_book(lines: &[String]) -> Book {
    let sizes = numbers(&lines[0]);
    let n = sizes[0];
    let m = sizes[1];
    let mut recipes = vec![Vec::new(); n];
    for line in &lines[1..=m] {
        let ids = numbers(line);
        recipes[ids[0]] = ids[1..].to_vec();
    }
    let names = lines[m + 1..=m + n].to_vec();
    Book { names, recipes }
}

fn numbers(line: &str) -> Vec<usize> {
    let mut numbers = Vec::new();
    for word in line.split_ascii_whitespace() {
        numbers.push(word.parse().unwrap());
    }
    numbers
}

//! Reverse Alchemying, the plain way: sweep the recipes until all that item 0 needs is marked,
//! then keep making whatever can be made. Either half can take M sweeps.
//!
//! Verdict: AC

use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};

pub struct Book<'a> {
    pub names: Vec<&'a str>,
    pub recipes: BTreeMap<usize, Vec<usize>>,
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    print!("{}", read_book(&input).instructions());
}

impl Book<'_> {
    pub fn instructions(&self) -> String {
        let ((mut waiting, bases), mut text) = (self.needed(), String::new());
        while let Some(&step) = waiting.iter().find(|&&step| self.can_make(step, &waiting)) {
            text += &(self.line(step) + "\n");
            waiting.remove(&step);
        }
        text + &bases.iter().map(|&base| self.names[base]).join(" ") + "\n"
    }

    /// The steps that item 0 needs, and the base ingredients.
    pub fn needed(&self) -> (BTreeSet<usize>, BTreeSet<usize>) {
        let (mut needed, mut before) = (vec![false; self.names.len()], Vec::new());
        needed[0] = true;
        while needed != before {
            before = needed.clone();
            for (&result, ingredients) in &self.recipes {
                for &ingredient in ingredients {
                    needed[ingredient] |= needed[result];
                }
            }
        }
        let items = needed.into_iter().positions(|needed| needed);
        items.partition(|item| self.recipes.contains_key(item))
    }

    pub fn can_make(&self, step: usize, waiting: &BTreeSet<usize>) -> bool {
        !self.recipes[&step]
            .iter()
            .any(|item| waiting.contains(item))
    }

    pub fn line(&self, step: usize) -> String {
        let ingredients = self.recipes[&step].iter().map(|&item| self.names[item]);
        format!(
            "{} = {}",
            self.names[step],
            ingredients.collect_vec().join(" + ")
        )
    }
}

pub fn read_book(input: &str) -> Book<'_> {
    let mut lines = input.lines().map(str::trim).filter(|line| !line.is_empty());
    let numbers = |line: &str| -> Vec<usize> {
        let words = line.split_ascii_whitespace();
        words.map(|word| word.parse().unwrap()).collect()
    };
    let mut recipes = BTreeMap::new();
    for _ in 0..numbers(lines.next().unwrap())[1] {
        let ids = numbers(lines.next().unwrap());
        recipes.insert(ids[0], ids[1..].to_vec());
    }
    let names = lines.collect();
    Book { names, recipes }
}

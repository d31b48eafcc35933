//! The facts of one input, which the brute force and the checker both need.

use std::collections::{BTreeMap, BTreeSet};

pub struct Book<'a> {
    pub names: Vec<&'a str>,
    recipes: BTreeMap<usize, Vec<usize>>,
    needed: Vec<bool>,
}

impl Book<'_> {
    pub fn parse(input: &str) -> Book<'_> {
        let mut lines = input.lines().map(str::trim).filter(|line| !line.is_empty());
        let m = kit::numbers(lines.next().unwrap())[1];
        let rows = lines.by_ref().take(m).map(kit::numbers);
        let recipes: BTreeMap<_, _> = rows.map(|ids| (ids[0], ids[1..].to_vec())).collect();
        let names: Vec<&str> = lines.collect();
        let (mut needed, mut before) = (vec![false; names.len()], Vec::new());
        needed[0] = true;
        while needed != before {
            before = needed.clone();
            for (&result, ingredients) in &recipes {
                for &ingredient in ingredients {
                    needed[ingredient] |= needed[result];
                }
            }
        }
        Book {
            names,
            recipes,
            needed,
        }
    }

    pub fn needed_steps(&self) -> BTreeSet<usize> {
        self.recipes
            .keys()
            .copied()
            .filter(|&item| self.needed[item])
            .collect()
    }

    pub fn base_names(&self) -> Vec<&str> {
        let is_base = |item: &usize| self.needed[*item] && !self.recipes.contains_key(item);
        (0..self.names.len())
            .filter(is_base)
            .map(|item| self.names[item])
            .collect()
    }

    pub fn can_make(&self, step: usize, waiting: &BTreeSet<usize>) -> bool {
        self.recipes[&step]
            .iter()
            .all(|item| !waiting.contains(item))
    }

    pub fn line(&self, step: usize) -> String {
        let ingredients: Vec<&str> = self.recipes[&step]
            .iter()
            .map(|&item| self.names[item])
            .collect();
        format!("{} = {}", self.names[step], ingredients.join(" + "))
    }
}

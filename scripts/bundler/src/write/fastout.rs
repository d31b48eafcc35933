//! `#[fastout]` needs a crate of its own. So a paste puts a buffer in the function instead.

use super::{edits, spelling};
use crate::reach::tree::{PROGRAM, Tree};
use crate::stand_in::StandardCrate;
use crate::syntax::attributes;
use crate::syntax::tokens::{self, Token, before};
use itertools::Itertools;

/// Each line of the text keeps its number.
pub fn replace_in(text: String, tree: &Tree, allow: &str) -> String {
    let Some(Ok(all)) = text.contains("fastout").then(|| tokens::of(&text)) else {
        return text;
    };
    let ours = format!(
        "crate::{}::fastout",
        spelling::module_of(tree, StandardCrate::Proconio)
    );
    let has_macro_use = tree.roots.iter().any(|root| !root.macro_crates.is_empty());
    let mut imports = tree.imports.iter();
    let is_imported = imports.any(|import| import.leaf.name.as_deref() == Some("fastout"));
    let mut changes = Vec::new();
    tokens::visit_all(&all, &mut |list, index| {
        let path = list[index].inner();
        if before(list, index, 1) != "#" || path.last().is_none_or(|last| last.text != "fastout") {
            return;
        }
        let Some(body) = list[index..].iter().find(|token| token.text == "{}") else {
            return;
        };
        // With the author's own path, rustc does not warn of an unused import.
        let path = match has_macro_use && !is_imported {
            true => ours.clone(),
            false => path.iter().map(|token| &token.text).join(""),
        };
        let attribute = list[index - 1].bytes().start..list[index].bytes().end;
        changes.push((attribute.clone(), format!("/* {} */", &text[attribute])));
        let start = format!(
            " let _fastout = {path}::start(); {}",
            macros(tree, &ours, allow)
        );
        changes.push(edits::inserting(start_of_code(body, &text), start));
    });
    edits::apply(&text, changes)
}

/// Brings in the buffer's `print!` and `println!`. An import cannot hide a macro of the program.
fn macros(tree: &Tree, module: &str, allow: &str) -> String {
    let names = ["print", "println"];
    if !names
        .iter()
        .any(|&name| tree.roots[PROGRAM].macros.contains_key(name))
    {
        return format!("{allow} use {module}::{{print, println}};");
    }
    let hiding = |name| {
        format!("{allow} macro_rules! {name} {{ ($($t:tt)*) => {{ {module}::{name}!($($t)*) }} }}")
    };
    names.map(hiding).join(" ")
}

/// The first position in a block, after any `#![…]`.
fn start_of_code(block: &Token, text: &str) -> usize {
    match attributes::split_inner(block.inner())
        .0
        .last()
        .map(Token::bytes)
    {
        // A `//!` comment is such an attribute too. What follows must start on the next line.
        Some(last) if text[last.clone()].starts_with("//") => last.end + 1,
        Some(last) => last.end,
        None => block.first.byte_range().end,
    }
}

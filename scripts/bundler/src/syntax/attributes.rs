//! Reads attributes, and the conditions of `cfg`.

use super::tokens::{self, Token, at, before};

/// A judge's build never has these.
const NEVER_SET: [&str; 4] = ["test", "doc", "doctest", "false"];

/// How many tokens the attribute at the start of this list has, if one is there.
pub fn length_of_first(tokens: &[Token]) -> Option<usize> {
    match (at(tokens, 0), at(tokens, 1), at(tokens, 2)) {
        ("#", "[]", _) => Some(2),
        ("#", "!", "[]") => Some(3),
        _ => None,
    }
}

/// Splits off the `#[…]` at the start.
pub fn split_outer(tokens: &[Token]) -> (&[Token], &[Token]) {
    split(tokens, 2)
}

/// Splits off the `#![…]` at the start.
pub fn split_inner(tokens: &[Token]) -> (&[Token], &[Token]) {
    split(tokens, 3)
}

fn split(tokens: &[Token], length: usize) -> (&[Token], &[Token]) {
    let mut end = 0;
    while length_of_first(&tokens[end..]) == Some(length) {
        end += length;
    }
    tokens.split_at(end)
}

/// The attributes of the item that follows these tokens. The item may have a `pub` or a `pub(…)`.
pub fn at_the_end(tokens: &[Token]) -> &[Token] {
    let end = match tokens {
        [rest @ .., word] | [rest @ .., word, _] if word.text == "pub" => rest.len(),
        _ => tokens.len(),
    };
    let mut start = end;
    while (before(tokens, start, 2), before(tokens, start, 1)) == ("#", "[]") {
        start -= 2;
    }
    &tokens[start..end]
}

/// What is inside each of these attributes. A `cfg_attr` that surely holds gives its attributes.
pub fn in_effect<'a>(attributes: &'a [Token], features: &[String]) -> Vec<&'a [Token]> {
    let brackets = attributes.iter().filter(|token| token.is_group());
    let contents = brackets.map(|brackets| unwrapped(brackets.inner(), features));
    contents.flatten().collect()
}

fn unwrapped<'a>(content: &'a [Token], features: &[String]) -> Vec<&'a [Token]> {
    let Some(arguments) = arguments_of(content, "cfg_attr") else {
        return vec![content];
    };
    let mut parts = tokens::split_at_commas(arguments);
    match parts.next().and_then(|it| holds(it, features)) {
        Some(true) => parts.flat_map(|it| unwrapped(it, features)).collect(),
        Some(false) => Vec::new(),
        None => vec![content],
    }
}

/// The arguments of an attribute such as `cfg(…)`, if it has this name.
pub fn arguments_of<'a>(content: &'a [Token], name: &str) -> Option<&'a [Token]> {
    match content {
        [key, list] if key.text == name => Some(list.inner()),
        _ => None,
    }
}

/// The `#[cfg(…)]` among these `#[…]`.
pub fn conditions(attributes: &[Token]) -> Vec<Token> {
    let is_condition = |attribute: &&[Token]| arguments_of(attribute[1].inner(), "cfg").is_some();
    let conditions = attributes.chunks(2).filter(is_condition);
    conditions.flatten().cloned().collect()
}

/// Whether a judge's build surely leaves out the item that has these attributes.
pub fn turn_off(attributes: &[Token], features: &[String]) -> bool {
    in_effect(attributes, features).iter().any(|content| {
        let condition = arguments_of(content, "cfg");
        matches!(at(content, 0), "test" | "bench")
            || condition.is_some_and(|it| holds(it, features) == Some(false))
    })
}

/// Whether a condition of `cfg` holds on a judge. Returns nothing if that depends on the judge.
pub fn holds(condition: &[Token], features: &[String]) -> Option<bool> {
    let (word, list) = match condition {
        [word] if word.text == "true" => return Some(true),
        [word] => return NEVER_SET.contains(&word.name()).then_some(false),
        [key, _, name] if key.text == "feature" => return Some(features.contains(&name.string()?)),
        [word, list] if list.is_group() => (word.name(), list.inner()),
        _ => return None,
    };
    let parts = tokens::split_at_commas(list).map(|part| holds(part, features));
    let parts: Vec<Option<bool>> = parts.collect();
    let are_all_known = !parts.contains(&None);
    match word {
        "not" => Some(!(*parts.first()?)?),
        "all" if parts.contains(&Some(false)) => Some(false),
        "all" if are_all_known => Some(true),
        "any" if parts.contains(&Some(true)) => Some(true),
        "any" if are_all_known => Some(false),
        _ => None,
    }
}

//! Splits tokens into items, and takes out of an item what a judge's build has no use for.

use crate::compile::bundle::attributes;
use crate::compile::bundle::tokens::{self, Token, at};

/// These attributes change nothing that a program does. A paste allows a library's warnings.
#[rustfmt::skip]
const IDLE_ATTRIBUTES: [&str; 9] = [
    "doc", "warn", "deny", "forbid", "must_use", "deprecated", "rustfmt", "clippy", "path",
];

/// The index of the word that tells the kind of this item, such as `fn` in `pub const fn`.
pub fn keyword_index(item: &[Token]) -> usize {
    let mut index = 0;
    loop {
        index += match (at(item, index), at(item, index + 1)) {
            (_, "!" | "::") => return index,
            ("pub", "()") => 2,
            ("pub" | "unsafe" | "async", _) | ("const", "fn" | "unsafe" | "async" | "extern") => 1,
            ("extern", "fn") => 1,
            ("extern", _) if at(item, index + 2) == "fn" => 2,
            _ => return index,
        };
    }
}

pub fn keyword(item: &[Token]) -> &str {
    match at(item, 0) {
        "use" => "use",
        _ => at(item, keyword_index(item)),
    }
}

/// How many tokens the item at the start of this list has. Its attributes must be split off.
pub fn length_of_first(tokens: &[Token]) -> usize {
    let may_have_a_body = !matches!(keyword(tokens), "use" | "const" | "static" | "type" | "let");
    let mut open_angles = 0;
    for (index, token) in tokens.iter().enumerate() {
        match token.text.as_str() {
            "<" => open_angles += 1,
            ">" => open_angles -= 1,
            ";" => return index + 1,
            "{}" if may_have_a_body && open_angles == 0 => return index + 1,
            _ => {}
        }
    }
    tokens.len()
}

/// The same tokens without documentation, idle attributes, and what `cfg` surely turns off.
pub fn configured(tokens: &[Token], features: &[String]) -> Vec<Token> {
    let mut kept = Vec::new();
    let mut index = 0;
    while index < tokens.len() {
        let rest = &tokens[index..];
        let (outer, after) = attributes::split_outer(rest);
        if attributes::turn_off(outer, features)
            && let Some(length) = length_if_plain(after)
        {
            index += outer.len() + length;
        } else if let Some(length) = attributes::length_of_first(rest) {
            if !is_idle(&rest[..length], features) {
                kept.extend_from_slice(&rest[..length]);
            }
            index += length;
        } else {
            kept.push(match &tokens[index] {
                token if !token.is_group() => token.clone(),
                group if tokens::is_in_a_macro(tokens, index) => without_comments(group),
                group => group.with_inner(configured(group.inner(), features)),
            });
            index += 1;
        }
    }
    kept
}

/// The length of the item, the block or the `let` at the start. Anything else is left to rustc,
/// because only a parser can tell where a field, an arm or an expression ends.
fn length_if_plain(tokens: &[Token]) -> Option<usize> {
    match keyword(tokens) {
        "fn" | "struct" | "enum" | "trait" | "impl" | "mod" | "use" | "static" | "type" | "let"
        | "macro_rules" => Some(length_of_first(tokens)),
        "const" if at(tokens, 1) != "{}" => Some(length_of_first(tokens)),
        "{}" if !matches!(at(tokens, 1), "," | "." | "?") => Some(1),
        _ if at(tokens, 1) == "!" && at(tokens, 3) == ";" => Some(4),
        _ => None,
    }
}

fn is_idle(attribute: &[Token], features: &[String]) -> bool {
    let is_idle = |content: &&[Token]| {
        let is_for_clippy = |lints| tokens::split_at_commas(lints).all(|it| at(it, 0) == "clippy");
        let holds = |condition| attributes::holds(condition, features) == Some(true);
        IDLE_ATTRIBUTES.contains(&at(content, 0))
            || attributes::arguments_of(content, "allow").is_some_and(is_for_clippy)
            || attributes::arguments_of(content, "cfg").is_some_and(holds)
    };
    attributes::in_effect(attribute, features)
        .iter()
        .all(is_idle)
}

/// A macro may give any meaning to its tokens, so only its `///` comments go.
fn without_comments(group: &Token) -> Token {
    let is_from_a_comment = |sign: &Token| sign.bytes().len() > 1;
    let mut kept = Vec::new();
    let mut rest = group.inner();
    while let Some(first) = rest.first() {
        let comment = attributes::length_of_first(rest).filter(|_| is_from_a_comment(first));
        if comment.is_none() {
            kept.push(without_comments(first));
        }
        rest = &rest[comment.unwrap_or(1)..];
    }
    group.with_inner(kept)
}

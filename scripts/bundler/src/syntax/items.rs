//! Splits tokens into items, and takes out of an item what a judge's build has no use for.

use super::attributes;
use super::tokens::{self, Token, at, before};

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

/// The name that the item defines, if these tokens start with its keyword. It may be a `$`.
pub fn name_after_keyword(tokens: &[Token]) -> Option<&Token> {
    let index = match (at(tokens, 0), at(tokens, 1)) {
        ("macro_rules", "!") | ("static", "mut" | "ref") => 2,
        ("fn" | "struct" | "enum" | "union" | "trait" | "type" | "const" | "static" | "mod", _) => {
            1
        }
        _ => return None,
    };
    let is_a_name = |it: &&Token| it.is_name() && it.text != "_" || it.text == "$";
    tokens.get(index).filter(is_a_name)
}

/// The methods, constants and types of a trait, or the variants of an enum.
pub fn members_of(keyword: &str, body: &Token) -> Vec<String> {
    let mut members = Vec::new();
    if keyword == "enum" {
        for variant in tokens::split_at_commas(body.inner()) {
            members.extend(attributes::split_outer(variant).1.first());
        }
    } else if keyword == "trait" {
        let tokens = body.inner();
        for (index, token) in tokens.iter().enumerate() {
            if matches!(before(tokens, index, 1), "fn" | "const" | "type") {
                members.push(token);
            } else if token.is_group() && tokens::is_in_a_macro(tokens, index) {
                members.push(&tokens[index - 1]);
            }
        }
    }
    members.iter().map(|name| name.name().into()).collect()
}

/// The same tokens without documentation, idle attributes, and what `cfg` surely turns off.
pub fn configured(tokens: &[Token], features: &[String]) -> Vec<Token> {
    let mut kept = Vec::new();
    let mut index = 0;
    while index < tokens.len() {
        let rest = &tokens[index..];
        let (outer, after) = attributes::split_outer(rest);
        if attributes::turn_off(outer, features)
            && matches!(before(tokens, index, 1), "" | ";" | "{}" | "[]")
            && let Some(length) = length_of_statement(after)
        {
            index += outer.len() + length;
        } else if let Some(length) = attributes::length_of_first(rest) {
            if !is_idle(&rest[..length], features) {
                kept.extend_from_slice(&rest[..length]);
            }
            index += length;
        } else {
            kept.push(match &tokens[index] {
                token if !token.may_hold_attributes() => token.clone(),
                group if tokens::is_in_a_macro(tokens, index) => without_comments(group),
                group => group.with_inner(configured(group.inner(), features)),
            });
            index += 1;
        }
    }
    kept
}

/// The length of the item or the statement at the start, if that is sure. Anything else is left to
/// rustc, because only a parser can tell where a field, an arm or an expression ends.
fn length_of_statement(tokens: &[Token]) -> Option<usize> {
    let index = keyword_index(tokens);
    let has_a_name = name_after_keyword(&tokens[index..]).is_some();
    let length = match (at(tokens, index), at(tokens, index + 1)) {
        // In a list of generic parameters, a `const` has no `;`.
        ("const", _) if !tokens.iter().any(|token| token.text == ";") => return None,
        ("impl" | "use" | "let", _) => return Some(length_of_first(tokens)),
        _ if has_a_name => return Some(length_of_first(tokens)),
        ("{}", _) => index + 1,
        ("const", "{}") => 2,
        ("if" | "for" | "while" | "loop" | "match", _) => length_of_control_flow(tokens)?,
        _ => return length_of_plain_statement(tokens),
    };
    // A block may also start an expression.
    (!matches!(at(tokens, length), "," | "." | "?" | "as" | "+" | "/" | "%")).then_some(length)
}

/// The tokens start with a word such as `if`. The first braces are its body, unless the condition
/// holds braces too.
fn length_of_control_flow(tokens: &[Token]) -> Option<usize> {
    let body = tokens.iter().position(|token| token.text == "{}")?;
    let opens_a_block = |token: &Token| {
        let words = [
            "if", "for", "while", "loop", "match", "unsafe", "const", "async", "|",
        ];
        words.contains(&token.text.as_str())
    };
    let last = &tokens[body - 1];
    let is_literal = last.text.starts_with(char::is_numeric) || last.text.ends_with(['"', '\'']);
    let ends_a_condition = last.is_name()
        || last.is_group()
        || is_literal
        || matches!(last.text.as_str(), "loop" | "self" | "true" | "false" | "?");
    let is_a_pattern = matches!(at(tokens, body + 1), "=" | "in" | "|");
    if !ends_a_condition || is_a_pattern || tokens[1..body].iter().any(opens_a_block) {
        return None;
    }
    match (at(tokens, body + 1), at(tokens, body + 2)) {
        ("else", "if") => Some(body + 2 + length_of_control_flow(&tokens[body + 2..])?),
        ("else", _) => tokens.get(body + 2).map(|_| body + 3),
        _ => Some(body + 1),
    }
}

/// A statement such as `count += 1;`. With braces in it, it might end before the semicolon.
fn length_of_plain_statement(tokens: &[Token]) -> Option<usize> {
    let end = tokens
        .iter()
        .position(|it| it.text == ";" || it.text == "{}")?;
    (tokens[end].text == ";").then_some(end + 1)
}

/// The rules of a macro with `local_inner_macros`. Each call in them gets its `$crate::`.
pub fn with_local_inner_macros(tokens: &[Token]) -> Vec<Token> {
    let mut rewritten = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if tokens::is_a_bare_call(tokens, index) {
            rewritten.extend(["$", "crate", "::"].map(|text| token.with_text(text)));
        }
        rewritten.push(token.with_inner(with_local_inner_macros(token.inner())));
    }
    rewritten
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

//! Finds each `mod name;` in the tokens of one file.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::{ops::Range, path::PathBuf};

/// A judge's build never has these.
const NEVER_SET: [&str; 4] = ["test", "doc", "doctest", "feature"];

/// A `mod name;`. Positions are byte offsets in the file.
pub struct Declaration {
    pub name: String,
    /// The modules with braces that it stands in, from the outermost.
    pub parents: Vec<Parent>,
    pub path: Option<PathAttribute>,
    pub semicolon: usize,
    /// The line of the semicolon.
    pub line: usize,
}

#[derive(Clone)]
pub enum Parent {
    Named(String),
    /// The module has this `#[path]`, which names its folder.
    At(PathBuf),
}

pub struct PathAttribute {
    pub path: PathBuf,
    pub place: Range<usize>,
}

/// In the order of the file. A module that a judge's build surely turns off is left out.
pub fn find(tokens: TokenStream) -> Vec<Declaration> {
    let mut found = Vec::new();
    walk(tokens, &[], &mut found);
    found
}

fn walk(stream: TokenStream, parents: &[Parent], found: &mut Vec<Declaration>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let Some(name) = module_name(&tokens[..at]) else {
            if let TokenTree::Group(group) = token {
                walk(group.stream(), parents, found);
            }
            continue;
        };
        let attributes = attributes_before(&tokens[..at - 2]);
        if attributes.iter().any(Attribute::turns_its_item_off) {
            continue;
        }
        let path = attributes.iter().find_map(Attribute::path);
        match token {
            TokenTree::Group(body) => {
                let parent = path.map_or(Parent::Named(name), |it| Parent::At(it.path));
                walk(body.stream(), &[parents, &[parent]].concat(), found);
            }
            // We cannot tell which file `#[cfg_attr(…, path = "…")]` picks. Rustc will refuse it.
            _ if attributes.iter().any(Attribute::may_give_a_path) => {}
            _ if token.to_string() == ";" => found.push(Declaration {
                name,
                parents: parents.into(),
                path,
                semicolon: token.span().byte_range().start,
                line: token.span().start().line,
            }),
            _ => {}
        }
    }
}

/// The name of the module, if these tokens end with `mod name`.
fn module_name(tokens: &[TokenTree]) -> Option<String> {
    match tokens {
        [.., TokenTree::Ident(keyword), TokenTree::Ident(name)] if keyword == "mod" => {
            Some(name.to_string().trim_start_matches("r#").into())
        }
        _ => None,
    }
}

struct Attribute {
    /// What is inside the square brackets.
    tokens: Vec<TokenTree>,
    place: Range<usize>,
}

/// The attributes of the item that follows these tokens. The item may have a `pub` or a `pub(…)`.
fn attributes_before(tokens: &[TokenTree]) -> Vec<Attribute> {
    let mut rest = match tokens {
        [rest @ .., TokenTree::Ident(word)]
        | [rest @ .., TokenTree::Ident(word), TokenTree::Group(_)]
            if word == "pub" =>
        {
            rest
        }
        _ => tokens,
    };
    let mut attributes = Vec::new();
    while let [
        before @ ..,
        TokenTree::Punct(sign),
        TokenTree::Group(brackets),
    ] = rest
        && sign.as_char() == '#'
        && brackets.delimiter() == Delimiter::Bracket
    {
        attributes.push(Attribute {
            tokens: brackets.stream().into_iter().collect(),
            place: sign.span().byte_range().start..brackets.span().byte_range().end,
        });
        rest = before;
    }
    attributes
}

impl Attribute {
    fn path(&self) -> Option<PathAttribute> {
        let [TokenTree::Ident(key), _, TokenTree::Literal(value)] = &self.tokens[..] else {
            return None;
        };
        let value = litrs::StringLit::parse(value.to_string()).ok()?;
        (key == "path").then(|| PathAttribute {
            path: value.value().into(),
            place: self.place.clone(),
        })
    }

    /// The arguments of an attribute such as `#[cfg(…)]`, if it has this name.
    fn arguments_of(&self, name: &str) -> Option<Vec<Vec<TokenTree>>> {
        match &self.tokens[..] {
            [TokenTree::Ident(key), TokenTree::Group(list)] if key == name => {
                Some(items(list.stream()))
            }
            _ => None,
        }
    }

    fn turns_its_item_off(&self) -> bool {
        let conditions = self.arguments_of("cfg").unwrap_or_default();
        conditions.iter().any(|it| holds(it) == Some(false))
    }

    fn may_give_a_path(&self) -> bool {
        let arguments = self.arguments_of("cfg_attr").unwrap_or_default();
        let [condition, attributes @ ..] = &arguments[..] else {
            return false;
        };
        let is_a_path = |attribute: &Vec<TokenTree>| attribute[0].to_string() == "path";
        holds(condition) != Some(false) && attributes.iter().any(is_a_path)
    }
}

/// Splits a list at its commas. No item is empty.
fn items(list: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<TokenTree> = list.into_iter().collect();
    let items = tokens.split(|token| token.to_string() == ",");
    items
        .filter(|item| !item.is_empty())
        .map(Vec::from)
        .collect()
}

/// Whether a condition of `cfg` holds on a judge. Returns nothing if that depends on the judge.
fn holds(condition: &[TokenTree]) -> Option<bool> {
    let word = condition[0].to_string();
    let [_, TokenTree::Group(list)] = condition else {
        return NEVER_SET.contains(&word.as_str()).then_some(false);
    };
    let parts: Vec<Option<bool>> = items(list.stream()).iter().map(|it| holds(it)).collect();
    let are_all_known = !parts.contains(&None);
    match word.as_str() {
        "not" => Some(!(*parts.first()?)?),
        "all" if parts.contains(&Some(false)) => Some(false),
        "all" if are_all_known => Some(true),
        "any" if parts.contains(&Some(true)) => Some(true),
        "any" if are_all_known => Some(false),
        _ => None,
    }
}

#[test]
fn only_a_module_that_may_be_on_is_found() {
    let source = r#"
        // mod in_a_comment;
        #[cfg(test)] mod a;
        #[cfg(all(unix, feature = "local"))] #[macro_use] pub(crate) mod b;
        #[cfg(any(test, unix))] pub mod c;
        #[cfg(not(test))] mod r#d;
        #[cfg(test)] mod outer { mod e; }
        mod outer { mod f; }
        fn main() { let _ = "mod g;"; }
    "#;
    let found = find(source.parse().unwrap());
    let names: Vec<&str> = found.iter().map(|it| it.name.as_str()).collect();
    assert_eq!(names, ["c", "d", "f"]);
}

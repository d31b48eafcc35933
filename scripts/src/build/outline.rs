//! Finds, in an author's tokens, the few things that a bundle has to know of.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use std::{collections::HashSet, ops::Range};

/// Positions are bytes of the source. Comments and strings count for nothing.
#[derive(Default)]
pub struct Outline {
    /// Every name. That of a method has a dot before it.
    pub words: HashSet<String>,
    /// The names in `use` statements.
    pub imported: HashSet<String>,
    /// The modules that the top of the file defines.
    pub own: HashSet<String>,
    pub extern_crates: Vec<ExternCrate>,
    pub fastouts: Vec<Fastout>,
    pub modules: Vec<Module>,
}

pub struct ExternCrate {
    pub name: String,
    /// With its attribute, if it has one.
    pub place: Range<usize>,
    pub macro_use: bool,
}

pub struct Fastout {
    pub attribute: Range<usize>,
    pub path: String,
    /// Where the function's first statement may go.
    pub body: usize,
}

pub struct Module {
    pub body: usize,
    pub words: HashSet<String>,
}

impl Outline {
    /// Empty for text that is not made of Rust's tokens: rustc says why, and better.
    pub fn of(source: &str) -> Outline {
        let mut outline = Outline::default();
        outline.words = outline.walk(source.parse().unwrap_or_default(), true);
        outline
    }

    /// Returns the words of these tokens.
    fn walk(&mut self, stream: TokenStream, top: bool) -> HashSet<String> {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        // A group is told by its brackets alone.
        let text = |token: &TokenTree| match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => "{}".into(),
            TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket => "[]".into(),
            TokenTree::Group(_) => "()".into(),
            leaf => leaf.to_string(),
        };
        let texts: Vec<String> = tokens.iter().map(text).collect();
        let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
        let span = |first: usize, last: usize| {
            tokens[first].span().byte_range().start..tokens[last].span().byte_range().end
        };
        let attribute = |at: usize| tokens[at].to_string().replace([' ', '[', ']'], "");
        let (mut words, mut in_use) = (HashSet::new(), false);
        for (at, token) in tokens.iter().enumerate() {
            let found = match (token, &texts[..at]) {
                (TokenTree::Group(group), _) => self.walk(group.stream(), false),
                (TokenTree::Ident(name), [.., ".", "."]) => [name.to_string()].into(),
                (TokenTree::Ident(name), [.., "."] | [.., "Itertools", ":", ":"]) => {
                    [format!(".{name}")].into()
                }
                (TokenTree::Ident(name), _) => [name.to_string()].into(),
                _ => HashSet::new(),
            };
            match (&texts[..=at], token) {
                ([.., "use"], _) => in_use = true,
                ([.., ";"], _) => in_use = false,
                _ if in_use => self.imported.extend(found.iter().cloned()),
                ([.., "mod", name, "{}"], TokenTree::Group(body)) => {
                    self.own.extend(top.then(|| name.to_string()));
                    self.modules.push(Module {
                        body: first_place(body),
                        words: found.clone(),
                    });
                }
                ([.., "crate", "self", "as", name], _) => self.own.extend([name.to_string()]),
                ([.., "#", "[]"], _) if attribute(at).rsplit("::").next() == Some("fastout") => {
                    let body = (at..tokens.len()).find(|&later| texts[later] == "{}");
                    if let Some(TokenTree::Group(body)) = body.map(|body| &tokens[body]) {
                        self.fastouts.push(Fastout {
                            attribute: span(at - 1, at),
                            path: attribute(at),
                            body: first_place(body),
                        });
                    }
                }
                _ => {}
            }
            if let [before @ .., "extern", "crate", name, ";"] = &texts[..=at] {
                let mut first = before.len();
                let mut macro_use = false;
                while texts[..first].ends_with(&["#", "[]"]) {
                    macro_use |= attribute(first - 1).starts_with("macro_use");
                    first -= 2;
                }
                self.extern_crates.push(ExternCrate {
                    name: name.to_string(),
                    place: span(first, at),
                    macro_use,
                });
            }
            words.extend(found);
        }
        words
    }
}

/// The first place in a block, after any `#![…]`.
fn first_place(block: &Group) -> usize {
    let tokens: Vec<TokenTree> = block.stream().into_iter().collect();
    let is = |token: &TokenTree, sign| matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign);
    let inner = tokens
        .chunks_exact(3)
        .take_while(|three| is(&three[0], '#') && is(&three[1], '!'));
    // A `//!` comment is such an attribute too, and what follows it must start on the next line.
    let end = |three: &[TokenTree]| {
        let comment = three[2]
            .span()
            .source_text()
            .is_some_and(|text| text.starts_with("//"));
        three[2].span().byte_range().end + usize::from(comment)
    };
    inner.last().map_or(block.span_open().byte_range().end, end)
}

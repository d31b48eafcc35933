//! Scans a program's tokens for the few facts that a bundle needs.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use std::{collections::HashSet, ops::Range};

/// The words that come before the name of an item.
const ITEMS: [&str; 9] = [
    "fn", "struct", "enum", "union", "trait", "type", "const", "static", "mod",
];

/// The crates for which a bundle has a stand-in.
pub const WITH_STAND_INS: [&str; 2] = ["proconio", "itertools"];

/// Positions are byte offsets in the source. Comments and strings are ignored.
#[derive(Default)]
pub struct Outline {
    /// Every name in the source. A method's name has a dot before it.
    pub words: HashSet<String>,
    /// The names in `use` statements.
    pub imported: HashSet<String>,
    /// The names in the bodies of macros.
    pub in_macros: HashSet<String>,
    /// What the top of the file defines, and the methods of its traits.
    pub defined: HashSet<String>,
    /// The names that the top of the file imports from other crates, or renames with `as`.
    pub from_elsewhere: HashSet<String>,
    /// Whether a `use …::*` stands at the top, or imports from proconio or itertools.
    pub has_glob: bool,
    /// Whether the text holds libraries, which may export a stand-in's items as their own.
    pub has_libraries: bool,
    /// The file's top-level modules, and any other names that the file gives to itself.
    own_crates: HashSet<String>,
    pub extern_crates: Vec<ExternCrate>,
    pub fastouts: Vec<Fastout>,
    pub modules: Vec<Module>,
}

pub struct ExternCrate {
    pub name: String,
    /// The name after `as`.
    pub alias: Option<String>,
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

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Top,
    Trait,
    Inner,
}

impl Outline {
    /// The outline is empty if the text is not valid Rust tokens. Rustc will report that error.
    pub fn of(source: &str) -> Outline {
        let mut outline = Outline::default();
        outline.words = outline.walk(source.parse().unwrap_or_default(), Place::Top);
        outline
    }

    /// Whether the program names this crate, and has no module of its own by that name.
    pub fn uses(&self, name: &str) -> bool {
        self.words.contains(name) && !self.own_crates.contains(name)
    }

    /// Returns the words of these tokens.
    fn walk(&mut self, stream: TokenStream, place: Place) -> HashSet<String> {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let texts: Vec<String> = tokens.iter().map(text_of).collect();
        let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
        let mut words = HashSet::new();
        for (at, token) in tokens.iter().enumerate() {
            let before = &texts[..at];
            match token {
                TokenTree::Group(group) => words.extend(self.walk_group(group, before, place)),
                TokenTree::Ident(name) => drop(words.insert(word(name.to_string(), before))),
                _ => {}
            }
            match &texts[..=at] {
                // `use<…>` is a bound of an `impl Trait`.
                [.., "use", next] if *next != "<" => self.add_import(&tokens[at..], place),
                [.., "#", "[]"] => self.add_fastout(&tokens[at - 1..]),
                [.., "extern", "crate", _, ";"] => self.add_extern_crate(&tokens[..=at], at - 3),
                [.., "extern", "crate", _, "as", _, ";"] => {
                    self.add_extern_crate(&tokens[..=at], at - 5)
                }
                [.., "crate", "self", "as", name] => drop(self.own_crates.insert(name.to_string())),
                [.., item, name] | [.., item @ "static", "mut", name]
                    if place != Place::Inner && ITEMS.contains(item) =>
                {
                    self.defined.insert(name.to_string());
                }
                [.., "macro_rules", "!", name] => drop(self.defined.insert(name.to_string())),
                _ => {}
            }
        }
        words
    }

    fn walk_group(&mut self, group: &Group, before: &[&str], place: Place) -> HashSet<String> {
        let item = before.iter().rev();
        let mut item = item.take_while(|&&text| text != "{}" && text != ";");
        let is_trait = group.delimiter() == Delimiter::Brace && item.any(|&text| text == "trait");
        let inner = if is_trait { Place::Trait } else { Place::Inner };
        let words = self.walk(group.stream(), inner);
        match before {
            [.., "mod", name] => {
                if place == Place::Top {
                    self.own_crates.insert(name.to_string());
                }
                self.modules.push(Module {
                    body: first_place(group),
                    words: words.clone(),
                });
            }
            [.., "macro_rules", "!", _] => self.in_macros.extend(words.iter().cloned()),
            _ => {}
        }
        words
    }

    /// The tokens start just after a `use`.
    fn add_import(&mut self, tokens: &[TokenTree], place: Place) {
        let statement = tokens.iter().take_while(|token| !is(token, ';'));
        let text = TokenStream::from_iter(statement.cloned()).to_string();
        let names = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        let names: Vec<String> = names
            .filter(|it| !it.is_empty())
            .map(String::from)
            .collect();
        let is_ours = names
            .iter()
            .any(|name| WITH_STAND_INS.contains(&name.as_str()));
        self.has_glob |= text.contains('*') && (is_ours || place == Place::Top);
        if place == Place::Top && (!is_ours || names.iter().any(|name| name == "as")) {
            self.from_elsewhere.extend(names.iter().cloned());
        }
        self.imported.extend(names);
    }

    /// The tokens start with an attribute. Any attribute other than `#[fastout]` is ignored.
    fn add_fastout(&mut self, tokens: &[TokenTree]) {
        let path = attribute(&tokens[1]);
        if path.rsplit("::").next() != Some("fastout") {
            return;
        }
        if let Some(TokenTree::Group(body)) = tokens.iter().find(|it| text_of(it) == "{}") {
            self.fastouts.push(Fastout {
                attribute: span(&tokens[..2]),
                path,
                body: first_place(body),
            });
        }
    }

    /// The tokens end with an `extern crate` statement, whose first word is at `start`.
    fn add_extern_crate(&mut self, tokens: &[TokenTree], start: usize) {
        let mut first = start;
        let mut macro_use = false;
        while first >= 2 && is(&tokens[first - 2], '#') {
            macro_use |= attribute(&tokens[first - 1]).starts_with("macro_use");
            first -= 2;
        }
        self.extern_crates.push(ExternCrate {
            name: tokens[start + 2].to_string(),
            alias: tokens.get(start + 4).map(TokenTree::to_string),
            place: span(&tokens[first..]),
            macro_use,
        });
    }
}

fn word(name: String, before: &[&str]) -> String {
    match before {
        [.., ".", "."] => name,
        [.., "."] | [.., "Itertools", ":", ":"] => format!(".{name}"),
        _ => name,
    }
}

/// For a group, this returns only the brackets.
fn text_of(token: &TokenTree) -> String {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => "{}".into(),
        TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket => "[]".into(),
        TokenTree::Group(_) => "()".into(),
        leaf => leaf.to_string(),
    }
}

fn is(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

fn attribute(brackets: &TokenTree) -> String {
    brackets.to_string().replace([' ', '[', ']'], "")
}

fn span(tokens: &[TokenTree]) -> Range<usize> {
    tokens[0].span().byte_range().start..tokens[tokens.len() - 1].span().byte_range().end
}

/// The first place in a block, after any `#![…]`.
fn first_place(block: &Group) -> usize {
    let tokens: Vec<TokenTree> = block.stream().into_iter().collect();
    let mut place = block.span_open().byte_range().end;
    for three in tokens.chunks_exact(3) {
        if !is(&three[0], '#') || !is(&three[1], '!') {
            break;
        }
        place = span(three).end;
        // A `//!` comment is such an attribute too, and what follows must start on the next line.
        let text = three[2].span().source_text().unwrap_or_default();
        if text.starts_with("//") {
            place += 1;
        }
    }
    place
}

#[test]
fn a_use_bound_is_not_an_import() {
    let source = "fn f() -> impl Sized + use<> {} mod inner { use itertools::join; }";
    let outline = Outline::of(source);
    assert_eq!(
        outline.imported,
        ["itertools", "join"].map(String::from).into()
    );
    assert_eq!(outline.modules.len(), 1);
}

#[test]
fn only_the_top_and_its_traits_define_names() {
    let source = "use std::iter::zip; use itertools::sorted; static mut A: u8 = 0;
        trait Mine { fn dedup(self); } fn join() { fn inner() {} } impl X { fn new() {} }";
    let outline = Outline::of(source);
    assert!(outline.from_elsewhere.contains("zip") && !outline.from_elsewhere.contains("sorted"));
    let defined = outline.defined;
    for name in ["A", "Mine", "dedup", "join"] {
        assert!(defined.contains(name), "{name}");
    }
    for name in ["sorted", "inner", "new"] {
        assert!(!defined.contains(name), "{name}");
    }
}

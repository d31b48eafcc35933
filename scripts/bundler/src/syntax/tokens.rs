//! Rust's tokens, in a form that is easy to match. A group is opened only when it is looked into.

use crate::error::{DEEPEST_NESTING, Error};
use proc_macro2::{Delimiter, LexError, Spacing, Span, TokenStream, TokenTree};
use std::{cell::OnceCell, ops::Range, rc::Rc};

#[derive(Clone)]
pub struct Token {
    /// A group has only its brackets here, such as `{}`. `::`, `->` and `=>` are one token each.
    pub text: String,
    pub is_word: bool,
    /// For a group, these are its two brackets.
    pub first: Span,
    pub last: Span,
    group: Option<Rc<Group>>,
}

struct Group {
    stream: TokenStream,
    span: Span,
    tokens: OnceCell<Vec<Token>>,
}

/// Why a text gives no tokens, with the line.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    BadToken(usize),
    TooDeep(usize),
}

impl Fault {
    pub fn line(self) -> usize {
        let (Fault::BadToken(line) | Fault::TooDeep(line)) = self;
        line
    }

    pub fn at(self, place: String) -> Error {
        match self {
            Fault::BadToken(_) => Error::BadToken { place },
            Fault::TooDeep(_) => Error::TooDeep { place },
        }
    }
}

pub fn of(text: &str) -> Result<Vec<Token>, Fault> {
    let bad_token = |error: LexError| Fault::BadToken(error.span().start().line);
    let stream: TokenStream = text.parse().map_err(bad_token)?;
    check_depth(stream.clone(), DEEPEST_NESTING)?;
    Ok(list(stream))
}

fn check_depth(stream: TokenStream, levels_left: usize) -> Result<(), Fault> {
    for tree in stream {
        if let TokenTree::Group(group) = tree {
            if levels_left == 0 {
                return Err(Fault::TooDeep(group.span_open().start().line));
            }
            check_depth(group.stream(), levels_left - 1)?;
        }
    }
    Ok(())
}

/// Each text that has been made into tokens stays in memory until this call ends. No token may
/// outlive the call.
pub fn forget_after<T>(work: impl FnOnce() -> T) -> T {
    let result = work();
    proc_macro2::extra::invalidate_current_thread_spans();
    result
}

fn list(stream: TokenStream) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut is_joined = false;
    for tree in stream {
        let token = Token::new(&tree);
        match (tokens.last_mut(), token.text.as_str()) {
            (Some(last), sign)
                if is_joined && matches!((&*last.text, sign), (":", ":") | ("-" | "=", ">")) =>
            {
                last.text += sign;
                last.last = token.last;
            }
            _ => tokens.push(token),
        }
        is_joined = matches!(tree, TokenTree::Punct(sign) if sign.spacing() == Spacing::Joint);
    }
    tokens
}

impl Token {
    fn new(tree: &TokenTree) -> Token {
        let TokenTree::Group(group) = tree else {
            return Token {
                text: tree.to_string(),
                is_word: matches!(tree, TokenTree::Ident(_)),
                first: tree.span(),
                last: tree.span(),
                group: None,
            };
        };
        let brackets = match group.delimiter() {
            Delimiter::Brace => "{}",
            Delimiter::Bracket => "[]",
            Delimiter::Parenthesis | Delimiter::None => "()",
        };
        Token {
            text: brackets.into(),
            is_word: false,
            first: group.span_open(),
            last: group.span_close(),
            group: Some(Rc::new(Group {
                stream: group.stream(),
                span: group.span(),
                tokens: OnceCell::new(),
            })),
        }
    }

    pub fn is_group(&self) -> bool {
        self.group.is_some()
    }

    /// What is between the brackets. It is empty for any other token.
    pub fn inner(&self) -> &[Token] {
        match &self.group {
            Some(group) => group.tokens.get_or_init(|| list(group.stream.clone())),
            None => &[],
        }
    }

    /// The same brackets around other tokens.
    pub fn with_inner(&self, tokens: Vec<Token>) -> Token {
        let group = self.group.as_ref().map(|group| Group {
            stream: TokenStream::new(),
            span: group.span,
            tokens: tokens.into(),
        });
        Token {
            group: group.map(Rc::new),
            ..self.clone()
        }
    }

    /// A token of our own, at the same place.
    pub fn with_text(&self, text: &str) -> Token {
        Token {
            text: text.into(),
            is_word: text.starts_with(char::is_alphabetic),
            group: None,
            ..self.clone()
        }
    }

    /// Whether the source of this group has this text. That is far quicker than to open the group.
    pub fn may_hold(&self, text: &str) -> bool {
        self.source().is_some_and(|source| source.contains(text))
    }

    /// A comment such as `///` is an attribute too.
    pub fn may_hold_attributes(&self) -> bool {
        let has_one = |source: String| ["#", "//", "/*"].iter().any(|sign| source.contains(sign));
        self.source().is_some_and(has_one)
    }

    fn source(&self) -> Option<String> {
        self.group.as_ref()?.span.source_text()
    }

    /// A word without an `r#` that it does not need in every edition.
    pub fn name(&self) -> &str {
        match self.text.strip_prefix("r#") {
            Some(name) if !is_keyword(name) => name,
            _ => &self.text,
        }
    }

    /// A word that is no keyword.
    pub fn is_name(&self) -> bool {
        self.is_word && !is_keyword(&self.text)
    }

    /// The value of a string literal.
    pub fn string(&self) -> Option<String> {
        let literal = litrs::StringLit::parse(self.text.as_str()).ok()?;
        Some(literal.value().into())
    }

    pub fn line(&self) -> usize {
        self.first.start().line
    }

    pub fn bytes(&self) -> Range<usize> {
        self.first.byte_range().start..self.last.byte_range().end
    }
}

/// The keywords of every edition.
#[rustfmt::skip]
fn is_keyword(word: &str) -> bool {
    matches!(
        word,
        "abstract" | "as" | "become" | "box" | "break" | "const" | "continue" | "crate" | "do"
            | "else" | "enum" | "extern" | "false" | "final" | "fn" | "for" | "if" | "impl" | "in"
            | "let" | "loop" | "macro" | "match" | "mod" | "move" | "mut" | "override" | "priv"
            | "pub" | "ref" | "return" | "self" | "Self" | "static" | "struct" | "super" | "trait"
            | "true" | "type" | "typeof" | "unsafe" | "unsized" | "use" | "virtual" | "where"
            | "while" | "yield"
    )
}

/// The text of a token, or nothing if the list is too short.
pub fn at(tokens: &[Token], index: usize) -> &str {
    tokens.get(index).map_or("", |token| &token.text)
}

/// The text of the token that is this many places before `index`.
pub fn before(tokens: &[Token], index: usize, places: usize) -> &str {
    index.checked_sub(places).map_or("", |it| at(tokens, it))
}

/// Splits a list at its commas. No part is empty.
pub fn split_at_commas(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    let parts = tokens.split(|token| token.text == ",");
    parts.filter(|part| !part.is_empty())
}

/// Whether the group at this index holds the arguments or the rules of a macro.
pub fn is_in_a_macro(tokens: &[Token], index: usize) -> bool {
    let is_call = before(tokens, index, 1) == "!" && index >= 2 && tokens[index - 2].is_name();
    is_call || before(tokens, index, 3) == "macro_rules"
}

/// Whether the token at this index is the name in a call such as `vec![…]`, with no path before it.
pub fn is_a_bare_call(tokens: &[Token], index: usize) -> bool {
    at(tokens, index + 1) == "!"
        && tokens[index].is_name()
        && tokens.get(index + 2).is_some_and(Token::is_group)
        && !matches!(before(tokens, index, 1), "::" | "$")
}

/// Calls `visit` with each list of tokens and each index in it, at any depth.
pub fn visit_all(tokens: &[Token], visit: &mut impl FnMut(&[Token], usize)) {
    for (index, token) in tokens.iter().enumerate() {
        visit(tokens, index);
        visit_all(token.inner(), visit);
    }
}

/// Every word at any depth, with keywords and new names.
pub fn words(tokens: &[Token]) -> Vec<String> {
    let mut words = Vec::new();
    visit_all(tokens, &mut |list, index| {
        words.extend(list[index].is_word.then(|| list[index].name().into()));
    });
    words
}

/// Whether the `::` at this index starts a path, as in `::std::mem`.
pub fn starts_a_path(tokens: &[Token], index: usize) -> bool {
    if at(tokens, index) != "::" || !tokens.get(index + 1).is_some_and(Token::is_name) {
        return false;
    }
    let Some(previous) = index.checked_sub(1).map(|it| &tokens[it]) else {
        return true;
    };
    match previous.text.as_str() {
        "crate" | "self" | "Self" | "super" => false,
        "dyn" => true,
        // Compare `Vec<T>::new` with `impl<T> ::Trait`.
        ">" => previous.last.end() != tokens[index].first.start(),
        // Compare `$($name)::+::new` with `a + ::b`.
        "+" | "*" => ![3, 4].into_iter().any(|places| {
            (
                before(tokens, index, places),
                before(tokens, index, places - 1),
            ) == ("$", "()")
        }),
        _ if before(tokens, index, 2) == "'" => true,
        _ => !previous.is_name() && before(tokens, index, 2) != "$",
    }
}

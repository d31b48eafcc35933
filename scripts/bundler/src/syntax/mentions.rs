//! Finds the paths and the words that some code mentions.

use super::tokens::{self, Token, at, before};

/// The names of a path. The first may also be one of the three constants below.
pub type NamePath = Vec<String>;

/// The start of a path such as `::std::mem`.
pub const GLOBAL: &str = "::";
/// The start of the path that an `extern crate` imports.
pub const EXTERN: &str = "extern";
/// A macro's variable. `$crate` is followed by the index of the macro's crate, as in `$2`.
pub const VARIABLE: &str = "$";

/// One name or one `*` of a `use`.
#[derive(Clone, PartialEq)]
pub struct Leaf {
    pub path: NamePath,
    /// The name that it gives. A `*` gives none.
    pub name: Option<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Mention {
    pub path: NamePath,
    /// It names a macro, or stands in one. A macro can make any use of a path.
    pub is_of_a_macro: bool,
}

/// The crate that some code is written in.
#[derive(Clone, Copy)]
pub struct Home {
    pub index: usize,
    /// In edition 2015, the path of a `use` starts at the crate's root.
    pub is_2015: bool,
}

#[derive(Default)]
pub struct Mentions {
    pub paths: Vec<Mention>,
    /// With the names of methods.
    pub words: Vec<String>,
    pub imports: Vec<Leaf>,
}

impl Mentions {
    pub fn of(tokens: &[Token], home: Home) -> Mentions {
        let mut mentions = Mentions::default();
        mentions.walk(tokens, home, false);
        mentions
    }

    fn walk(&mut self, tokens: &[Token], home: Home, is_in_a_macro: bool) {
        let mut index = 0;
        while let Some(token) = tokens.get(index) {
            let previous = before(tokens, index, 1);
            let mut length = 1;
            if token.is_group() {
                let is_in_a_macro = is_in_a_macro || tokens::is_in_a_macro(tokens, index);
                self.walk(token.inner(), home, is_in_a_macro);
            } else if let Some((leaves, its_length)) = import_at(&tokens[index..], home) {
                self.imports.extend(leaves);
                length = its_length;
            } else if previous == "." && before(tokens, index, 2) != "." {
                self.words.push(token.name().into());
            } else if matches!(previous, "fn" | "$" | "'") && token.is_word {
                // This is a new name, a macro's variable or a lifetime.
            } else if let Some((path, its_length)) = path_at(tokens, index, home) {
                length = its_length;
                let after = &tokens[index + length..];
                if (at(after, 0), at(after, 1)) == ("::", "$") {
                    // The macro's caller may choose any name of that module.
                    let path = path.clone();
                    self.imports.push(Leaf { path, name: None });
                }
                self.add(path, is_in_a_macro || at(after, 0) == "!");
            } else if is_in_a_macro && token.text.ends_with(['"', '#']) {
                for name in names_in_a_format(&token.text) {
                    self.add(vec![name.into()], false);
                }
            }
            index += length;
        }
    }

    fn add(&mut self, path: NamePath, is_of_a_macro: bool) {
        self.words.extend(path.iter().cloned());
        self.paths.push(Mention {
            path,
            is_of_a_macro,
        });
    }
}

/// The names that a string may capture, as in `"{LIMIT:>WIDTH$}"`.
fn names_in_a_format(literal: &str) -> impl Iterator<Item = &str> {
    let places = literal
        .split('{')
        .skip(1)
        .filter_map(|it| it.split_once('}'));
    let words = places.flat_map(|(it, _)| it.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.filter(|word| word.starts_with(|c: char| c.is_alphabetic() || c == '_'))
}

/// The path that starts at this index, and how many tokens it has.
pub fn path_at(tokens: &[Token], start: usize, home: Home) -> Option<(NamePath, usize)> {
    let first = &tokens[start];
    let (mut path, mut end) = match (first.text.as_str(), at(tokens, start + 1)) {
        ("$", "crate") => (vec![format!("{VARIABLE}{}", home.index)], start + 2),
        ("::", _) if tokens::starts_a_path(tokens, start) => (vec![GLOBAL.into()], start),
        ("crate" | "self" | "super", "::") => (vec![first.text.clone()], start + 1),
        _ if first.is_name() => (vec![first.name().into()], start + 1),
        _ => return None,
    };
    while at(tokens, end) == "::"
        && let Some(next) = tokens.get(end + 1).filter(|it| it.is_word)
    {
        path.push(next.name().into());
        end += 2;
    }
    Some((path, end - start))
}

/// The leaves of the `use` or the `extern crate` at the start, and how many tokens it has.
pub fn import_at(tokens: &[Token], home: Home) -> Option<(Vec<Leaf>, usize)> {
    let is_extern = match (at(tokens, 0), at(tokens, 1)) {
        ("extern", "crate") => true,
        // `use<…>` is a bound of an `impl Trait`.
        ("use", next) if next != "<" => false,
        _ => return None,
    };
    let end = tokens.iter().position(|token| token.text == ";")?;
    let mut leaves = Vec::new();
    if is_extern {
        add_leaves(&tokens[2..end], vec![EXTERN.into()], home, &mut leaves);
        return Some((leaves, end + 1));
    }
    add_leaves(&tokens[1..end], Vec::new(), home, &mut leaves);
    for Leaf { path, .. } in &mut leaves {
        let start = path.first().map_or("", String::as_str);
        let is_relative = matches!(start, "self" | "super" | "crate" | GLOBAL);
        if path.is_empty() || path == &[GLOBAL] {
            *path = vec!["crate".into()];
        } else if home.is_2015 && !is_relative && !start.starts_with(VARIABLE) {
            path.insert(0, GLOBAL.into());
        }
    }
    Some((leaves, end + 1))
}

fn add_leaves(tree: &[Token], mut path: NamePath, home: Home, leaves: &mut Vec<Leaf>) {
    for (index, token) in tree.iter().enumerate() {
        match (token.text.as_str(), at(tree, index + 1)) {
            ("::", _) if path.is_empty() => path.push(GLOBAL.into()),
            ("::", _) => {}
            ("$", "crate") => path.push(format!("{VARIABLE}{}", home.index)),
            ("crate", _) if before(tree, index, 1) == "$" => {}
            ("$", _) if path.is_empty() => {
                let path = vec![VARIABLE.into()];
                return leaves.push(Leaf { path, name: None });
            }
            ("*" | "$", _) => return leaves.push(Leaf { path, name: None }),
            ("as", _) => {
                let name = tree.last().map(|name| name.name().into());
                return leaves.push(Leaf { path, name });
            }
            ("{}", _) => {
                for branch in tokens::split_at_commas(token.inner()) {
                    add_leaves(branch, path.clone(), home, leaves);
                }
                return;
            }
            _ => path.push(token.name().into()),
        }
    }
    if let Some(name) = path.iter().rfind(|&name| name != "self").cloned() {
        let name = Some(name);
        leaves.push(Leaf { path, name });
    }
}

//! Finds where the tokens of one file bring in another file: `mod name;` and `include!`.

use crate::input::Library;
use crate::syntax::attributes;
use crate::syntax::tokens::{self, Token, at, before};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Positions are byte offsets in the file.
pub enum Declaration {
    Module(ModuleFile),
    Include(Include),
}

/// A `mod name;`.
pub struct ModuleFile {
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
    /// Nothing if the path is in a `cfg_attr`, which may hold other attributes too.
    pub place: Option<Range<usize>>,
}

pub struct Include {
    pub content: Content,
    pub path: PathBuf,
    pub place: Range<usize>,
    pub last_line: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Items,
    Expression,
    Text,
    Bytes,
}

/// In the order of the file. A module that a judge's build surely turns off is left out. There is
/// no library for a file of the program, whose `include!` is left to rustc.
pub fn find(tokens: &[Token], library: Option<&Library>) -> Vec<Declaration> {
    let mut finder = Finder {
        features: library.map_or(&[], |library| &library.features),
        package: library.map(|library| library.folder.as_path()),
        found: Vec::new(),
    };
    finder.walk(tokens, &[], true);
    finder.found
}

/// Whether `find` may find something in this text. That is far quicker than to make its tokens.
pub fn may_be_in(text: &str) -> bool {
    let declares = |(start, _): (usize, &str)| {
        let rest = text[start + "mod".len()..].trim_start();
        let rest = rest.trim_start_matches(|c: char| c.is_alphanumeric() || "_#".contains(c));
        rest.trim_start().starts_with([';', '/'])
    };
    text.contains("include") || text.match_indices("mod").any(declares)
}

struct Finder<'a> {
    features: &'a [String],
    /// The folder of a library's manifest.
    package: Option<&'a Path>,
    found: Vec<Declaration>,
}

impl Finder<'_> {
    fn walk(&mut self, tokens: &[Token], parents: &[Parent], holds_items: bool) {
        for (index, token) in tokens.iter().enumerate() {
            if before(tokens, index, 2) == "mod" && tokens[index - 1].is_word {
                self.add_module(&tokens[..=index], parents);
            } else if let Some(include) = self.include_at(tokens, index, holds_items) {
                self.found.push(Declaration::Include(include));
            } else if token.may_hold("mod") || token.may_hold("include") {
                self.walk(token.inner(), parents, false);
            }
        }
    }

    /// The tokens end with `mod`, a name, and a body or a semicolon.
    fn add_module(&mut self, tokens: &[Token], parents: &[Parent]) {
        let [start @ .., _, name, end] = tokens else {
            return;
        };
        let features = self.features;
        let name = name.text.trim_start_matches("r#").to_owned();
        let attributes = attributes::at_the_end(start);
        if attributes::turn_off(attributes, features) {
            return;
        }
        let path = attributes.chunks(2).find_map(|it| path_in(it, features));
        let in_effect = attributes::in_effect(attributes, features);
        let may_give_a_path = |content: &&[Token]| {
            let arguments = attributes::arguments_of(content, "cfg_attr").unwrap_or_default();
            arguments.iter().any(|token| token.text == "path")
        };
        if end.is_group() {
            let parent = path.map_or(Parent::Named(name), |it| Parent::At(it.path));
            self.walk(end.inner(), &[parents, &[parent]].concat(), true);
        } else if in_effect.iter().any(may_give_a_path) {
            // Only the judge's rustc knows which file this is. It will refuse the module.
        } else if end.text == ";" {
            self.found.push(Declaration::Module(ModuleFile {
                name,
                parents: parents.into(),
                path,
                semicolon: end.bytes().start,
                line: end.line(),
            }));
        }
    }

    /// The call of an `include` macro whose arguments are at this index.
    fn include_at(&self, tokens: &[Token], index: usize, holds_items: bool) -> Option<Include> {
        let package = self.package?;
        if before(tokens, index, 1) != "!" {
            return None;
        }
        let mut first = index.checked_sub(2)?;
        while matches!(before(tokens, first, 1), "::" | "std" | "core") {
            first -= 1;
        }
        let starts_an_item = matches!(before(tokens, first, 1), "" | ";" | "{}" | "[]");
        let content = match before(tokens, index, 2) {
            "include" if holds_items && starts_an_item => Content::Items,
            "include" => Content::Expression,
            "include_str" => Content::Text,
            "include_bytes" => Content::Bytes,
            _ => return None,
        };
        let has_semicolon = content == Content::Items && at(tokens, index + 1) == ";";
        let last = &tokens[index + usize::from(has_semicolon)];
        let mut start = tokens[first].bytes().start;
        if content == Content::Items {
            // An attribute would pass from the call to the first item alone.
            let attributes = attributes::at_the_end(&tokens[..first]);
            let features = self.features;
            let in_effect = attributes::in_effect(attributes, features);
            let mut conditions = in_effect
                .iter()
                .flat_map(|it| attributes::arguments_of(it, "cfg"));
            if conditions.any(|it| attributes::holds(it, features) != Some(true)) {
                return None;
            }
            start = attributes.first().map_or(start, |it| it.bytes().start);
        }
        Some(Include {
            content,
            path: concatenated(tokens[index].inner(), package)?.into(),
            place: start..last.bytes().end,
            last_line: last.last.end().line,
        })
    }
}

/// The text of some strings, `concat!(…)` and `env!("CARGO_MANIFEST_DIR")`.
fn concatenated(arguments: &[Token], package: &Path) -> Option<String> {
    let text_of = |argument: &[Token]| match argument {
        [literal] => literal.string(),
        [name, _, list] if name.text == "concat" => concatenated(list.inner(), package),
        [name, _, list] if name.text == "env" => {
            let variable = list.inner().first()?.string()?;
            (variable == "CARGO_MANIFEST_DIR").then(|| package.display().to_string())
        }
        _ => None,
    };
    tokens::split_at_commas(arguments).map(text_of).collect()
}

fn path_in(attribute: &[Token], features: &[String]) -> Option<PathAttribute> {
    let in_effect = attributes::in_effect(attribute, features);
    let content = in_effect.iter().find(|it| at(it, 0) == "path")?;
    let is_alone = at(attribute[1].inner(), 0) == "path";
    Some(PathAttribute {
        path: content.get(2)?.string()?.into(),
        place: is_alone.then(|| attribute[0].bytes().start..attribute[1].bytes().end),
    })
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
        #[cfg(not(feature = "local"))] mod h;
        #[cfg_attr(unix, path = "unix.rs")] mod i;
    "#;
    let mut names = Vec::new();
    for declaration in find(&tokens::of(source).unwrap(), None) {
        if let Declaration::Module(module) = declaration {
            names.push(module.name);
        }
    }
    assert_eq!(names, ["c", "d", "f", "h"]);
}

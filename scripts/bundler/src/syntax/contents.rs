//! Finds the items inside some tokens: in a macro's rules, in its arguments, or in a function.

use super::items::name_after_keyword;
use super::mentions::{self, Home, Leaf, Mentions, NamePath};
use super::tokens::{self, Token, at, before};

#[derive(Clone, Default)]
pub struct Contents {
    /// The names that the items define. A macro's variable is a `$`.
    pub names: Vec<String>,
    /// Whether one of those items is a macro.
    pub has_macros: bool,
    /// The types and traits at any depth. A macro's variable has its `$`, as in `$name`.
    pub types: Vec<String>,
    /// Every word in the bodies of its traits, enums and modules.
    pub members: Vec<String>,
    pub imports: Vec<Leaf>,
    /// The macros that are called among the items.
    pub calls: Vec<NamePath>,
    /// The paths in the arguments of those calls.
    pub arguments: Vec<NamePath>,
    /// The heads at any depth, since an `impl` counts wherever it stands.
    pub heads: Vec<Head>,
}

/// The trait and the type of an `impl`, without its bounds.
#[derive(Clone)]
pub struct Head {
    pub paths: Vec<NamePath>,
    /// A macro's variables, each with its `$`.
    pub variables: Vec<String>,
}

impl Contents {
    pub fn of(tokens: &[Token], home: Home) -> Contents {
        let mut contents = Contents::default();
        contents.walk(tokens, home, true);
        contents
    }

    pub fn extend(&mut self, other: &Contents) {
        self.names.extend_from_slice(&other.names);
        self.has_macros |= other.has_macros;
        self.types.extend_from_slice(&other.types);
        self.members.extend_from_slice(&other.members);
        self.imports.extend_from_slice(&other.imports);
        self.calls.extend_from_slice(&other.calls);
        self.arguments.extend_from_slice(&other.arguments);
        self.heads.extend_from_slice(&other.heads);
    }

    /// With `struct $name`, an `impl` for `$name` stays or goes with that type. In another rule of
    /// the macro, `$name` may be any type.
    fn drop_heads_of_own_variables(&mut self) {
        let is_own = |variable: &String| self.types.contains(variable);
        self.heads.retain(|head| !head.variables.iter().any(is_own));
    }

    /// What stands in the body of an item is not at the top.
    fn walk(&mut self, tokens: &[Token], home: Home, is_top: bool) {
        // The keyword of the item that the next braces belong to.
        let mut owner = "";
        for (index, token) in tokens.iter().enumerate() {
            let (text, rest) = (token.text.as_str(), &tokens[index..]);
            let previous = before(tokens, index, 1);
            if token.is_group() {
                if is_top && previous == "!" {
                    let paths = Mentions::of(token.inner(), home).paths.into_iter();
                    self.arguments.extend(paths.map(|mention| mention.path));
                }
                let is_body = text == "{}" && !owner.is_empty();
                if is_body && is_top && matches!(owner, "trait" | "enum" | "mod") {
                    self.members.extend(tokens::words(token.inner()));
                }
                if is_top && !is_body || token.may_hold("impl") {
                    let mut inner = Contents::default();
                    inner.walk(token.inner(), home, is_top && !is_body);
                    if previous == "=>" {
                        inner.drop_heads_of_own_variables();
                    }
                    self.extend(&inner);
                }
                owner = if is_body { "" } else { owner };
            } else if text == ";" {
                owner = "";
            } else if previous == "$" || previous == "'" {
                // This is a macro's variable or a lifetime, even if it is a keyword.
            } else if text == "impl" && owner.is_empty() {
                self.heads.extend(head_of(&rest[1..], home));
                owner = "impl";
            } else if let Some(name) = name_after_keyword(rest).filter(|_| owner.is_empty()) {
                self.names.extend(is_top.then(|| name.name().into()));
                self.has_macros |= is_top && text == "macro_rules";
                if matches!(text, "struct" | "enum" | "union" | "trait") {
                    self.types.push(match name.name() {
                        "$" => format!("${}", at(rest, 2)),
                        name => name.into(),
                    });
                }
                owner = text;
            } else if !is_top {
                // Only an `impl` reaches out of a body.
            } else if let Some((leaves, _)) = mentions::import_at(rest, home) {
                self.imports.extend(leaves);
            } else if previous != "::"
                && let Some((path, length)) = mentions::path_at(tokens, index, home)
                && at(rest, length) == "!"
            {
                self.calls.push(path);
            }
        }
    }
}

/// The tokens follow an `impl`. Returns nothing for an `impl Trait` that is a type.
fn head_of(tokens: &[Token], home: Home) -> Option<Head> {
    let mut open_angles = 0;
    let mut start = 0;
    let mut end = None;
    for (index, token) in tokens.iter().enumerate() {
        match (token.text.as_str(), open_angles) {
            ("<", _) => open_angles += 1,
            (">", 1) if start == 0 && at(tokens, 0) == "<" => (start, open_angles) = (index + 1, 0),
            (">", _) => open_angles -= 1,
            ("where", 0) => end = end.or(Some(index)),
            ("{}", 0) => {
                let head = &tokens[start..end.unwrap_or(index)];
                return Some(Head::of(head, &tokens[..start], home));
            }
            (";", _) => break,
            _ => {}
        }
    }
    None
}

impl Head {
    /// `generics` are the tokens that declare the parameters, such as `<T: Copy>`.
    pub fn of(tokens: &[Token], generics: &[Token], home: Home) -> Head {
        let mut parameters = Vec::new();
        for (index, token) in generics.iter().enumerate() {
            if matches!(before(generics, index, 1), "<" | "," | "const") {
                parameters.push(token.name());
            }
        }
        let paths = Mentions::of(&without_projections(tokens), home)
            .paths
            .into_iter();
        let mut paths: Vec<NamePath> = paths.map(|mention| mention.path).collect();
        paths.retain(|path| !parameters.contains(&path[0].as_str()));
        let mut variables = Vec::new();
        tokens::visit_all(tokens, &mut |list, index| {
            let token = &list[index];
            if before(list, index, 1) == "$" && token.is_word && token.text != "crate" {
                variables.push(format!("${}", token.text));
            }
        });
        Head { paths, variables }
    }
}

/// Leaves out each `<A as B>::C`, which may be any type.
fn without_projections(tokens: &[Token]) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::new();
    let mut open_angles = Vec::new();
    let mut rest = tokens;
    while let [token, after @ ..] = rest {
        rest = after;
        if token.text == "<" {
            open_angles.push(kept.len());
        }
        let start = open_angles.pop_if(|_| token.text == ">");
        match start.filter(|_| at(after, 0) == "::") {
            Some(start) => {
                kept.truncate(start);
                rest = after.get(2..).unwrap_or_default();
            }
            None => kept.push(token.with_inner(without_projections(token.inner()))),
        }
    }
    kept
}

//! The modules, items and imports of a program and of its libraries.

use super::items;
use super::mentions::{self, EXTERN, Home, Leaf};
use crate::compile::bundle::attributes;
use crate::compile::bundle::tokens::{self, Token, at, before};
use std::collections::HashMap;

/// Each is an index in one of the lists of a `Tree`.
pub type CrateId = usize;
pub type ModuleId = usize;
pub type ItemId = usize;
pub type ImportId = usize;

/// The first crate is the program.
pub const PROGRAM: CrateId = 0;

#[derive(Default)]
pub struct Crate {
    /// The name of the module that holds it in the paste.
    pub pasted_name: String,
    pub edition: String,
    pub features: Vec<String>,
    pub dependencies: HashMap<String, Dependency>,
    pub tokens: Vec<Token>,
}

#[derive(Clone, PartialEq)]
pub enum Dependency {
    Library(CrateId),
    Outside(Outside),
}

/// A crate that is not pasted, such as `std`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outside {
    pub name: String,
    /// How the paste names it. A stand-in is a module there.
    pub path: String,
    /// Whether the paste can use it.
    pub is_at_hand: bool,
}

/// What a crate's code says of the whole crate.
#[derive(Default)]
pub struct Root {
    pub module: ModuleId,
    /// For each `extern crate name as alias;` at the root, the name of the alias.
    pub aliases: HashMap<String, String>,
    /// The crates that have a `#[macro_use] extern crate`.
    pub macro_crates: Vec<String>,
    /// Every `macro_rules!` that is an item of one of its modules.
    pub macros: HashMap<String, Vec<ItemId>>,
}

#[derive(Default)]
pub struct Module {
    pub owner: CrateId,
    /// Its `mod`. A crate's root has none.
    pub declaration: Option<ItemId>,
    /// Its `#![…]`.
    pub attributes: Vec<Token>,
    pub items: Vec<ItemId>,
    /// The last item in it, at any depth. Items are numbered in the order of the source.
    pub last_item: ItemId,
    pub names: HashMap<String, Vec<ItemId>>,
    pub traits: Vec<ItemId>,
    pub named_imports: HashMap<String, Vec<ImportId>>,
    pub globs: Vec<ImportId>,
}

pub struct Item {
    pub module: ModuleId,
    pub kind: Kind,
    pub attributes: Vec<Token>,
    pub tokens: Vec<Token>,
    pub is_public: bool,
    /// The methods, constants and types of a trait, or the variants of an enum. A `!` stands for
    /// the members that a macro makes.
    pub members: Vec<String>,
    pub imports: Vec<ImportId>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Module(ModuleId),
    /// A struct, an enum, a union or a trait.
    Type,
    Alias,
    Import,
    Macro {
        is_exported: bool,
    },
    /// A macro's call, an `extern` block or a `const _`. Each may hold any number of items.
    Call,
    Other,
}

pub struct Import {
    pub module: ModuleId,
    /// The `use`, or the call that makes it. An import inside an item has none.
    pub item: Option<ItemId>,
    pub leaf: Leaf,
}

#[derive(Default)]
pub struct Tree {
    pub crates: Vec<Crate>,
    pub roots: Vec<Root>,
    pub modules: Vec<Module>,
    pub items: Vec<Item>,
    pub imports: Vec<Import>,
}

impl Tree {
    pub fn of(crates: Vec<Crate>) -> Tree {
        let mut tree = Tree {
            crates,
            ..Tree::default()
        };
        for owner in 0..tree.crates.len() {
            tree.roots.push(Root {
                module: tree.modules.len(),
                ..Root::default()
            });
            let tokens = tree.crates[owner].tokens.clone();
            tree.add_module(owner, None, &tokens);
        }
        tree
    }

    pub fn home(&self, module: ModuleId) -> Home {
        let index = self.modules[module].owner;
        // Cargo reads the program in a later edition, whichever edition the judge has.
        let is_2015 = index != PROGRAM && self.crates[index].edition == "2015";
        Home { index, is_2015 }
    }

    pub fn owner_of(&self, item: ItemId) -> CrateId {
        self.modules[self.items[item].module].owner
    }

    pub fn root_of(&self, module: ModuleId) -> &Root {
        &self.roots[self.modules[module].owner]
    }

    pub fn features_of(&self, module: ModuleId) -> &[String] {
        &self.crates[self.modules[module].owner].features
    }

    pub fn parent(&self, module: ModuleId) -> Option<ModuleId> {
        Some(self.items[self.modules[module].declaration?].module)
    }

    /// This module, its parent, and so on.
    pub fn ancestors(&self, module: ModuleId) -> impl Iterator<Item = ModuleId> {
        std::iter::successors(Some(module), |&module| self.parent(module))
    }

    pub fn is_macro(&self, item: ItemId) -> bool {
        matches!(self.items[item].kind, Kind::Macro { .. })
    }

    /// The item with its attributes, as a judge's build sees it.
    pub fn code_of(&self, item: ItemId) -> Vec<Token> {
        let item = &self.items[item];
        let tokens = [&item.attributes[..], &item.tokens].concat();
        items::configured(&tokens, self.features_of(item.module))
    }

    pub fn has_attribute(&self, module: ModuleId, attributes: &[Token], name: &str) -> bool {
        let in_effect = attributes::in_effect(attributes, self.features_of(module));
        in_effect.iter().any(|content| at(content, 0) == name)
    }

    pub fn add_name(&mut self, module: ModuleId, name: &str, item: ItemId) {
        let names = &mut self.modules[module].names;
        names.entry(name.into()).or_default().push(item);
    }

    pub fn add_import(&mut self, module: ModuleId, item: Option<ItemId>, leaf: Leaf) -> ImportId {
        let id = self.imports.len();
        let scope = &mut self.modules[module];
        match leaf.name.clone() {
            Some(name) => scope.named_imports.entry(name).or_default().push(id),
            None => scope.globs.push(id),
        }
        if let Some(item) = item {
            self.items[item].imports.push(id);
        }
        self.imports.push(Import { module, item, leaf });
        id
    }

    fn add_module(&mut self, owner: CrateId, declaration: Option<ItemId>, tokens: &[Token]) {
        let module = self.modules.len();
        let (inner, mut rest) = attributes::split_inner(tokens);
        self.modules.push(Module {
            owner,
            declaration,
            attributes: inner.into(),
            ..Module::default()
        });
        if attributes::turn_off(inner, self.features_of(module)) {
            rest = &[];
        }
        while !rest.is_empty() {
            let (outer, after) = attributes::split_outer(rest);
            let (item, after) = after.split_at(items::length_of_first(after));
            if !item.is_empty() && !attributes::turn_off(outer, self.features_of(module)) {
                self.add_item(module, outer, item);
            }
            rest = after;
        }
        self.modules[module].last_item = self.items.len().saturating_sub(1);
    }

    fn add_item(&mut self, module: ModuleId, attributes: &[Token], tokens: &[Token]) {
        let id = self.items.len();
        let owner = self.modules[module].owner;
        let from_keyword = &tokens[items::keyword_index(tokens)..];
        let keyword = at(from_keyword, 0);
        let body = &tokens[tokens.len() - 1];
        let import = mentions::import_at(from_keyword, self.home(module));
        let kind = match (keyword, at(from_keyword, 1)) {
            _ if import.is_some() => Kind::Import,
            ("macro_rules", "!") => Kind::Macro {
                is_exported: owner != PROGRAM
                    && self.has_attribute(module, attributes, "macro_export"),
            },
            ("impl", _) => Kind::Other,
            (_, "!" | "::") | ("::" | "extern", _) | ("const", "_") => Kind::Call,
            ("mod", _) if body.is_group() => Kind::Module(self.modules.len()),
            ("struct" | "enum" | "union" | "trait", _) => Kind::Type,
            ("type", _) => Kind::Alias,
            _ => Kind::Other,
        };
        self.modules[module].items.push(id);
        self.items.push(Item {
            module,
            kind,
            attributes: attributes.into(),
            tokens: tokens.into(),
            is_public: at(tokens, 0) == "pub" || matches!(kind, Kind::Call | Kind::Macro { .. }),
            members: members_of(keyword, body),
            imports: Vec::new(),
        });
        if keyword == "trait" {
            self.modules[module].traits.push(id);
        }
        let name = name_after_keyword(from_keyword).map(Token::name);
        match (kind, name) {
            (Kind::Import, _) => self.add_imports(id, import.unwrap_or_default().0),
            (Kind::Macro { is_exported }, Some(name)) => {
                let root = &mut self.roots[owner];
                root.macros.entry(name.into()).or_default().push(id);
                if is_exported {
                    self.add_name(self.roots[owner].module, name, id);
                }
            }
            (_, Some(name)) => self.add_name(module, name, id),
            (_, None) => {}
        }
        if let Kind::Module(_) = kind {
            self.add_module(owner, Some(id), body.inner());
        }
    }

    fn add_imports(&mut self, item: ItemId, leaves: Vec<Leaf>) {
        let module = self.items[item].module;
        let brings_macros = self.has_attribute(module, &self.items[item].attributes, "macro_use");
        for leaf in leaves {
            let root = &mut self.roots[self.modules[module].owner];
            if let ([start, name], Some(alias)) = (&leaf.path[..], &leaf.name)
                && start == EXTERN
                && root.module == module
            {
                root.aliases.insert(alias.clone(), name.clone());
                root.macro_crates
                    .extend(brings_macros.then(|| name.clone()));
            }
            self.add_import(module, Some(item), leaf);
        }
    }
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

fn members_of(keyword: &str, body: &Token) -> Vec<String> {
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

//! The modules, items and imports of a program and of its libraries.

use crate::input::{Edition, PackageId};
use crate::modules::CrateText;
use crate::stand_in::StandardCrate;
use crate::syntax::mentions::{self, EXTERN, Home, Leaf};
use crate::syntax::tokens::{self, Token, at};
use crate::syntax::{attributes, items};
use std::collections::HashMap;

/// Each is an index in one of the lists of a `Tree`. Items are numbered in the order of the source.
pub type CrateId = usize;
pub type ModuleId = usize;
pub type ItemId = usize;
pub type ImportId = usize;

/// The first crate is the program.
pub const PROGRAM: CrateId = 0;

#[derive(Default)]
pub struct ParsedCrate {
    /// The program has none.
    pub package: Option<PackageId>,
    /// The name of the module that holds it in the paste.
    pub pasted_name: String,
    pub edition: Edition,
    pub features: Vec<String>,
    /// The other crates, by the names that its code has for them.
    pub externs: HashMap<String, Extern>,
    pub source: CrateText,
    pub tokens: Vec<Token>,
}

#[derive(Clone, PartialEq)]
pub enum Extern {
    Library(CrateId),
    Outside(Outside),
}

/// A crate that we do not look into.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outside {
    /// `std`, `core` or `alloc`.
    BuiltIn(&'static str),
    StandIn(StandardCrate),
    /// The judge's own copy.
    Standard(StandardCrate),
    OnTheJudge {
        package: PackageId,
        name: String,
    },
    Absent {
        package: PackageId,
        name: String,
    },
}

impl Outside {
    pub fn is_available(&self) -> bool {
        !matches!(self, Outside::Absent { .. })
    }
}

/// Where some code takes effect. That decides which macros it knows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site {
    pub module: ModuleId,
    /// The macros above it are those with a lower number.
    pub macros_end: ItemId,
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
    /// The calls that may define a macro, by that macro's name.
    pub macro_makers: HashMap<String, Vec<ItemId>>,
}

#[derive(Default)]
pub struct Module {
    pub owner: CrateId,
    /// Its `mod`. A crate's root has none.
    pub declaration: Option<ItemId>,
    /// Its `#![…]`.
    pub attributes: Vec<Token>,
    pub items: Vec<ItemId>,
    pub names: HashMap<String, Vec<ItemId>>,
    pub traits: Vec<ItemId>,
    pub named_imports: HashMap<String, Vec<ImportId>>,
    pub globs: Vec<ImportId>,
}

impl Module {
    /// Whether an item or a `use` without a `*` gives it this name.
    pub fn has_name(&self, name: &str) -> bool {
        self.names.contains_key(name) || self.named_imports.contains_key(name)
    }
}

pub struct Item {
    pub module: ModuleId,
    /// As in `Site`.
    pub macros_end: ItemId,
    pub kind: ItemKind,
    pub attributes: Vec<Token>,
    pub tokens: Vec<Token>,
    pub is_public: bool,
    /// The methods, constants and types of a trait, or the variants of an enum. A `!` stands for
    /// the members that a macro makes.
    pub members: Vec<String>,
    pub imports: Vec<ImportId>,
    /// It is a call that may define a macro.
    pub makes_macros: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ItemKind {
    Module(ModuleId),
    /// A struct, an enum, a union or a trait.
    Type,
    Alias,
    Import,
    Macro {
        /// It is a library's, and has `#[macro_export]`.
        is_exported: bool,
    },
    /// A macro's call, an `extern` block or a `const _`. Each may hold any number of items.
    Call,
    Other,
}

pub struct Import {
    pub site: Site,
    /// The `use`, or the call that makes it. An import inside an item has none.
    pub item: Option<ItemId>,
    pub leaf: Leaf,
}

#[derive(Default)]
pub struct Tree {
    pub crates: Vec<ParsedCrate>,
    pub roots: Vec<Root>,
    pub modules: Vec<Module>,
    pub items: Vec<Item>,
    pub imports: Vec<Import>,
    /// One past the last macro so far.
    macros_end: ItemId,
}

impl Tree {
    pub fn of(crates: Vec<ParsedCrate>) -> Tree {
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
        let is_2015 = index != PROGRAM && self.crates[index].edition == Edition::Of2015;
        Home { index, is_2015 }
    }

    pub fn owner_of(&self, item: ItemId) -> CrateId {
        self.modules[self.items[item].module].owner
    }

    pub fn site_of(&self, item: ItemId) -> Site {
        let Item {
            module, macros_end, ..
        } = self.items[item];
        Site { module, macros_end }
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
        matches!(self.items[item].kind, ItemKind::Macro { .. })
    }

    pub fn is_exported_macro(&self, item: ItemId) -> bool {
        self.items[item].kind == ItemKind::Macro { is_exported: true }
    }

    /// The item with its attributes, as a judge's build sees it.
    pub fn code_of(&self, item: ItemId) -> Vec<Token> {
        let item = &self.items[item];
        let tokens = [&item.attributes[..], &item.tokens].concat();
        items::configured(&tokens, self.features_of(item.module))
    }

    /// The attributes of an item and of the modules around it, each as `#[…]`.
    pub fn attributes_around(&self, item: ItemId) -> Vec<Token> {
        let module = self.items[item].module;
        let mut all = self.items[item].attributes.clone();
        for outer in self.ancestors(module).map(|id| &self.modules[id]) {
            all.extend(outer.attributes.iter().filter(|it| it.text != "!").cloned());
            if let Some(declaration) = outer.declaration {
                all.extend_from_slice(&self.items[declaration].attributes);
            }
        }
        items::configured(&all, self.features_of(module))
    }

    pub fn has_attribute(&self, module: ModuleId, attributes: &[Token], name: &str) -> bool {
        let in_effect = attributes::in_effect(attributes, self.features_of(module));
        in_effect.iter().any(|content| at(content, 0) == name)
    }

    pub fn add_name(&mut self, module: ModuleId, name: &str, item: ItemId) {
        let names = &mut self.modules[module].names;
        names.entry(name.into()).or_default().push(item);
    }

    pub fn add_import(&mut self, site: Site, item: Option<ItemId>, leaf: Leaf) {
        let id = self.imports.len();
        let scope = &mut self.modules[site.module];
        match leaf.name.clone() {
            Some(name) => scope.named_imports.entry(name).or_default().push(id),
            None => scope.globs.push(id),
        }
        if let Some(item) = item {
            self.items[item].imports.push(id);
        }
        self.imports.push(Import { site, item, leaf });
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
    }

    fn add_item(&mut self, module: ModuleId, attributes: &[Token], tokens: &[Token]) {
        let id = self.items.len();
        let owner = self.modules[module].owner;
        let from_keyword = &tokens[items::keyword_index(tokens)..];
        let keyword = at(from_keyword, 0);
        let body = &tokens[tokens.len() - 1];
        let import = mentions::import_at(from_keyword, self.home(module));
        let has_export =
            keyword == "macro_rules" && self.has_attribute(module, attributes, "macro_export");
        let kind = match (keyword, at(from_keyword, 1)) {
            _ if import.is_some() => ItemKind::Import,
            ("macro_rules", "!") => ItemKind::Macro {
                is_exported: has_export && owner != PROGRAM,
            },
            ("impl", _) => ItemKind::Other,
            (_, "!" | "::") | ("::" | "extern", _) | ("const", "_") => ItemKind::Call,
            ("mod", _) if body.is_group() => ItemKind::Module(self.modules.len()),
            ("struct" | "enum" | "union" | "trait", _) => ItemKind::Type,
            ("type", _) => ItemKind::Alias,
            _ => ItemKind::Other,
        };
        self.modules[module].items.push(id);
        self.items.push(Item {
            module,
            macros_end: self.macros_end,
            kind,
            attributes: attributes.into(),
            tokens: tokens.into(),
            is_public: at(tokens, 0) == "pub"
                || matches!(kind, ItemKind::Call | ItemKind::Macro { .. }),
            members: items::members_of(keyword, body),
            imports: Vec::new(),
            makes_macros: false,
        });
        if self.is_macro(id) {
            self.macros_end = id + 1;
        }
        if has_export && tokens::words(attributes).contains(&"local_inner_macros".into()) {
            self.items[id].tokens = items::with_local_inner_macros(tokens);
        }
        if keyword == "trait" {
            self.modules[module].traits.push(id);
        }
        let name = items::name_after_keyword(from_keyword).map(Token::name);
        match (kind, name) {
            (ItemKind::Import, _) => self.add_imports(id, import.unwrap_or_default().0),
            (ItemKind::Macro { .. }, Some(name)) => {
                let root = &mut self.roots[owner];
                root.macros.entry(name.into()).or_default().push(id);
                if has_export {
                    self.add_name(self.roots[owner].module, name, id);
                }
            }
            (_, Some(name)) => self.add_name(module, name, id),
            (_, None) => {}
        }
        if let ItemKind::Module(_) = kind {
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
            self.add_import(self.site_of(item), Some(item), leaf);
        }
    }
}

//! Finds what a path names. Types, values and macros are not told apart, and an import does not
//! hide a `*`. So a path may lead to more items than rustc would choose, but not to fewer.

use super::tree::{CrateId, Extern, ImportId, ItemId, ItemKind, ModuleId, Outside, Site, Tree};
use crate::stand_in::StandardCrate;
use crate::syntax::attributes;
use crate::syntax::mentions::{EXTERN, GLOBAL, VARIABLE};
use std::{cell::RefCell, collections::HashMap};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Module(ModuleId),
    Item(ItemId),
    /// That crate, or anything in it.
    Outside(Outside),
    /// A macro that `#[macro_use]` brings from a stand-in, with its name at the root of the paste.
    StandInMacro(StandardCrate, &'static str),
}

#[derive(Clone, Copy)]
pub enum Query<'a> {
    Name(&'a str),
    /// The traits in scope that have a member of this name.
    Member(&'a str),
    /// What may be a trait whose members we cannot see, such as any import from `std`.
    Opaque,
}

#[derive(Default)]
pub struct Found {
    pub meanings: Vec<Meaning>,
    /// The modules and the imports on the way.
    pub modules: Vec<ModuleId>,
    pub imports: Vec<ImportId>,
    /// The crate or the exported macro that the first name means, if the module has that name
    /// without an import. In a paste, the module needs an import for it.
    pub borrowed: Option<Meaning>,
}

pub struct Names {
    pub tree: Tree,
    glob_meanings: HashMap<ImportId, Vec<Meaning>>,
    named_meanings: RefCell<HashMap<ImportId, Vec<Meaning>>>,
    /// The imports that are being resolved. An import cannot lead through itself.
    resolving: RefCell<Vec<ImportId>>,
}

/// One search of a module, and of the modules that its `*` lead to.
struct Search<'a> {
    query: Query<'a>,
    asker: ModuleId,
    /// Each module that has been searched, and whether it had an answer.
    searched: Vec<(ModuleId, bool)>,
    found: &'a mut Found,
}

impl Names {
    pub fn of(tree: Tree) -> Names {
        let mut names = Names {
            tree,
            glob_meanings: HashMap::new(),
            named_meanings: RefCell::default(),
            resolving: RefCell::default(),
        };
        names.settle_globs(0);
        names
    }

    /// Resolves each `*` from this import on. One `*` may need another, so it takes a few rounds.
    pub fn settle_globs(&mut self, first: ImportId) {
        let mut has_grown = true;
        while has_grown {
            has_grown = false;
            for id in first..self.tree.imports.len() {
                if self.tree.imports[id].leaf.name.is_some() {
                    continue;
                }
                let meanings = self.follow(id).meanings;
                let known = self.glob_meanings.entry(id).or_default();
                for meaning in meanings {
                    if !known.contains(&meaning) {
                        known.push(meaning);
                        has_grown = true;
                    }
                }
            }
            self.named_meanings.get_mut().retain(|&id, _| id < first);
        }
    }

    /// What the path of an import names.
    pub fn follow(&self, id: ImportId) -> Found {
        let import = &self.tree.imports[id];
        self.resolving.borrow_mut().push(id);
        let found = self.resolve_as(import.site, &import.leaf.path, true);
        self.resolving.borrow_mut().pop();
        found
    }

    pub fn meanings_of(&self, id: ImportId) -> Vec<Meaning> {
        if let Some(meanings) = self.named_meanings.borrow().get(&id) {
            return meanings.clone();
        }
        let meanings = self.follow(id).meanings;
        // Inside another import, the answer may lack what leads through that import.
        if self.resolving.borrow().is_empty() {
            self.named_meanings
                .borrow_mut()
                .insert(id, meanings.clone());
        }
        meanings
    }

    pub fn resolve(&self, site: Site, path: &[String]) -> Found {
        self.resolve_as(site, path, false)
    }

    fn resolve_as(&self, site: Site, path: &[String], is_import: bool) -> Found {
        let mut found = Found::default();
        let module = site.module;
        let rest = self.start(site, path, is_import, &mut found);
        for name in rest {
            for meaning in std::mem::take(&mut found.meanings) {
                let Meaning::Module(scope) = meaning else {
                    found.meanings.push(meaning);
                    continue;
                };
                found.modules.push(scope);
                match name.as_str() {
                    "self" => found.meanings.push(meaning),
                    "super" => found
                        .meanings
                        .extend(self.tree.parent(scope).map(Meaning::Module)),
                    _ if self.search(scope, module, Query::Name(name), &mut found) => {}
                    // The name may come through a `*` of a crate that we cannot look into.
                    _ => drop(self.search(scope, module, Query::Opaque, &mut found)),
                }
            }
        }
        found.meanings.sort();
        found.meanings.dedup();
        found
    }

    /// Finds the start of a path, and returns the rest.
    fn start<'a>(
        &self,
        site: Site,
        path: &'a [String],
        is_import: bool,
        found: &mut Found,
    ) -> &'a [String] {
        let module = site.module;
        let owner = self.tree.modules[module].owner;
        let root = |owner: CrateId| Meaning::Module(self.tree.roots[owner].module);
        let name = path[0].as_str();
        match (name, path.get(1)) {
            ("self" | "super", _) => {
                found.meanings.push(Meaning::Module(module));
                return path;
            }
            (GLOBAL | EXTERN, Some(next)) => {
                let global = self.global(owner, next);
                let rest = if global.is_some() { 2 } else { 1 };
                found.meanings.push(global.unwrap_or(root(owner)));
                return &path[rest..];
            }
            ("crate", _) => found.meanings.push(root(owner)),
            _ if name.starts_with(VARIABLE) => found.meanings.extend(name[1..].parse().map(root)),
            _ => {
                self.search(module, module, Query::Name(name), found);
                if path.len() == 1 {
                    self.add_macros(site, name, found);
                }
                let has_children = |meaning: &Meaning| match meaning {
                    Meaning::Item(id) => {
                        matches!(self.tree.items[*id].kind, ItemKind::Type | ItemKind::Alias)
                    }
                    Meaning::Module(_) | Meaning::Outside(_) => true,
                    Meaning::StandInMacro(..) => false,
                };
                if (is_import || path.len() > 1)
                    && !found.meanings.iter().any(has_children)
                    && let Some(named) = self.crate_named(owner, name)
                {
                    found.meanings.push(named.clone());
                    found.borrowed = Some(named);
                }
            }
        }
        &path[1..]
    }

    /// The crate that `::name` means. In edition 2015, it may mean an item of the root instead.
    pub fn global(&self, owner: CrateId, name: &str) -> Option<Meaning> {
        let root = self.tree.roots[owner].module;
        let items = self.tree.modules[root]
            .names
            .get(name)
            .into_iter()
            .flatten();
        let is_own = items.into_iter().any(|&item| !self.tree.is_macro(item));
        let named = self.crate_named(owner, name);
        named.filter(|_| !(is_own && self.tree.home(root).is_2015))
    }

    pub fn crate_named(&self, owner: CrateId, name: &str) -> Option<Meaning> {
        let name = self.tree.roots[owner]
            .aliases
            .get(name)
            .map_or(name, |it| it);
        match self.tree.crates[owner].externs.get(name) {
            Some(Extern::Library(id)) => Some(Meaning::Module(self.tree.roots[*id].module)),
            Some(Extern::Outside(outside)) => Some(Meaning::Outside(outside.clone())),
            None => (name == "self").then(|| Meaning::Module(self.tree.roots[owner].module)),
        }
    }

    /// Adds the macros that a site knows by their place in the source, or by `#[macro_use]`.
    fn add_macros(&self, site: Site, name: &str, found: &mut Found) {
        let root = self.tree.root_of(site.module);
        let above = self.macros_above(site, name);
        let is_imported = found.meanings.iter().any(|it| self.as_macro(it).is_some());
        let borrowed = match above.first() {
            // The root has each exported macro as a name of its own.
            Some(&nearest)
                if self.tree.is_exported_macro(nearest) && root.module != site.module =>
            {
                Some(Meaning::Item(nearest))
            }
            None if !is_imported => self.macro_from_another_crate(site.module, name, found),
            _ => None,
        };
        if !self.imports_a_macro(site.module, name, found) {
            found.borrowed = borrowed;
        }
        let makers = root.macro_makers.get(name).into_iter().flatten().copied();
        let makers = makers.filter(|&call| self.is_in_reach_of(site.module, call));
        found
            .meanings
            .extend(above.into_iter().chain(makers).map(Meaning::Item));
    }

    /// The `macro_rules!` of this name that are in scope, from the nearest. A definition hides the
    /// earlier ones, unless it has a `cfg`.
    pub fn macros_above(&self, site: Site, name: &str) -> Vec<ItemId> {
        let tree = &self.tree;
        let all = tree
            .root_of(site.module)
            .macros
            .get(name)
            .into_iter()
            .flatten();
        let mut above = Vec::new();
        for &item in all
            .rev()
            .filter(|&&item| item < site.macros_end && self.is_in_reach_of(site.module, item))
        {
            above.push(item);
            if attributes::conditions(&tree.attributes_around(item)).is_empty() {
                break;
            }
        }
        above
    }

    /// The macro that a `#[macro_use] extern crate` brings. It is added to `found` too.
    fn macro_from_another_crate(
        &self,
        module: ModuleId,
        name: &str,
        found: &mut Found,
    ) -> Option<Meaning> {
        let owner = self.tree.modules[module].owner;
        let mut last = None;
        for crate_name in &self.tree.roots[owner].macro_crates {
            let mut exported = Found::default();
            match self.crate_named(owner, crate_name) {
                Some(Meaning::Module(other)) => {
                    self.search(other, module, Query::Name(name), &mut exported);
                    exported.meanings.retain(|it| self.as_macro(it).is_some());
                }
                Some(Meaning::Outside(Outside::StandIn(stand_in))) => {
                    let at_the_root = stand_in.exported_macro(name);
                    exported
                        .meanings
                        .extend(at_the_root.map(|it| Meaning::StandInMacro(stand_in, it)));
                }
                _ => {}
            }
            last = exported.meanings.last().cloned().or(last);
            found.meanings.extend(exported.meanings);
        }
        last
    }

    /// Whether a `use` of this module itself has been found to give a macro this name.
    fn imports_a_macro(&self, module: ModuleId, name: &str, found: &Found) -> bool {
        found.imports.iter().any(|&id| {
            let import = &self.tree.imports[id];
            import.site.module == module
                && import.item.is_some()
                && import.leaf.name.as_deref() == Some(name)
                && self
                    .meanings_of(id)
                    .iter()
                    .any(|it| self.as_macro(it).is_some())
        })
    }

    pub fn as_macro(&self, meaning: &Meaning) -> Option<ItemId> {
        match *meaning {
            Meaning::Item(item) if self.tree.is_macro(item) => Some(item),
            _ => None,
        }
    }

    /// A macro is known up to the end of its module. `#[macro_use]` on that
    /// module extends this to the end of the module's parent.
    fn is_in_reach_of(&self, user: ModuleId, item: ItemId) -> bool {
        let tree = &self.tree;
        let passes_macros_on = |&id: &ModuleId| {
            let module = &tree.modules[id];
            module.declaration.is_some_and(|declaration| {
                let both = [&tree.items[declaration].attributes, &module.attributes];
                both.iter()
                    .any(|it| tree.has_attribute(id, it, "macro_use"))
            })
        };
        let mut outwards = tree.ancestors(tree.items[item].module);
        let scope = outwards.find(|it| !passes_macros_on(it));
        tree.ancestors(user).any(|it| Some(it) == scope)
    }

    /// Adds to `found` what `asker` can see in this module. Returns whether there was something.
    pub fn search(
        &self,
        module: ModuleId,
        asker: ModuleId,
        query: Query,
        found: &mut Found,
    ) -> bool {
        let mut search = Search {
            query,
            asker,
            searched: Vec::new(),
            found,
        };
        self.search_in(module, &mut search)
    }

    fn search_in(&self, id: ModuleId, search: &mut Search) -> bool {
        if let Some(&(_, answer)) = search.searched.iter().find(|(it, _)| *it == id) {
            return answer;
        }
        let place = search.searched.len();
        search.searched.push((id, false));
        let (tree, asker, query) = (&self.tree, search.asker, search.query);
        let module = &tree.modules[id];
        let is_visible = |item: ItemId| {
            tree.items[item].is_public || tree.ancestors(asker).any(|outer| outer == id)
        };
        let is_usable = |&import: &ImportId| {
            tree.imports[import].item.map_or(asker == id, is_visible)
                && !self.resolving.borrow().contains(&import)
        };
        let (items, imports): (&[ItemId], Vec<ImportId>) = match query {
            Query::Name(name) => (
                module.names.get(name).map_or(&[], |it| it),
                module.named_imports.get(name).cloned().unwrap_or_default(),
            ),
            _ => (
                &module.traits,
                module.named_imports.values().flatten().copied().collect(),
            ),
        };
        let mut has_answer = false;
        for &item in items {
            let meaning = match tree.items[item].kind {
                ItemKind::Module(inner) => Meaning::Module(inner),
                _ => Meaning::Item(item),
            };
            if is_visible(item) && self.answers(query, &meaning) {
                search.found.meanings.push(meaning);
                has_answer = true;
            }
        }
        for import in imports.into_iter().filter(is_usable) {
            let mut meanings = self.meanings_of(import);
            meanings.retain(|meaning| self.answers(query, meaning));
            if !meanings.is_empty() || matches!(query, Query::Name(_)) {
                search.found.meanings.extend(meanings);
                search.found.imports.push(import);
                has_answer = true;
            }
        }
        for glob in module.globs.iter().filter(|it| is_usable(it)) {
            for meaning in self.glob_meanings.get(glob).into_iter().flatten() {
                let is_there = match (meaning, query) {
                    (Meaning::Module(inner), _) => self.search_in(*inner, search),
                    (Meaning::Item(item), Query::Name(name)) => self.has_member(*item, name),
                    (Meaning::Outside(Outside::StandIn(stand_in)), Query::Name(name)) => {
                        stand_in.offered().contains(name)
                    }
                    (Meaning::Outside(_), Query::Member(_) | Query::Opaque) => {
                        self.answers(query, meaning)
                    }
                    _ => false,
                };
                if is_there {
                    search.found.imports.push(*glob);
                    has_answer = true;
                }
            }
        }
        search.searched[place].1 = has_answer;
        has_answer
    }

    fn answers(&self, query: Query, meaning: &Meaning) -> bool {
        match (query, meaning) {
            (Query::Name(_), _) => true,
            (Query::Member(name), Meaning::Item(item)) => self.has_member(*item, name),
            (Query::Opaque, Meaning::Item(item)) => self.has_member(*item, "!"),
            (Query::Member(name), Meaning::Outside(Outside::StandIn(stand_in))) => {
                stand_in.offered().contains(name)
            }
            (Query::Opaque, Meaning::Outside(Outside::StandIn(_))) => false,
            (Query::Opaque, Meaning::Outside(outside)) => outside.is_available(),
            _ => false,
        }
    }

    fn has_member(&self, item: ItemId, name: &str) -> bool {
        self.tree.items[item].members.iter().any(|it| it == name)
    }
}

//! Finds what a path names. Types, values and macros are not told apart, and an import does not
//! hide a `*`. So a path may lead to more items than rustc would choose, but not to fewer.

use super::mentions::{EXTERN, GLOBAL, VARIABLE};
use super::tree::{CrateId, Dependency, ImportId, ItemId, Kind, ModuleId, Outside, Tree};
use std::{cell::RefCell, collections::HashMap};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Module(ModuleId),
    Item(ItemId),
    /// That crate, or anything in it.
    Outside(Outside),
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
    pub targets: Vec<Target>,
    /// The modules and the imports on the way.
    pub modules: Vec<ModuleId>,
    pub imports: Vec<ImportId>,
    /// The crate or the exported macro that the first name means, if the module has that name
    /// without an import. In a paste, the module needs an import for it.
    pub borrowed: Option<Target>,
}

pub struct Names {
    pub tree: Tree,
    glob_targets: HashMap<ImportId, Vec<Target>>,
    named_targets: RefCell<HashMap<ImportId, Vec<Target>>>,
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
            glob_targets: HashMap::new(),
            named_targets: RefCell::default(),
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
                let targets = self.follow(id).targets;
                let known = self.glob_targets.entry(id).or_default();
                for target in targets {
                    if !known.contains(&target) {
                        known.push(target);
                        has_grown = true;
                    }
                }
            }
            self.named_targets.get_mut().retain(|&id, _| id < first);
        }
    }

    /// What the path of an import names.
    pub fn follow(&self, id: ImportId) -> Found {
        let import = &self.tree.imports[id];
        self.resolving.borrow_mut().push(id);
        let found = self.resolve_as(import.module, &import.leaf.path, true);
        self.resolving.borrow_mut().pop();
        found
    }

    pub fn targets_of(&self, id: ImportId) -> Vec<Target> {
        if let Some(targets) = self.named_targets.borrow().get(&id) {
            return targets.clone();
        }
        let targets = self.follow(id).targets;
        // Inside another import, the answer may lack what leads through that import.
        if self.resolving.borrow().is_empty() {
            self.named_targets.borrow_mut().insert(id, targets.clone());
        }
        targets
    }

    pub fn resolve(&self, module: ModuleId, path: &[String]) -> Found {
        self.resolve_as(module, path, false)
    }

    fn resolve_as(&self, module: ModuleId, path: &[String], is_import: bool) -> Found {
        let mut found = Found::default();
        let rest = self.start(module, path, is_import, &mut found);
        for name in rest {
            for target in std::mem::take(&mut found.targets) {
                let Target::Module(scope) = target else {
                    found.targets.push(target);
                    continue;
                };
                found.modules.push(scope);
                match name.as_str() {
                    "self" => found.targets.push(target),
                    "super" => found
                        .targets
                        .extend(self.tree.parent(scope).map(Target::Module)),
                    _ if self.search(scope, module, Query::Name(name), &mut found) => {}
                    // The name may come through a `*` of a crate that we cannot look into.
                    _ => drop(self.search(scope, module, Query::Opaque, &mut found)),
                }
            }
        }
        found.targets.sort();
        found.targets.dedup();
        found
    }

    /// Finds the start of a path, and returns the rest.
    fn start<'a>(
        &self,
        module: ModuleId,
        path: &'a [String],
        is_import: bool,
        found: &mut Found,
    ) -> &'a [String] {
        let owner = self.tree.modules[module].owner;
        let root = |owner: CrateId| Target::Module(self.tree.roots[owner].module);
        let name = path[0].as_str();
        match (name, path.get(1)) {
            ("self" | "super", _) => {
                found.targets.push(Target::Module(module));
                return path;
            }
            (GLOBAL | EXTERN, Some(next)) => {
                let global = self.global(owner, next);
                let rest = if global.is_some() { 2 } else { 1 };
                found.targets.push(global.unwrap_or(root(owner)));
                return &path[rest..];
            }
            ("crate", _) => found.targets.push(root(owner)),
            _ if name.starts_with(VARIABLE) => found.targets.extend(name[1..].parse().map(root)),
            _ => {
                self.search(module, module, Query::Name(name), found);
                if path.len() == 1 {
                    self.add_macros(module, name, found);
                }
                let has_children = |target: &Target| match target {
                    Target::Item(id) => {
                        matches!(self.tree.items[*id].kind, Kind::Type | Kind::Alias)
                    }
                    Target::Module(_) | Target::Outside(_) => true,
                };
                if (is_import || path.len() > 1)
                    && !found.targets.iter().any(has_children)
                    && let Some(named) = self.crate_named(owner, name)
                {
                    found.targets.push(named.clone());
                    found.borrowed = Some(named);
                }
            }
        }
        &path[1..]
    }

    /// The crate that `::name` means. In edition 2015, it may mean an item of the root instead.
    pub fn global(&self, owner: CrateId, name: &str) -> Option<Target> {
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

    pub fn crate_named(&self, owner: CrateId, name: &str) -> Option<Target> {
        let name = self.tree.roots[owner]
            .aliases
            .get(name)
            .map_or(name, |it| it);
        match self.tree.crates[owner].dependencies.get(name) {
            Some(Dependency::Library(id)) => Some(Target::Module(self.tree.roots[*id].module)),
            Some(Dependency::Outside(outside)) => Some(Target::Outside(outside.clone())),
            None => (name == "self").then(|| Target::Module(self.tree.roots[owner].module)),
        }
    }

    /// Adds the macros that a module knows by their place in the source, or by `#[macro_use]`.
    fn add_macros(&self, module: ModuleId, name: &str, found: &mut Found) {
        let root = self.tree.root_of(module);
        let mut macros = root.macros.get(name).cloned().unwrap_or_default();
        macros.retain(|&item| self.sees_macro(module, item));
        let mut needs_import = macros
            .last()
            .is_some_and(|&it| self.tree.items[it].kind == Kind::Macro { is_exported: true });
        let is_imported = found.targets.iter().any(|it| self.as_macro(it).is_some());
        if macros.is_empty() && !is_imported {
            for used in &root.macro_crates {
                let owner = self.tree.modules[module].owner;
                if let Some(Target::Module(other)) = self.crate_named(owner, used) {
                    let mut exported = Found::default();
                    self.search(other, module, Query::Name(name), &mut exported);
                    macros.extend(exported.targets.iter().filter_map(|it| self.as_macro(it)));
                    needs_import = true;
                }
            }
        }
        // The root has each exported macro as a name of its own.
        let is_at_home = |item| {
            root.module == module && root.macros.get(name).is_some_and(|it| it.contains(item))
        };
        let last = macros.last().filter(|&item| !is_at_home(item));
        if needs_import && !self.imports_a_macro(module, name, found) {
            found.borrowed = last.copied().map(Target::Item);
        }
        found.targets.extend(macros.into_iter().map(Target::Item));
    }

    /// Whether a `use` of this module itself has been found to give a macro this name.
    fn imports_a_macro(&self, module: ModuleId, name: &str, found: &Found) -> bool {
        found.imports.iter().any(|&id| {
            let import = &self.tree.imports[id];
            import.module == module
                && import.item.is_some()
                && import.leaf.name.as_deref() == Some(name)
                && self
                    .targets_of(id)
                    .iter()
                    .any(|it| self.as_macro(it).is_some())
        })
    }

    pub fn as_macro(&self, target: &Target) -> Option<ItemId> {
        match *target {
            Target::Item(item) if self.tree.is_macro(item) => Some(item),
            _ => None,
        }
    }

    /// A macro is known from its definition to the end of its module. `#[macro_use]` on that
    /// module extends this to the end of the module's parent.
    pub fn sees_macro(&self, module: ModuleId, item: ItemId) -> bool {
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
        item <= tree.modules[module].last_item && tree.ancestors(module).any(|it| Some(it) == scope)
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
            let target = match tree.items[item].kind {
                Kind::Module(inner) => Target::Module(inner),
                _ => Target::Item(item),
            };
            if is_visible(item) && self.answers(query, &target) {
                search.found.targets.push(target);
                has_answer = true;
            }
        }
        for import in imports.into_iter().filter(is_usable) {
            let mut targets = self.targets_of(import);
            targets.retain(|target| self.answers(query, target));
            if !targets.is_empty() || matches!(query, Query::Name(_)) {
                search.found.targets.extend(targets);
                search.found.imports.push(import);
                has_answer = true;
            }
        }
        for glob in module.globs.iter().filter(|it| is_usable(it)) {
            for target in self.glob_targets.get(glob).into_iter().flatten() {
                let is_there = match (target, query) {
                    (Target::Module(inner), _) => self.search_in(*inner, search),
                    (Target::Item(item), Query::Name(name)) => self.has_member(*item, name),
                    (Target::Outside(outside), Query::Opaque) => outside.is_at_hand,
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

    fn answers(&self, query: Query, target: &Target) -> bool {
        match (query, target) {
            (Query::Name(_), _) => true,
            (Query::Member(name), Target::Item(item)) => self.has_member(*item, name),
            (Query::Opaque, Target::Item(item)) => self.has_member(*item, "!"),
            (Query::Opaque, Target::Outside(outside)) => outside.is_at_hand,
            _ => false,
        }
    }

    fn has_member(&self, item: ItemId, name: &str) -> bool {
        self.tree.items[item].members.iter().any(|it| it == name)
    }
}

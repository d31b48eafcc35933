//! Finds the items of the libraries that the program can reach.

use super::calls;
use super::impls::{self, Condition, Subject};
use super::names::{Found, Meaning, Names, Query};
use super::tree::{
    CrateId, Extern, ImportId, ItemId, ItemKind, ModuleId, Outside, PROGRAM, Site, Tree,
};
use crate::syntax::mentions::{Leaf, Mention, Mentions, VARIABLE};
use crate::syntax::tokens;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

/// The linker finds an item with one of these attributes, although no code names it.
#[rustfmt::skip]
const FOR_THE_LINKER: [&str; 5] =
    ["global_allocator", "no_mangle", "export_name", "link_section", "used"];

pub struct Kept {
    pub names: Names,
    pub items: HashSet<ItemId>,
    pub imports: HashSet<ImportId>,
    pub modules: BTreeMap<ModuleId, Scope>,
    /// For each macro, the sites of its calls. Its rules count as code of those sites.
    pub calls: HashMap<ItemId, BTreeSet<Site>>,
    /// The crates that are not pasted but are named, each with the crate that names it.
    pub outside: BTreeSet<(Outside, CrateId)>,
    /// Every word of the kept code.
    words: HashSet<String>,
    /// The names of the members of all traits.
    members: HashSet<String>,
    waiting: Vec<(ModuleId, Need)>,
}

/// A module that is kept.
#[derive(Default)]
pub struct Scope {
    /// The crates and macros that it uses without an import, by the names that it has for them.
    pub borrowed: BTreeSet<(String, Meaning)>,
    needs: HashSet<Need>,
    /// The imports inside its items. They count for the whole module, as a macro's imports may.
    inner_imports: Vec<Leaf>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Need {
    /// With the `macros_end` of its site.
    Path(Mention, ItemId),
    Member(String),
    Opaque,
}

impl Kept {
    pub fn from_the_program(tree: Tree) -> Kept {
        let mut names = Names::of(tree);
        let calls = calls::add_all(&mut names);
        let mut conditions = impls::conditions(&names, &calls);
        let mut kept = Kept {
            members: members_of_traits(&names.tree),
            names,
            items: HashSet::new(),
            imports: HashSet::new(),
            modules: BTreeMap::new(),
            calls: HashMap::new(),
            outside: BTreeSet::new(),
            words: HashSet::new(),
            waiting: Vec::new(),
        };
        for item in 0..kept.names.tree.items.len() {
            if kept.is_always_kept(item) {
                kept.keep_whole(item);
            }
        }
        loop {
            while let Some((module, need)) = kept.waiting.pop() {
                kept.meet(module, &need);
            }
            let met: Vec<Condition> = conditions.extract_if(.., |it| kept.meets(it)).collect();
            if met.is_empty() {
                return kept;
            }
            for condition in met {
                kept.keep_whole(condition.item);
            }
        }
    }

    pub fn has_crate(&self, id: CrateId) -> bool {
        self.modules.contains_key(&self.names.tree.roots[id].module)
    }

    /// The names with no path that may be calls of macros at this site.
    pub fn macro_names_at(&self, site: Site) -> impl Iterator<Item = &str> {
        let needs = self.modules[&site.module].needs.iter();
        needs.filter_map(move |need| match need {
            Need::Path(
                Mention {
                    path,
                    is_of_a_macro: true,
                },
                macros_end,
            ) if *macros_end == site.macros_end && path.len() == 1 => Some(path[0].as_str()),
            _ => None,
        })
    }

    fn is_always_kept(&self, item: ItemId) -> bool {
        let tree = &self.names.tree;
        let item = &tree.items[item];
        let is_for_the_linker = |name: &String| FOR_THE_LINKER.contains(&name.as_str());
        // Rustc will say that this module has no file.
        let is_missing = matches!(&item.tokens[..], [.., keyword, _, end]
            if keyword.text == "mod" && end.text == ";" && item.attributes.is_empty());
        tree.modules[item.module].owner == PROGRAM
            || is_missing
            || item.kind == ItemKind::Other
                && tokens::words(&item.attributes)
                    .iter()
                    .any(is_for_the_linker)
    }

    fn meets(&self, condition: &Condition) -> bool {
        let is_kept = |subject: &Subject| match subject {
            Subject::Defined(items) => items.iter().any(|item| self.items.contains(item)),
            Subject::Named(names) => names.iter().any(|name| self.words.contains(name)),
            Subject::Absent => false,
        };
        condition.all.iter().all(is_kept)
            && (condition.any.is_empty() || condition.any.iter().any(is_kept))
            && self.has_crate(self.names.tree.owner_of(condition.item))
    }

    fn scope(&mut self, module: ModuleId) -> &mut Scope {
        let tree = &self.names.tree;
        for outer in tree.ancestors(module) {
            self.modules.entry(outer).or_default();
            match tree.modules[outer].declaration {
                Some(declaration) if self.items.insert(declaration) => {}
                _ => break,
            }
        }
        self.modules.entry(module).or_default()
    }

    /// Keeps an item with all of its imports.
    fn keep_whole(&mut self, id: ItemId) {
        let tree = &self.names.tree;
        let (site, kind) = (tree.site_of(id), tree.items[id].kind);
        if self.items.insert(id) {
            self.scope(site.module);
            match kind {
                ItemKind::Module(inner) => drop(self.scope(inner)),
                // A macro's rules mean something only where it is called.
                ItemKind::Import | ItemKind::Macro { .. } => {}
                ItemKind::Type | ItemKind::Alias | ItemKind::Call | ItemKind::Other => {
                    self.add_code(id, site)
                }
            }
            for import in self.names.tree.items[id].imports.clone() {
                self.keep_import(import);
            }
        }
    }

    fn keep_import(&mut self, id: ImportId) {
        if !self.imports.insert(id) {
            return;
        }
        let tree = &self.names.tree;
        let import = &tree.imports[id];
        let (module, first_name) = (import.site.module, import.leaf.path[0].clone());
        self.words.extend(import.leaf.path.iter().cloned());
        let mut found = self.names.follow(id);
        match import.item {
            Some(item) if tree.items[item].kind != ItemKind::Import => self.keep_whole(item),
            // A library's `use` is written anew, with the right start.
            Some(item) if tree.modules[module].owner != PROGRAM => {
                self.items.insert(item);
                found.borrowed = None;
            }
            _ => {}
        }
        self.keep_found(module, &first_name, found);
    }

    /// Counts the code of this item as code at this site.
    fn add_code(&mut self, item: ItemId, site: Site) {
        let module = site.module;
        let tree = &self.names.tree;
        let mentions = Mentions::of(&tree.code_of(item), tree.home(tree.items[item].module));
        self.add_inner_imports(site, mentions.imports);
        self.need(module, Need::Opaque);
        for mention in mentions.paths {
            // Only the name of a macro depends on what is above it.
            let macros_end = if mention.is_of_a_macro {
                site.macros_end
            } else {
                0
            };
            self.need(module, Need::Path(mention, macros_end));
        }
        for word in mentions.words {
            if self.members.contains(&word) {
                self.need(module, Need::Member(word.clone()));
            }
            self.words.insert(word);
        }
    }

    fn add_inner_imports(&mut self, site: Site, leaves: Vec<Leaf>) {
        let module = site.module;
        let first = self.names.tree.imports.len();
        for leaf in leaves {
            let known = &mut self.scope(module).inner_imports;
            if !known.contains(&leaf) && leaf.path != [VARIABLE] {
                known.push(leaf.clone());
                self.names.tree.add_import(site, None, leaf);
            }
        }
        let added = first..self.names.tree.imports.len();
        if added.is_empty() {
            return;
        }
        self.names.settle_globs(first);
        // What the module has asked for may now have more answers.
        let needs = self.modules[&module].needs.iter();
        self.waiting
            .extend(needs.map(|need| (module, need.clone())));
        for import in added {
            self.keep_import(import);
        }
    }

    fn need(&mut self, module: ModuleId, need: Need) {
        if self.scope(module).needs.insert(need.clone()) {
            self.waiting.push((module, need));
        }
    }

    fn meet(&mut self, module: ModuleId, need: &Need) {
        let query = match need {
            &Need::Path(ref mention, macros_end) => {
                return self.meet_path(Site { module, macros_end }, mention);
            }
            Need::Member(name) => Query::Member(name),
            Need::Opaque => Query::Opaque,
        };
        let mut found = Found::default();
        self.names.search(module, module, query, &mut found);
        self.keep_found(module, "", found);
    }

    fn meet_path(&mut self, site: Site, mention: &Mention) {
        let mut found = self.names.resolve(site, &mention.path);
        if !mention.is_of_a_macro {
            let is_macro = |meaning: &Meaning| {
                self.names.as_macro(meaning).is_some()
                    || matches!(meaning, Meaning::StandInMacro(..))
            };
            found.meanings.retain(|meaning| !is_macro(meaning));
            found.borrowed.take_if(|meaning| is_macro(meaning));
        }
        let meanings = found.meanings.clone();
        self.keep_found(site.module, &mention.path[0], found);
        for meaning in meanings.iter().filter(|_| mention.is_of_a_macro) {
            let tree = &self.names.tree;
            match *meaning {
                Meaning::Module(_) => {
                    // The macro may add any name to this path.
                    let path = mention.path.clone();
                    self.add_inner_imports(site, vec![Leaf { path, name: None }]);
                }
                Meaning::Item(called)
                    if tree.is_macro(called) || tree.items[called].makes_macros =>
                {
                    let is_new = self.calls.entry(called).or_default().insert(site);
                    if is_new {
                        self.add_code(called, site);
                    }
                }
                Meaning::Item(_) | Meaning::Outside(_) | Meaning::StandInMacro(..) => {}
            }
        }
    }

    fn keep_found(&mut self, module: ModuleId, first_name: &str, found: Found) {
        let borrowed = found.borrowed.map(|meaning| (first_name.into(), meaning));
        self.scope(module).borrowed.extend(borrowed);
        for import in found.imports {
            self.keep_import(import);
        }
        let user = self.names.tree.modules[module].owner;
        let on_the_way = found.modules.into_iter().map(Meaning::Module);
        for meaning in on_the_way.chain(found.meanings) {
            match meaning {
                Meaning::Module(inner) => drop(self.scope(inner)),
                Meaning::Item(item) => self.keep_whole(item),
                Meaning::Outside(outside) => self.outside.extend([(outside, user)]),
                Meaning::StandInMacro(stand_in, _) => {
                    self.outside.extend([(Outside::StandIn(stand_in), user)])
                }
            }
        }
    }
}

/// Those of the stand-ins count if a library uses one. All imports of the program stay anyway.
fn members_of_traits(tree: &Tree) -> HashSet<String> {
    let members = tree.items.iter().flat_map(|item| &item.members);
    let mut members: HashSet<String> = members.cloned().collect();
    for used in tree.crates[1..]
        .iter()
        .flat_map(|library| library.externs.values())
    {
        if let Extern::Outside(Outside::StandIn(stand_in)) = used {
            members.extend(stand_in.offered().iter().map(|&name| name.into()));
        }
    }
    members
}

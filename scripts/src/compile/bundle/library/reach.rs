//! Finds the items of the libraries that the program can reach.

use super::calls;
use super::impls::{self, Condition, Subject};
use super::mentions::{Leaf, Mention, Mentions, VARIABLE};
use super::names::{Found, Names, Query, Target};
use super::tree::{CrateId, ImportId, ItemId, Kind, ModuleId, Outside, PROGRAM, Tree};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

/// The linker finds an item with one of these attributes, although no code names it.
#[rustfmt::skip]
const FOR_THE_LINKER: [&str; 5] =
    ["global_allocator", "no_mangle", "export_name", "link_section", "used"];

pub struct Reach {
    pub names: Names,
    pub items: HashSet<ItemId>,
    pub imports: HashSet<ImportId>,
    pub modules: BTreeMap<ModuleId, Scope>,
    /// For each macro, the crates whose code calls it.
    pub callers: HashMap<ItemId, BTreeSet<CrateId>>,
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
    pub borrowed: BTreeSet<(String, Target)>,
    needs: HashSet<Need>,
    /// The macros whose rules count as its own code.
    expanded: HashSet<ItemId>,
    /// The imports inside its items. They count for the whole module, as a macro's imports may.
    inner_imports: Vec<Leaf>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Need {
    Path(Mention),
    Member(String),
    Opaque,
}

impl Reach {
    pub fn from_the_program(tree: Tree) -> Reach {
        let mut names = Names::of(tree);
        let calls = calls::add_all(&mut names);
        let mut conditions = impls::conditions(&names, &calls);
        let members = names.tree.items.iter().flat_map(|item| &item.members);
        let mut reach = Reach {
            members: members.cloned().collect(),
            names,
            items: HashSet::new(),
            imports: HashSet::new(),
            modules: BTreeMap::new(),
            callers: HashMap::new(),
            outside: BTreeSet::new(),
            words: HashSet::new(),
            waiting: Vec::new(),
        };
        for item in 0..reach.names.tree.items.len() {
            if reach.is_always_kept(item) {
                reach.keep_whole(item);
            }
        }
        loop {
            while let Some((module, need)) = reach.waiting.pop() {
                reach.meet(module, &need);
            }
            let met: Vec<Condition> = conditions.extract_if(.., |it| reach.meets(it)).collect();
            if met.is_empty() {
                return reach;
            }
            for condition in met {
                reach.keep_whole(condition.item);
            }
        }
    }

    pub fn has_crate(&self, id: CrateId) -> bool {
        self.modules.contains_key(&self.names.tree.roots[id].module)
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
            || item.kind == Kind::Other
                && Mentions::all_words(&item.attributes)
                    .iter()
                    .any(is_for_the_linker)
    }

    fn meets(&self, condition: &Condition) -> bool {
        let is_kept = |subject: &Subject| match subject {
            Subject::Defined(items) => items.iter().any(|item| self.items.contains(item)),
            Subject::Named(name) => self.words.contains(name),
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
        let (module, kind) = (tree.items[id].module, tree.items[id].kind);
        if self.items.insert(id) {
            self.scope(module);
            match kind {
                Kind::Module(inner) => drop(self.scope(inner)),
                // A macro's rules mean something only where it is called.
                Kind::Import | Kind::Macro { .. } => {}
                Kind::Type | Kind::Alias | Kind::Call | Kind::Other => self.add_code(id, module),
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
        let (module, first_name) = (import.module, import.leaf.path[0].clone());
        self.words.extend(import.leaf.path.iter().cloned());
        let mut found = self.names.follow(id);
        match import.item {
            Some(item) if tree.items[item].kind != Kind::Import => self.keep_whole(item),
            // A library's `use` is written anew, with the right start.
            Some(item) if tree.modules[module].owner != PROGRAM => {
                self.items.insert(item);
                found.borrowed = None;
            }
            _ => {}
        }
        self.keep_found(module, &first_name, found);
    }

    /// Counts the code of this item as code of this module.
    fn add_code(&mut self, item: ItemId, module: ModuleId) {
        let tree = &self.names.tree;
        let mentions = Mentions::of(&tree.code_of(item), tree.home(tree.items[item].module));
        self.add_inner_imports(module, mentions.imports);
        self.need(module, Need::Opaque);
        for mention in mentions.paths {
            self.need(module, Need::Path(mention));
        }
        for word in mentions.words {
            if self.members.contains(&word) {
                self.need(module, Need::Member(word.clone()));
            }
            self.words.insert(word);
        }
    }

    fn add_inner_imports(&mut self, module: ModuleId, leaves: Vec<Leaf>) {
        let first = self.names.tree.imports.len();
        for leaf in leaves {
            let known = &mut self.scope(module).inner_imports;
            if !known.contains(&leaf) && leaf.path != [VARIABLE] {
                known.push(leaf.clone());
                self.names.tree.add_import(module, None, leaf);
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
            Need::Path(mention) => return self.meet_path(module, mention),
            Need::Member(name) => Query::Member(name),
            Need::Opaque => Query::Opaque,
        };
        let mut found = Found::default();
        self.names.search(module, module, query, &mut found);
        self.keep_found(module, "", found);
    }

    fn meet_path(&mut self, module: ModuleId, mention: &Mention) {
        let mut found = self.names.resolve(module, &mention.path);
        if !mention.is_of_a_macro {
            let is_macro = |target: &Target| self.names.as_macro(target).is_some();
            found.targets.retain(|target| !is_macro(target));
            found.borrowed.take_if(|target| is_macro(target));
        }
        let targets = found.targets.clone();
        self.keep_found(module, &mention.path[0], found);
        for target in targets.iter().filter(|_| mention.is_of_a_macro) {
            if let Target::Module(_) = target {
                // The macro may add any name to this path.
                let path = mention.path.clone();
                self.add_inner_imports(module, vec![Leaf { path, name: None }]);
            } else if let Some(called) = self.names.as_macro(target)
                && self.scope(module).expanded.insert(called)
            {
                let caller = self.names.tree.modules[module].owner;
                self.callers.entry(called).or_default().insert(caller);
                self.add_code(called, module);
            }
        }
    }

    fn keep_found(&mut self, module: ModuleId, first_name: &str, found: Found) {
        let borrowed = found.borrowed.map(|target| (first_name.into(), target));
        self.scope(module).borrowed.extend(borrowed);
        for import in found.imports {
            self.keep_import(import);
        }
        let on_the_way = found.modules.into_iter().map(Target::Module);
        for target in on_the_way.chain(found.targets) {
            match target {
                Target::Module(inner) => drop(self.scope(inner)),
                Target::Item(item) => self.keep_whole(item),
                Target::Outside(outside) => {
                    let user = self.names.tree.modules[module].owner;
                    self.outside.insert((outside, user));
                }
            }
        }
    }

    /// The crates that the paste cannot use, and whose imports were left out of a kept module.
    /// Such an import may bring a trait or a macro that the kept code needs.
    pub fn left_out(&self) -> BTreeSet<(Outside, CrateId)> {
        let tree = &self.names.tree;
        let mut left_out = BTreeSet::new();
        for (id, import) in tree.imports.iter().enumerate() {
            if self.modules.contains_key(&import.module) {
                for target in self.names.targets_of(id) {
                    match target {
                        Target::Outside(outside) if !outside.is_at_hand => {
                            left_out.insert((outside, tree.modules[import.module].owner));
                        }
                        _ => {}
                    }
                }
            }
        }
        left_out
    }
}

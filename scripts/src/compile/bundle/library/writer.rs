//! Writes the modules, items and imports that are kept of one library.

use super::code::Code;
use super::mentions::{EXTERN, GLOBAL, Mentions};
use super::names::Target;
use super::page::Page;
use super::reach::Reach;
use super::tree::{ImportId, ItemId, Kind, ModuleId};
use super::{items, spelling};
use crate::compile::bundle::attributes;
use crate::compile::bundle::tokens::{Token, at};
use crate::compile::error::BuildError;
use itertools::Itertools;

pub struct Writer<'a> {
    pub reach: &'a Reach,
    /// Its module is the one that is being written.
    pub code: Code<'a>,
    pub page: &'a mut Page,
}

impl Writer<'_> {
    /// Writes what goes between the braces of a module.
    pub fn write_module(&mut self, id: ModuleId) -> Result<(), BuildError> {
        let reach = self.reach;
        let tree = &reach.names.tree;
        let module = &tree.modules[id];
        let outer = std::mem::replace(&mut self.code.module, id);
        self.write_code(&items::configured(&module.attributes, tree.features_of(id)))?;
        for &item in module.items.iter().filter(|it| reach.items.contains(it)) {
            match tree.items[item].kind {
                Kind::Module(inner) => self.write_declaration(item, inner)?,
                Kind::Import => self.write_imports(item)?,
                Kind::Macro { is_exported } => self.write_macro(item, is_exported)?,
                _ => self.write_code(&tree.code_of(item))?,
            }
        }
        for borrowed in spelling::borrowed_by(reach, id) {
            self.write_import_of_ours(borrowed.exported, &borrowed.text)?;
        }
        // The root offers each exported macro under the macro's own name.
        let named = module.names.values().flatten().copied();
        for item in named.filter(|&it| tree.is_macro(it)).sorted() {
            if reach.items.contains(&item) {
                let path = spelling::path_of(tree, &Target::Item(item));
                let name = spelling::name(tree.items[item].tokens[2].name());
                self.write_import_of_ours(Some(item), &format!("pub use {path} as {name};"))?;
            }
        }
        self.code.module = outer;
        Ok(())
    }

    fn write_import_of_ours(&mut self, of: Option<ItemId>, text: &str) -> Result<(), BuildError> {
        let tree = &self.reach.names.tree;
        let is_own = |&item: &ItemId| tree.owner_of(item) == self.code.owner;
        if let Some(exported) = of.filter(is_own) {
            self.write_code(&spelling::conditions_of(tree, exported))?;
        }
        self.page.push(&format!(" {text}"));
        Ok(())
    }

    fn write_declaration(&mut self, id: ItemId, inner: ModuleId) -> Result<(), BuildError> {
        let tokens = &self.reach.names.tree.items[id].tokens;
        let (start, body) = tokens.split_at(tokens.len() - 1);
        self.write_attributes(id, "")?;
        self.write_code(start)?;
        self.page.push(" {");
        self.write_module(inner)?;
        self.page.write("}", [body[0].last; 2], self.code.origins);
        Ok(())
    }

    fn write_macro(&mut self, id: ItemId, is_exported: bool) -> Result<(), BuildError> {
        let (reach, owner) = (self.reach, self.code.owner);
        let tree = &reach.names.tree;
        let mut code = tree.code_of(id);
        let (attributes, _) = attributes::split_outer(&code);
        let is_local = Mentions::all_words(attributes).contains(&"local_inner_macros".into());
        code.drain(..attributes.len());
        self.write_attributes(id, "macro_export")?;
        if is_exported {
            let start = format!(
                "#[macro_export] macro_rules! {}",
                spelling::exported_macro(tree, id)
            );
            self.page
                .write(&start, [code[0].first, code[2].last], self.code.origins);
            code.drain(..3);
        }
        let callers = reach.callers.get(&id).into_iter().flatten().copied();
        // If the macro's own crate calls it, that crate decides what `crate` means.
        let users = callers.sorted_by_key(|&it| it != owner).collect_vec();
        let rules = Code {
            users: &users,
            is_in_rules: true,
            calls_its_own_macros: is_local,
            ..self.code
        };
        rules.write(&code, self.page)
    }

    /// Writes the item's attributes, except the one of this name.
    fn write_attributes(&mut self, id: ItemId, except: &str) -> Result<(), BuildError> {
        let tree = &self.reach.names.tree;
        let item = &tree.items[id];
        let all = items::configured(&item.attributes, tree.features_of(item.module));
        let mut kept = all.chunks(2).filter(|it| at(it[1].inner(), 0) != except);
        kept.try_for_each(|attribute| self.write_code(attribute))
    }

    /// Writes the leaves that are kept of a `use`. Neighbours from one module share their braces.
    fn write_imports(&mut self, id: ItemId) -> Result<(), BuildError> {
        let item = &self.reach.names.tree.items[id];
        let kept = item
            .imports
            .iter()
            .filter(|it| self.reach.imports.contains(it));
        let leaves = kept.filter_map(|&import| self.leaf(import)).collect_vec();
        let (visibility, statement) = item.tokens.split_at(items::keyword_index(&item.tokens));
        for group in leaves.chunk_by(|a, b| a.0 == b.0) {
            let text = match group {
                [(start, end)] if !end.starts_with("self") => format!("use {start}{end};"),
                _ => format!(
                    "use {}{{{}}};",
                    group[0].0,
                    group.iter().map(|it| &it.1).join(",")
                ),
            };
            self.write_attributes(id, "macro_use")?;
            self.write_code(visibility)?;
            self.page
                .write(&text, [statement[0].first; 2], self.code.origins);
        }
        Ok(())
    }

    /// A leaf's path up to its last `::`, and the rest of the leaf.
    fn leaf(&self, id: ImportId) -> Option<(String, String)> {
        let names = &self.reach.names;
        let tree = &names.tree;
        let import = &tree.imports[id];
        let path = &import.leaf.path;
        let found = names.follow(id);
        let is_textual = path.len() == 1 && import.leaf.name.is_some();
        let (start, rest) = match (path[0].as_str(), &found.borrowed) {
            (GLOBAL | EXTERN, _) => (
                spelling::global(names, self.code.owner, path.get(1)?),
                &path[2..],
            ),
            ("crate", _) => (spelling::path_of_crate(tree, self.code.owner), &path[1..]),
            (_, Some(target)) => (spelling::path_of(tree, target), &path[1..]),
            // In edition 2015, a path that is not marked starts at the root.
            (first, _)
                if self.code.editions == ["2015"]
                    && !is_textual
                    && first != "super"
                    && first != "self" =>
            {
                ("self".into(), &path[..])
            }
            (first, _) => (spelling::name(first), &path[1..]),
        };
        let mut parts = start.split("::").map(String::from).collect_vec();
        parts.extend(rest.iter().map(|name| spelling::name(name)));
        let own_name = parts.iter().rfind(|&it| it != "self").cloned();
        let end = match import.leaf.name.as_deref().map(spelling::name) {
            None => "*".into(),
            name if name == own_name => parts.pop()?,
            Some(name) => format!("{} as {name}", parts.pop()?),
        };
        Some((parts.iter().map(|part| format!("{part}::")).join(""), end))
    }

    fn write_code(&mut self, tokens: &[Token]) -> Result<(), BuildError> {
        self.code.write(tokens, self.page)
    }
}

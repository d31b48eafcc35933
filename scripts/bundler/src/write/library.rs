//! Writes the modules, items and imports that are kept of one library.

use super::code::Code;
use super::lints::Lints;
use super::page::Page;
use super::{macro_calls, spelling};
use crate::error::Error;
use crate::input::{GraphPackage, JudgeSetup};
use crate::reach::Kept;
use crate::reach::names::Meaning;
use crate::reach::tree::{CrateId, ImportId, ItemId, ItemKind, ModuleId, Outside, Site};
use crate::syntax::mentions::{EXTERN, GLOBAL};
use crate::syntax::tokens::{Token, at};
use crate::syntax::{attributes, items};
use itertools::Itertools;

/// Writes the library as a module, after a line that credits it.
pub fn write(
    kept: &Kept,
    id: CrateId,
    package: &GraphPackage,
    lints: &Lints,
    judge: &JudgeSetup,
    page: &mut Page,
) -> Result<(), Error> {
    let tree = &kept.names.tree;
    let library = package.library();
    let licence = library.and_then(|library| library.licence.as_deref());
    let licence = licence.unwrap_or("none in its manifest");
    let credit = format!("// From {}. Licence: {licence}", package.name);
    let allow = lints.allow_for_a_library(library.map_or(&[], |library| &library.allowed_lints));
    let origins = &tree.crates[id].source.lines;
    let file = origins.first_file();
    page.write_line(&credit.replace(char::is_control, " "), file);
    page.write_line(
        &format!("{allow} pub mod {} {{", tree.crates[id].pasted_name),
        file,
    );
    let root = tree.roots[id].module;
    let code = Code {
        names: &kept.names,
        judge,
        origins,
        owner: id,
        item: &[],
        sites: &[Site {
            module: root,
            macros_end: 0,
        }],
        is_a_condition: false,
    };
    Writer { kept, code, page }.write_module(root)?;
    page.write_line("}", file);
    page.start_a_line();
    Ok(())
}

struct Writer<'a> {
    kept: &'a Kept,
    /// For attributes and other code that calls no macro.
    code: Code<'a>,
    page: &'a mut Page,
}

impl Writer<'_> {
    /// Writes what goes between the braces of a module.
    fn write_module(&mut self, id: ModuleId) -> Result<(), Error> {
        let kept = self.kept;
        let tree = &kept.names.tree;
        let module = &tree.modules[id];
        self.write_code(&items::configured(&module.attributes, tree.features_of(id)))?;
        let mut last_site = None;
        for &item in module.items.iter().filter(|it| kept.items.contains(it)) {
            match tree.items[item].kind {
                ItemKind::Module(inner) => {
                    self.write_declaration(item, inner)?;
                    last_site = None;
                }
                ItemKind::Import => self.write_imports(item)?,
                ItemKind::Macro { is_exported } => self.write_macro(item, is_exported)?,
                _ => {
                    let site = tree.site_of(item);
                    if last_site.replace(site) != Some(site) {
                        self.page.push(&macro_calls::forwarders(kept, site));
                    }
                    self.write_item(item, &tree.code_of(item), &[site])?;
                }
            }
        }
        for borrowed in spelling::borrowed_by(kept, id) {
            let exported = kept.names.as_macro(borrowed.meaning);
            let has_forwarder =
                exported.is_some() && macro_calls::is_shared(tree, id, borrowed.word);
            if let Some(import) = borrowed
                .import_into(tree, id, "")
                .filter(|_| !has_forwarder)
            {
                self.write_import_of_ours(exported, import.trim_start())?;
            }
        }
        // The root offers each exported macro under the macro's own name.
        let named = module.names.values().flatten().copied();
        for item in named.filter(|&it| tree.is_macro(it)).sorted() {
            if kept.items.contains(&item) {
                let path = spelling::path_of(tree, &Meaning::Item(item));
                let name = spelling::name(tree.items[item].tokens[2].name());
                self.write_import_of_ours(Some(item), &format!("pub use {path} as {name};"))?;
            }
        }
        Ok(())
    }

    /// The import of a macro exists only under the conditions of that macro.
    fn write_import_of_ours(&mut self, of: Option<ItemId>, text: &str) -> Result<(), Error> {
        let tree = &self.kept.names.tree;
        let is_own = |&item: &ItemId| tree.owner_of(item) == self.code.owner;
        if let Some(exported) = of.filter(is_own) {
            self.write_code(&attributes::conditions(&tree.attributes_around(exported)))?;
        }
        self.page.push(&format!(" {text}"));
        Ok(())
    }

    fn write_declaration(&mut self, id: ItemId, inner: ModuleId) -> Result<(), Error> {
        let tokens = &self.kept.names.tree.items[id].tokens;
        let (start, body) = tokens.split_at(tokens.len() - 1);
        self.write_attributes(id, "")?;
        self.write_code(start)?;
        self.page.push(" {");
        self.write_module(inner)?;
        self.page.write("}", [body[0].last; 2], self.code.origins);
        Ok(())
    }

    fn write_macro(&mut self, id: ItemId, is_exported: bool) -> Result<(), Error> {
        let tree = &self.kept.names.tree;
        let mut code = tree.code_of(id);
        code.drain(..attributes::split_outer(&code).0.len());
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
        let calls = self.kept.calls.get(&id).into_iter().flatten();
        self.write_item(id, &code, &calls.copied().collect_vec())
    }

    fn write_item(&mut self, id: ItemId, tokens: &[Token], sites: &[Site]) -> Result<(), Error> {
        let item = &self.kept.names.tree.items[id].tokens;
        Code {
            item,
            sites,
            ..self.code
        }
        .write(tokens, self.page)
    }

    /// Writes the item's attributes, except the one of this name.
    fn write_attributes(&mut self, id: ItemId, except: &str) -> Result<(), Error> {
        let tree = &self.kept.names.tree;
        let item = &tree.items[id];
        let all = items::configured(&item.attributes, tree.features_of(item.module));
        let mut kept = all.chunks(2).filter(|it| at(it[1].inner(), 0) != except);
        kept.try_for_each(|attribute| self.write_code(attribute))
    }

    /// Writes the leaves that are kept of a `use`. Neighbours from one module share their braces.
    fn write_imports(&mut self, id: ItemId) -> Result<(), Error> {
        let item = &self.kept.names.tree.items[id];
        let kept = item
            .imports
            .iter()
            .filter(|it| self.kept.imports.contains(it));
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
        let names = &self.kept.names;
        let tree = &names.tree;
        let import = &tree.imports[id];
        let path = &import.leaf.path;
        let found = names.follow(id);
        // A local variable may be all that names this import. If code needs it, rustc will say so.
        let is_absent = |it: &Meaning| matches!(it, Meaning::Outside(Outside::Absent { .. }));
        if !found.meanings.is_empty() && found.meanings.iter().all(is_absent) {
            return None;
        }
        let is_textual = path.len() == 1 && import.leaf.name.is_some();
        let (start, rest) = match (path[0].as_str(), &found.borrowed) {
            (GLOBAL | EXTERN, _) => (
                spelling::global(names, self.code.owner, path.get(1)?),
                &path[2..],
            ),
            ("crate", _) => (spelling::path_of_crate(tree, self.code.owner), &path[1..]),
            (_, Some(meaning)) => (spelling::path_of(tree, meaning), &path[1..]),
            // In edition 2015, a path that is not marked starts at the root.
            (first, _)
                if self.code.judge.reads_edition_2015()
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

    fn write_code(&mut self, tokens: &[Token]) -> Result<(), Error> {
        self.code.write(tokens, self.page)
    }
}

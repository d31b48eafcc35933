//! Writes those parts of the stand-ins that the kept code names.

use super::spelling;
use crate::reach::Kept;
use crate::reach::tree::{ItemKind, ModuleId, Outside, PROGRAM};
use crate::stand_in::StandardCrate;
use crate::syntax::tokens::{self, before};
use std::collections::HashSet;

pub fn modules(kept: &Kept, stand_ins: &[StandardCrate], allow: &str) -> String {
    let Wanted { words, imported } = Wanted::by(kept);
    let mut text = String::new();
    for &stand_in in stand_ins {
        let module = spelling::module_of(&kept.names.tree, stand_in);
        let usual_path = format!("crate::{}::", stand_in.name());
        let mut body = stand_in
            .text_for(&words)
            .replace(&usual_path, &format!("crate::{module}::"));
        // An editor adds imports that nothing uses, and those must compile.
        for unused in stand_in.lacks().filter(|&name| imported.contains(name)) {
            body += &format!("#[allow(non_snake_case)]\npub mod {unused} {{}}\n");
        }
        text += &format!("\n{allow}\npub mod {module} {{\n{body}}}\n");
    }
    text
}

struct Wanted {
    /// The name of a method has a dot before it.
    words: HashSet<String>,
    /// The words in the paths of imports.
    imported: HashSet<String>,
}

impl Wanted {
    /// The words of the libraries count only if a library uses a stand-in. Those of a macro count
    /// wherever it is called.
    fn by(kept: &Kept) -> Wanted {
        let tree = &kept.names.tree;
        let mut uses = kept.outside.iter();
        let counts_libraries =
            uses.any(|(used, user)| matches!(used, Outside::StandIn(_)) && *user != PROGRAM);
        let counts = |module: ModuleId| counts_libraries || tree.modules[module].owner == PROGRAM;
        let imports = kept.imports.iter().map(|&id| &tree.imports[id]);
        let imports = imports.filter(|import| counts(import.site.module));
        let imported: HashSet<String> = imports.flat_map(|it| it.leaf.path.clone()).collect();
        let mut words = imported.clone();
        for &id in &kept.items {
            let item = &tree.items[id];
            let mut calls = kept.calls.get(&id).into_iter().flatten();
            let is_code = !matches!(item.kind, ItemKind::Module(_) | ItemKind::Import);
            if is_code && (counts(item.module) || calls.any(|site| counts(site.module))) {
                tokens::visit_all(&tree.code_of(id), &mut |list, index| {
                    if list[index].is_word {
                        let dot = match (before(list, index, 2), before(list, index, 1)) {
                            (".", ".") => "",
                            (_, ".") | ("Itertools", "::") => ".",
                            _ => "",
                        };
                        words.insert(format!("{dot}{}", list[index].name()));
                    }
                });
            }
        }
        Wanted { words, imported }
    }
}

//! Writes a paste: the program, its imports, a module for each library, and the stand-ins.

mod code;
mod edits;
mod fastout;
mod library;
mod lints;
mod macro_calls;
mod page;
mod program;
mod spelling;
mod stand_ins;

use crate::error::Error;
use crate::input::{Graph, JudgeSetup};
use crate::modules::CrateText;
use crate::output::{Needs, Paste};
use crate::reach::names::Meaning;
use crate::reach::tree::PROGRAM;
use crate::reach::{self, Kept};
use crate::stand_in::StandardCrate;
use itertools::Itertools;
use lints::Lints;
use page::Page;

pub fn paste(
    program: &CrateText,
    kept: &Kept,
    needs: Needs,
    graph: &Graph,
    judge: &JudgeSetup,
) -> Result<Paste, Error> {
    let tree = &kept.names.tree;
    let has_libraries = !needs.libraries.is_empty();
    let lints = match has_libraries || !needs.stand_ins.is_empty() {
        true => Lints::of(&tree.crates[PROGRAM].tokens, has_libraries),
        false => Lints::default(),
    };
    let allow = lints.allow_for_our_code();
    let (text, mut imports) = program::with_imports(&program.text, kept, &lints, judge);
    // Only the root of a crate may take the macros of another crate.
    for (outside, _) in reach::crates_with_macros_in_use(kept) {
        let name = spelling::path_of(tree, &Meaning::Outside(outside));
        imports.push(format!("#[macro_use] {allow} extern crate {name} as _;"));
    }
    let mut page = Page::after(text, program.lines.clone());
    if !imports.is_empty() {
        page.start_a_line();
        page.push(&format!("\n{}\n", imports.iter().unique().join(" ")));
    }
    for id in (0..tree.crates.len()).filter(|&id| kept.has_crate(id)) {
        if let Some(package) = tree.crates[id].package {
            library::write(kept, id, &graph.packages[package], &lints, judge, &mut page)?;
        }
    }
    if needs.stand_ins.contains(&StandardCrate::Proconio) {
        page.text = fastout::replace_in(page.text, tree, &allow);
    }
    if !needs.stand_ins.is_empty() {
        page.start_the_stand_ins(program.lines.first_file());
        page.push(&stand_ins::modules(kept, &needs.stand_ins, &allow));
    }
    Ok(Paste {
        text: page.text,
        lines: page.lines,
        needs,
    })
}

//! Adds to a program what it uses of its path dependencies.
//!
//! `packages` asks cargo for the crates, and each crate becomes one text as the program does.
//! `tree` splits those texts into items, `names` resolves paths, and `reach` follows them from the
//! program. `writer` then writes the items that were reached.

mod calls;
mod code;
mod contents;
mod impls;
mod items;
mod main_file;
mod mentions;
mod names;
mod packages;
mod page;
mod reach;
mod sources;
mod spelling;
mod tree;
mod writer;

use super::{lints, tokens};
use crate::compile::error::{BuildError, Obstacle};
use crate::compile::{compilers::Builder, workspace::Workspace};
use crate::model::source::{AbsentCrate, CrateName, Libraries, SourceFile};
use crate::model::{judge::Form, language::Language, problem::Problem};
use code::Code;
use itertools::Itertools;
use packages::{Package, Source};
use page::Page;
use reach::Reach;
use sources::Library;
use std::path::PathBuf;
use tree::{Outside, PROGRAM, Tree};
use writer::Writer;

/// A program that uses no library is returned as it is.
pub fn add_to(builder: &Builder, own: SourceFile) -> Result<SourceFile, BuildError> {
    if own.language != Language::Rust {
        return Ok(own);
    }
    let packages = packages::of(builder.workspace, builder.problem)?;
    if packages.is_empty() {
        return Ok(own);
    }
    let whole = with_libraries(builder, own, &packages);
    // The text of each library stays in memory until this call, and `--watch` reads it many times.
    proc_macro2::extra::invalidate_current_thread_spans();
    whole
}

/// The manifests and the sources of a problem's libraries. Some of them may not exist.
pub fn files_of(workspace: &Workspace, problem: &Problem) -> Vec<PathBuf> {
    // The manifests are listed even if cargo refuses one, so that its repair is seen.
    let folders = problem.package.dependencies.iter().flat_map(|it| &it.path);
    let mut files = folders.map(|it| it.join("Cargo.toml")).collect_vec();
    let packages = packages::of(workspace, problem).unwrap_or_default();
    files.extend(packages::manifests(workspace, &packages));
    files.retain(|file| file.ends_with("Cargo.toml"));
    for package in packages.iter().skip(1).filter(|it| sources::is_pasted(it)) {
        files.extend(sources::files_of(workspace, package));
    }
    files
}

fn with_libraries(
    builder: &Builder,
    mut own: SourceFile,
    packages: &[Package],
) -> Result<SourceFile, BuildError> {
    // Rustc explains such an error in the program better than we can.
    let Ok(program) = tokens::of(&own.text) else {
        return Ok(own);
    };
    let (crates, libraries) = sources::read(builder, packages, program)?;
    let reach = Reach::from_the_program(Tree::of(crates));
    let tree = &reach.names.tree;
    let is_reached = |it: &&Library| reach.modules.contains_key(&tree.roots[it.id].module);
    let reached = libraries.iter().filter(is_reached).collect_vec();
    let with_scripts = reached.iter().filter(|it| it.package.has_build_script);
    let obstacles = with_scripts.map(|it| (Obstacle::BuildScript, it.package.name.clone()));
    let obstacles = obstacles.collect_vec();
    if !obstacles.is_empty() {
        return Err(BuildError::CannotPaste(obstacles));
    }
    let mut facts = facts(&own, &reach, packages, &libraries);
    facts.editions = reached
        .iter()
        .map(|it| it.package.edition.clone())
        .collect();
    if !reached.is_empty() {
        let page = write(builder, &own, &reach, &reached)?;
        (own.text, own.lines) = (page.text, page.lines);
    }
    let missing = reached.iter().flat_map(|it| it.missing_modules.clone());
    own.missing_modules.extend(missing);
    own.libraries = Some(Box::new(facts)).filter(|it| !reached.is_empty() || !it.absent.is_empty());
    Ok(own)
}

fn write(
    builder: &Builder,
    own: &SourceFile,
    reach: &Reach,
    libraries: &[&Library],
) -> Result<Page, BuildError> {
    let judge = builder.problem.judge;
    let editions = match builder.pasted_form() {
        Some(Form::Source) if judge.form == Form::Source => judge.editions,
        _ => &[],
    };
    let (mut text, imports) = main_file::with_imports(&own.text, reach, editions == ["2015"]);
    if !text.ends_with('\n') {
        text.push('\n');
    }
    let mut page = Page::after(text, own.lines.clone());
    page.push(&format!("\n{imports}\n"));
    let tree = &reach.names.tree;
    // Only the root of a crate may take the macros of another crate.
    for name in sources::with_macros_in_use(reach) {
        page.push(&format!(
            "#[macro_use] #[allow(unused)] extern crate {name} as _;\n"
        ));
    }
    let allow = lints::allow_for_a_library(&lints::levels(&own.text));
    for library in libraries {
        let Package { name, licence, .. } = library.package;
        let licence = licence.as_deref().unwrap_or("none in its manifest");
        let credit = format!("// From {name}. Licence: {licence}").replace(char::is_control, " ");
        let (file, _) = library.lines.origin(1).unwrap_or_default();
        let module = &tree.crates[library.id].pasted_name;
        page.write_line(&credit, file);
        page.write_line(&format!("{allow} pub mod {module} {{"), file);
        let root = tree.roots[library.id].module;
        let code = Code {
            names: &reach.names,
            origins: &library.lines,
            owner: library.id,
            module: root,
            users: &[library.id],
            is_in_rules: false,
            calls_its_own_macros: false,
            is_a_condition: false,
            editions,
        };
        let mut writer = Writer {
            reach,
            code,
            page: &mut page,
        };
        writer.write_module(root)?;
        page.write_line("}", file);
    }
    page.finish(&own.name);
    Ok(page)
}

/// What the compiling of the paste needs to know of the crates.
fn facts(
    program: &SourceFile,
    reach: &Reach,
    packages: &[Package],
    libraries: &[Library],
) -> Libraries {
    let mut facts = Libraries {
        program: program.clone(),
        direct: Vec::new(),
        editions: Vec::new(),
        published: Vec::new(),
        absent: Vec::new(),
    };
    let package_of = |id| libraries.iter().find(|it| it.id == id).map(|it| it.package);
    let dependency = |(outside, user): &(Outside, usize)| {
        let dependencies = package_of(*user)
            .unwrap_or(&packages[0])
            .dependencies
            .iter();
        let mut all = dependencies.map(|(_, index)| &packages[*index]);
        all.find(|it| it.crate_name == outside.name)
    };
    let tree = &reach.names.tree;
    let mut called = reach.callers.iter().filter(|(_, by)| by.contains(&PROGRAM));
    let has_foreign_code = called.any(|(&it, _)| tree.owner_of(it) != PROGRAM);
    let of_libraries = reach
        .outside
        .iter()
        .filter(|it| it.1 != PROGRAM || has_foreign_code);
    let at_hand = of_libraries.filter(|it| it.0.is_at_hand).cloned();
    let for_macros = sources::macro_crates(reach).into_iter();
    for package in at_hand.chain(for_macros).filter_map(|it| dependency(&it)) {
        facts.published.push(CrateName {
            name: package.crate_name.clone(),
            id: package.id.clone(),
        });
    }
    let mut absent = reach.outside.clone();
    absent.retain(|(outside, _)| !outside.is_at_hand);
    if absent.is_empty() {
        absent = reach.left_out();
    }
    for used in &absent {
        facts
            .absent
            .extend(dependency(used).map(|package| AbsentCrate {
                name: package.name.clone(),
                is_procedural_macro: package.source == Source::ProceduralMacro,
                user: package_of(used.1).unwrap_or(&packages[0]).name.clone(),
            }));
    }
    for (name, index) in &packages[0].dependencies {
        let package = &packages[*index];
        let is_read = libraries.iter().any(|it| it.package.id == package.id);
        if is_read || facts.absent.iter().any(|it| it.name == package.name) {
            let (name, id) = (name.clone(), package.id.clone());
            facts.direct.push(CrateName { name, id });
        }
    }
    facts
}

//! Lays out a paste: the program, its imports, and a module for each library.

use super::sources::{self, Library};
use super::{code::Code, main_file, page::Page, reach::Reach, writer::Writer};
use crate::compile::compilers::graph::Package;
use crate::compile::{bundle::lints, compilers::Builder, error::BuildError};
use crate::model::{judge::Form, source::SourceFile};

pub fn write(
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

//! Builds a program from its own files, and links it to its libraries as cargo builds them. That
//! build is the reference for a paste.

use super::rust_file::{self, Bundle};
use crate::compile::compilers::{Builder, linked, lone_file::Compiled, rustc::LinkedCrate};
use crate::compile::error::BuildError;
use crate::model::language::Language;
use std::path::{self, PathBuf};

/// Every crate that the program may name.
pub fn crates(builder: &Builder, bundle: &Bundle) -> Result<Vec<LinkedCrate>, BuildError> {
    let builder = &for_cargo(builder);
    let needs = &bundle.needs;
    let mut crates = Vec::new();
    if needs.has_dependencies() {
        crates = linked::unpasted(builder)?;
    }
    // A program may use these although the manifest does not name them.
    for &standard in needs.stand_ins.iter().chain(&needs.standard_crates) {
        if crates.iter().all(|linked| linked.name != standard.name()) {
            crates.push(rust_file::real_crate(builder, standard)?);
        }
    }
    Ok(crates)
}

/// The program has the judge's flags, and the edition of its paste.
pub fn compile(
    builder: &Builder,
    bundle: &Bundle,
    crates: &[LinkedCrate],
) -> Result<Compiled, BuildError> {
    let builder = &for_cargo(builder);
    let (rustc, file) = (builder.rustc()?, main_file(bundle)?);
    let native = rust_file::native_flags(builder, &rustc);
    let short_names = format!("--remap-path-prefix={}=", file.with_file_name("").display());
    let in_edition = |edition| {
        let mut flags: Vec<&str> = builder.flags(Language::Rust);
        flags.extend(native.iter().map(String::as_str));
        flags.extend([&short_names, "--edition", edition]);
        rustc.compile_in_place(builder.workspace, &file, &flags, crates)
    };
    match in_edition(bundle.edition) {
        // Edition 2015 needs an `extern crate` for each crate, and a paste does not.
        Err(BuildError::Compiler { .. }) if bundle.edition == "2015" && !crates.is_empty() => {
            in_edition("2018")
        }
        compiled => compiled,
    }
}

pub(super) fn main_file(bundle: &Bundle) -> std::io::Result<PathBuf> {
    path::absolute(bundle.own.folder.join(&bundle.own.name))
}

/// Cargo cannot build a crate with a compiler that `--rustc` has named.
pub(super) fn for_cargo<'a>(builder: &Builder<'a>) -> Builder<'a> {
    Builder {
        rustc: None,
        ..*builder
    }
}

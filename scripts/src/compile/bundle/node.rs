//! Wraps a bundle as JavaScript, for a judge that has Node.js and no Rust.

use super::{length, rust_file::Bundle};
use crate::compile::compilers::{Builder, rustc::Rustc};
use crate::compile::{cache::inputs::Inputs, error::BuildError, workspace::Workspace};
use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use bundler::Part;
use flate2::{Compression, write::GzEncoder};
use fs_err as fs;
use std::{io::Write, path::Path, process::Command};

pub const TARGET: &str = "wasm32-wasip1";
const HOST: &str = include_str!("wasi.js");
/// The size of two stacks: Node's stack holds the calls, and Rust's stack holds local arrays.
const STACK_MB: u32 = 256;

/// The builder's compiler, and its name for the WASI target.
pub fn wasi_compiler(builder: &Builder) -> Result<(Rustc, &'static str)> {
    let workspace = builder.workspace;
    let rustc = Rustc::at(workspace, builder.rustc)?;
    // Rustc 1.63 has an older name for the target.
    let mut names = [TARGET, "wasm32-wasi"].into_iter();
    let target = names.find(|target| has_target(workspace, &rustc, target));
    let target = target.context("no WASI target: run `rustup target add wasm32-wasip1`")?;
    Ok((rustc, target))
}

pub fn has_target(workspace: &Workspace, rustc: &Rustc, target: &str) -> bool {
    let question = ["--print", "target-libdir", "--target", target];
    let folder = workspace
        .tools
        .stdout_of(Command::new(&rustc.path).args(question));
    folder.is_some_and(|folder| Path::new(folder.trim()).is_dir())
}

/// The script starts with the problem's title and the Rust source, if the judge has room for them.
pub fn script(builder: &Builder, bundle: &Bundle) -> Result<String, BuildError> {
    let host = HOST.replace("@STACK_MB@", &STACK_MB.to_string());
    let code = host.replace("@WASM@", &packed_wasm(builder, bundle)?);
    let title = &builder.problem.facts.title;
    let limit = builder.problem.judge.source_limit;
    let numbered = (1..).zip(bundle.text.split_inclusive('\n'));
    let of_libraries = numbered.filter(|&(line, _)| bundle.lines.part_of(line) == Part::Library);
    let libraries: String = of_libraries.map(|(_, text)| text).collect();
    let with_source = commented(&format!("{title}\n\n{}\n{libraries}", bundle.own.text)) + &code;
    if length::check(&with_source, None, limit).is_ok() {
        return Ok(with_source);
    }
    let script = commented(title) + &code;
    length::check(&script, None, limit).map(|()| script)
}

/// Each of these four characters ends a comment in JavaScript, so each starts a new one.
fn commented(text: &str) -> String {
    let lines = text.trim_end().split(['\n', '\r', '\u{2028}', '\u{2029}']);
    let comment = |line| format!("// {line}").trim_end().to_owned() + "\n";
    lines.map(comment).collect::<String>() + "\n"
}

/// The program as WebAssembly, gzipped, in base64.
fn packed_wasm(builder: &Builder, bundle: &Bundle) -> Result<String, BuildError> {
    let (rustc, target) = wasi_compiler(builder)?;
    let stack = format!("-Clink-arg=-zstack-size={}", STACK_MB << 20);
    // Without this flag, a recent rustc writes calls in a way that Node 16 and older refuse.
    let for_old_node = "-Clink-arg=--compress-relocations";
    let mut flags = vec!["--target", target, &stack, for_old_node];
    flags.extend(["-Ccodegen-units=1", "-Cpanic=abort", "-Cstrip=symbols"]);
    let wasm = fs::read(bundle.compile(builder, &rustc, &flags)?.path)?;
    let folder = builder.workspace.cache.entry(&wasm, |folder| {
        let mut packed = GzEncoder::new(Vec::new(), Compression::default());
        packed.write_all(&wasm)?;
        let text = BASE64_STANDARD.encode(packed.finish()?);
        fs::write(folder.join("packed"), text)?;
        anyhow::Ok(Inputs::default())
    })?;
    Ok(fs::read_to_string(folder.join("packed"))?)
}

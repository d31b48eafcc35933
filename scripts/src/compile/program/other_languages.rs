//! Builds a program that is not in Rust.

use super::Program;
use crate::compile::compilers::lone_file::{self, Compiled, PROGRAM};
use crate::compile::compilers::{Builder, tool::Tool};
use crate::compile::{error::BuildError, messages::Errors};
use crate::model::language::Language::{C, Cpp, JavaScript, Php, Python, Rust};
use crate::model::source::SourceFile;
use crate::model::toolchain::{AC_LIBRARY, Mode};
use std::{ffi::OsString, path::PathBuf, process::Command};

const SUPPORT: &str = include_str!("../../../probe/support.c");

pub fn build(builder: &Builder, source: SourceFile) -> Result<Program, BuildError> {
    let tool = Tool::find(&builder.workspace.tools, source.language)?;
    let syntax_check: &[&str] = match source.language {
        C | Cpp => return compiled(builder, &tool, source),
        Python => &["-I", "-m", "py_compile"],
        JavaScript => &["--check"],
        Php => &["-l"],
        Rust => unreachable!("a Rust program is a bundle"),
    };
    interpreted(builder, &tool, source, syntax_check)
}

fn compiled(builder: &Builder, tool: &Tool, source: SourceFile) -> Result<Program, BuildError> {
    let tools = &builder.workspace.tools;
    let toolchain = builder.toolchain(source.language);
    let mut command = tool.command();
    for flag in builder.flags(source.language) {
        match source.language {
            Cpp => command.args(tool.known_flag(tools, flag)),
            _ => command.arg(flag),
        };
    }
    let is_as_the_judge = builder.role.is_submitted() && builder.mode == Mode::AsTheJudge;
    if !is_as_the_judge {
        // The program may include a header beside it, such as testlib.h or debug.h.
        command.arg("-I").arg(own_folder(&source)?);
    }
    command.args(toolchain.stack_flag(&tool.target(tools)));
    let ac_library = builder.workspace.root.join(AC_LIBRARY);
    if toolchain.has_ac_library && ac_library.is_dir() {
        command.arg("-isystem").arg(ac_library);
    }
    command.args(["-MMD", "-MF", "program.d", "-o", PROGRAM]);
    command.arg(format!("./{}", source.name));
    if cfg!(target_os = "linux") && is_as_the_judge {
        command.arg(support(builder, tool)?).arg("-ldl");
    }
    let compiled = match run_the_tool(builder, tool, &source, command.arg("-lm")) {
        Err(BuildError::Compiler { errors })
            if lacks_header(&errors, "bits/stdc++.h") && source.language == Cpp =>
        {
            let compiler = tool.path.clone();
            return Err(BuildError::NoGccHeader { compiler });
        }
        Err(BuildError::Compiler { errors }) if lacks_header(&errors, "atcoder/") => {
            let judge_has_it = toolchain.has_ac_library;
            return Err(BuildError::NoAcLibrary { judge_has_it });
        }
        Err(BuildError::Compiler { errors }) => {
            // Without its warnings, the compiler's text starts at the first error.
            let text = match run_the_tool(builder, tool, &source, command.arg("-w")) {
                Err(BuildError::Compiler { errors }) => errors.text(),
                _ => errors.text(),
            };
            let errors = Errors::C(text);
            return Err(BuildError::Compiler { errors });
        }
        other => other?,
    };
    Ok(Program {
        source: Some((source, compiled.path.with_file_name(""))),
        other_files: compiled.other_files,
        ..Program::binary(compiled.path)
    })
}

/// The object file of `probe/support.c`.
fn support(builder: &Builder, tool: &Tool) -> Result<PathBuf, BuildError> {
    let mut command = tool.command();
    command.args(["-O2", "-fPIC", "-c", "-xc", "support.c", "-o", PROGRAM]);
    let files = [("support.c", SUPPORT.as_bytes())];
    let compiled = lone_file::compile(
        &builder.workspace.cache,
        &mut command,
        &tool.identity,
        &files,
    );
    Ok(compiled
        .map_err(|error| error.into_setup("a part of the runner"))?
        .path)
}

/// GCC and Clang each have their own words for a header that is missing.
fn lacks_header(errors: &Errors, name: &str) -> bool {
    let errors = errors.text();
    errors.contains(&format!("fatal error: {name}"))
        || errors.contains(&format!("fatal error: '{name}"))
}

fn own_folder(source: &SourceFile) -> std::io::Result<PathBuf> {
    std::path::absolute(source.folder.join("."))
}

fn interpreted(
    builder: &Builder,
    tool: &Tool,
    source: SourceFile,
    syntax_check: &[&str],
) -> Result<Program, BuildError> {
    let mut command = tool.command();
    command.args(syntax_check).arg(format!("./{}", source.name));
    let checked = run_the_tool(builder, tool, &source, &mut command)?;
    let folder = if builder.role.is_submitted() {
        checked.path.with_file_name("")
    } else {
        // A helper runs from its own folder, so that it can import the files beside it.
        own_folder(&source)?
    };

    let toolchain = builder.toolchain(source.language);
    let mut words = vec![OsString::from(&tool.path)];
    words.extend(toolchain.flags().into_iter().map(OsString::from));
    if let Some((globals, _)) = toolchain.provided {
        words.extend(["--require".into(), folder.join(globals).into()]);
    }
    words.push(folder.join(&source.name).into());
    words.extend(toolchain.arguments().map(OsString::from));
    Ok(Program {
        words,
        source: Some((source, folder)),
        ..Program::default()
    })
}

fn run_the_tool(
    builder: &Builder,
    tool: &Tool,
    source: &SourceFile,
    command: &mut Command,
) -> Result<Compiled, BuildError> {
    // A package.json above the checkout could make `.js` files modules. This one prevents that.
    let mut files = vec![(&*source.name, &*source.bytes), ("package.json", b"{}")];
    let provided = builder.toolchain(source.language).provided;
    files.extend(provided.map(|(name, text)| (name, text.as_bytes())));
    lone_file::compile(&builder.workspace.cache, command, &tool.identity, &files)
}

//! Builds a program that is not in Rust.

mod c_flags;

use super::Program;
use crate::compile::compilers::lone_file::{self, Compiled, PROGRAM};
use crate::compile::compilers::{Builder, tool::Tool};
use crate::compile::{bundle, error::BuildError, messages::Errors};
use crate::model::language::Language::{C, Cpp, JavaScript, Php, Python, Rust};
use crate::model::toolchain::{self, AC_LIBRARY, Mode, Shortfall, Stack};
use crate::model::{limits::Limits, source::SourceFile};
use std::{env, ffi::OsString, path::PathBuf, process::Command};

const SUPPORT: &str = include_str!("../../../probe/support.c");

/// With these variables, a user adds folders of headers to a compiler.
const INCLUDE_PATHS: [&str; 3] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

/// The most stack that a system lets Node.js have. On Linux, we choose it.
const NODES_LARGEST_STACK_KB: Option<u64> = if cfg!(windows) {
    Some(8 << 10)
} else if cfg!(target_os = "macos") {
    Some(63 << 10)
} else {
    None
};

pub fn build(builder: &Builder, source: SourceFile) -> Result<Program, BuildError> {
    if builder.role.is_submitted() {
        let limit = Limits::of(builder.problem, source.language).source;
        // A byte that is not UTF-8 counts as one byte and as one character.
        let text = source.text.replace(char::REPLACEMENT_CHARACTER, "?");
        bundle::check_length(&text, None, limit)?;
    }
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
    let target = tool.target(tools);
    let mut wanted = Vec::from_iter(builder.flags(source.language).into_iter().map(String::from));
    // Microsoft's C library holds the mathematical functions.
    wanted.extend((!target.contains("msvc")).then(|| "-lm".into()));
    // Otherwise the program may load the C++ library of another MinGW that is on the `PATH`.
    wanted.extend(target.contains("mingw").then(|| "-static".into()));
    let flags = c_flags::adapt(&builder.workspace.cache, tool, source.language, wanted);

    let mut command = tool.command();
    for variable in INCLUDE_PATHS {
        command.env_remove(variable);
    }
    // Each folder comes with `-I`, because the cache is not told of a header in a system's folder.
    let is_as_the_judge = builder.role.is_submitted() && builder.mode == Mode::AsTheJudge;
    if !is_as_the_judge {
        // The program may include a header beside it, such as testlib.h or debug.h.
        command.arg("-I").arg(own_folder(&source)?);
        for paths in INCLUDE_PATHS.iter().flat_map(env::var_os) {
            for folder in env::split_paths(&paths).flat_map(std::path::absolute) {
                command.arg("-I").arg(folder);
            }
        }
    }
    let ac_library = builder.workspace.root.join(AC_LIBRARY);
    if toolchain.has_ac_library && ac_library.is_dir() {
        command.arg("-I").arg(&ac_library);
    }
    let stack_kb = builder.role.stack_kb(builder.problem, source.language);
    command.args(toolchain::stack_flag(stack_kb, &target));
    command.args(["-MMD", "-MF", "program.d", "-o", PROGRAM]);
    command.arg(format!("./{}", source.name));
    if cfg!(target_os = "linux") && is_as_the_judge {
        command.arg(support(builder, tool)?).arg("-ldl");
    }
    // A library must follow the file that uses it.
    let mut compiled = match run_the_tool(builder, tool, &source, command.args(flags.usable)) {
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
            return Err(BuildError::CCompiler {
                errors: Errors::C(text),
                shortfalls: flags.shortfalls,
            });
        }
        other => other?,
    };
    if toolchain.has_ac_library {
        compiled
            .other_files
            .retain(|file| !file.starts_with(&ac_library));
    }
    Ok(Program {
        shortfalls: flags.shortfalls,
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
    if builder.role.has_a_clean_environment() {
        command.env_remove("NODE_OPTIONS");
    }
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
    let mut shortfalls = Vec::new();
    if source.language == JavaScript && toolchain.stack == Stack::AsLargeAsTheMemory {
        let judges_kb = builder.role.stack_kb(builder.problem, JavaScript);
        let given_kb = judges_kb.min(NODES_LARGEST_STACK_KB.unwrap_or(judges_kb));
        // Node.js needs some of the stack for itself, to report an overflow.
        words.push(format!("--stack-size={}", given_kb - given_kb / 32).into());
        if given_kb < judges_kb {
            shortfalls.push(Shortfall::NodeStack {
                judges_kb,
                given_kb,
            });
        }
    }
    if let Some((globals, _)) = toolchain.provided {
        words.extend(["--require".into(), folder.join(globals).into()]);
    }
    words.push(folder.join(&source.name).into());
    words.extend(toolchain.arguments().map(OsString::from));
    Ok(Program {
        words,
        shortfalls,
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

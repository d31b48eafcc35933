//! Something that can be run, and how a source file in any language becomes one.

use super::bundle::{Bundle, Purpose};
use super::compiler::{self, PROGRAM};
use super::{node, rustc::Rustc, tool::Tool, workspace::Workspace};
use crate::model::language::Language::{C, Cpp, JavaScript, Php, Python, Rust};
use crate::model::{problem::Problem, source::SourceFile, toolchain::Toolchain};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::{ffi::OsString, process::Command};

#[derive(Clone, Default)]
pub struct Program {
    pub words: Vec<OsString>,
    pub trust: Trust,
    /// The text that it was built from, and the folder that holds our copy of that text.
    pub source: Option<(SourceFile, PathBuf)>,
    /// The file that a judge gets for a Rust program.
    pub bundle: Option<Bundle>,
}

/// What a program may do to the machine.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Trust {
    /// It may write only in its scratch folder.
    #[default]
    Confined,
    /// A generator, a brute force or a checker starts in a scratch folder, and may write anywhere.
    Helper,
    /// The words after `--` run where the user stands, and one case at a time.
    UsersCommand,
}

impl Program {
    pub fn binary(path: PathBuf) -> Program {
        Program {
            words: vec![path.into()],
            ..Program::default()
        }
    }
}

/// How source files are built for one problem.
#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub purpose: Purpose,
    /// Replaces the rustc on the `PATH`.
    pub rustc: Option<&'a Path>,
    /// These follow the judge's own flags.
    pub more_flags: &'a [&'a str],
}

impl<'a> Builder<'a> {
    /// Builds as the problem's judge would.
    pub fn new(workspace: &'a Workspace, problem: &'a Problem) -> Builder<'a> {
        Builder {
            workspace,
            problem,
            purpose: Purpose::Paste(problem.judge.form),
            rustc: None,
            more_flags: &[],
        }
    }

    pub fn rustc(&self) -> Result<Rustc> {
        Rustc::at(self.workspace, self.rustc)
    }

    pub fn build(&self, source: SourceFile) -> Result<Program> {
        if source.language != Rust {
            return self.build_other(source);
        }
        let bundle = Bundle::make(self, &source)?;
        let binary = bundle.compiled.path.clone();
        Ok(Program {
            source: Some((source, binary.with_file_name(""))),
            bundle: Some(bundle),
            ..Program::binary(binary)
        })
    }

    /// A bundle as a script for Node.js.
    pub fn node_form(&self, bundle: &Bundle) -> Result<SourceFile> {
        let script = node::script(self, bundle)?;
        Ok(SourceFile::new("main.js", &script, JavaScript))
    }

    /// Fails if something that the Node.js form needs is not installed.
    pub fn find_node_tools(&self) -> Result<()> {
        Tool::find(&self.workspace.tools, JavaScript)?;
        node::wasi_compiler(self).map(drop)
    }

    fn build_other(&self, source: SourceFile) -> Result<Program> {
        let tools = &self.workspace.tools;
        let language = source.language;
        let tool = Tool::find(tools, language)?;
        let toolchain = Toolchain::of(self.problem.judge, language);
        let mut flags = [&toolchain.flags(), self.more_flags].concat();
        // A helper is never submitted, so it may call Python's `exit`.
        flags.retain(|&flag| flag != "-S" || self.purpose != Purpose::Helper);

        let (mut command, file) = (Command::new(&tool.path), format!("./{}", source.name));
        match language {
            Python => command.args(["-I", "-m", "py_compile", &file]),
            JavaScript => command.args(["--check", &file]),
            Php => command.args(["-l", &file]),
            _ => command
                .args(flags.iter().map(|flag| tool.known_flag(tools, flag)))
                .args(toolchain.stack_flag())
                .args(["-MMD", "-MF", "program.d", "-o", PROGRAM, &file, "-lm"]),
        };
        // A package.json above the checkout could make `.js` files modules. This one prevents that.
        let mut files = vec![(&source.name[..], &source.text[..]), ("package.json", "{}")];
        files.extend(toolchain.provided);
        let binary =
            compiler::compile(&self.workspace.cache, &mut command, &tool.identity, &files)?.path;

        let folder = binary.with_file_name("");
        let mut program = Program::binary(binary);
        if !matches!(language, C | Cpp) {
            let mut words = vec![tool.path.into()];
            words.extend(flags.iter().map(OsString::from));
            if let Some((globals, _)) = toolchain.provided {
                words.extend(["--require".into(), folder.join(globals).into()]);
            }
            words.push(folder.join(&source.name).into());
            words.extend(toolchain.arguments().map(OsString::from));
            program.words = words;
        }
        program.source = Some((source, folder));
        Ok(program)
    }
}

//! Makes one text of a crate, be it the program or a library. Each `mod name;` becomes
//! `mod name { … }`. A module's file is found by the rules of rustc.

use super::declarations::{self, Content, Declaration, Include, Module, Parent, Settings};
use super::tokens;
use crate::compile::error::BuildError;
use crate::model::source::{MissingModule, SourceFile};
use crate::model::{language::Language, line_map::LineMap, text};
use fs_err as fs;
use proc_macro2::Literal;
use std::path::{Path, PathBuf};

/// A file can be a module many times over, so a few files can make a text without end.
const MOST_FILES: usize = 5000;

/// A module holds more than one program uses, so that is no cause for a warning.
const OPENING: &str = " { #![allow(dead_code, unused_macros)]\n";

/// Reads a program in any language. A Rust program gets its modules.
pub fn read(path: &Path) -> Result<SourceFile, BuildError> {
    let source = SourceFile::read(path)?;
    if source.language != Language::Rust {
        return Ok(source);
    }
    if str::from_utf8(&source.bytes).is_err() {
        return Err(BuildError::NotUtf8 { file: source.name });
    }
    let mut inliner = Inliner::new(&source.folder, Settings::default());
    inliner.add_file(path, &source.text, &source.folder)?;
    Ok(SourceFile {
        text: inliner.text,
        lines: inliner.lines,
        missing_modules: inliner.missing,
        ..source
    })
}

/// This file, and each file that may hold one of its modules. Some of them may not exist.
pub fn files_of(path: &Path) -> Vec<PathBuf> {
    let mut inliner = Inliner::new(&path.with_file_name(""), Settings::default());
    if let Ok(Language::Rust) = Language::of(path) {
        // After an error, the list ends with the file that must be mended.
        inliner.add_root(path).ok();
    }
    [vec![path.to_owned()], inliner.candidates].concat()
}

pub(super) struct Inliner<'a> {
    /// Files are named as seen from here.
    home: PathBuf,
    settings: Settings<'a>,
    /// Whether to make tokens even of a file that surely brings in no other file.
    pub checks_each_file: bool,
    pub text: String,
    /// The number of the line at which `text` ends.
    line: usize,
    pub lines: LineMap,
    /// The files that are being inlined, from the root inwards.
    open: Vec<PathBuf>,
    /// Each file that was looked for, apart from the root.
    pub candidates: Vec<PathBuf>,
    files_read: usize,
    pub missing: Vec<MissingModule>,
}

impl<'a> Inliner<'a> {
    pub fn new(home: &Path, settings: Settings<'a>) -> Inliner<'a> {
        Inliner {
            home: home.into(),
            settings,
            checks_each_file: settings.package.is_none(),
            text: String::new(),
            line: 1,
            lines: LineMap::default(),
            open: Vec::new(),
            candidates: Vec::new(),
            files_read: 0,
            missing: Vec::new(),
        }
    }

    /// Adds a file whose modules are beside it.
    pub fn add_root(&mut self, path: &Path) -> Result<(), BuildError> {
        self.add_file(path, &read_rust(path)?, &path.with_file_name(""))
    }

    /// `children` is the folder that holds the modules of this file.
    fn add_file(&mut self, path: &Path, text: &str, children: &Path) -> Result<(), BuildError> {
        let name = self.name_of(path);
        let identity = fs::canonicalize(path)?;
        if self.open.contains(&identity) {
            return Err(BuildError::ModuleCycle { file: name });
        }
        self.files_read += 1;
        if self.files_read > MOST_FILES {
            return Err(BuildError::TooManyModules(MOST_FILES));
        }
        let declarations = self.declarations_in(text, &name)?;
        self.open.push(identity);
        self.lines.add(self.line, &name, 1);
        let mut copied = 0;
        for declaration in declarations {
            match declaration {
                Declaration::Module(module) => {
                    let Some((file, its_children)) = self.locate(&module, path, children)? else {
                        continue;
                    };
                    // The path means nothing on the judge.
                    if let Some(place) = module.path.and_then(|it| it.place) {
                        self.push(&text[copied..place.start]);
                        copied = place.end;
                        self.push(&String::from_iter(text[place].matches('\n')));
                    }
                    self.push(&text[copied..module.semicolon]);
                    copied = module.semicolon + 1;
                    self.push(self.settings.package.map_or(OPENING, |_| " {\n"));
                    self.add_file(&file, &read_rust(&file)?, &its_children)?;
                    self.go_back_to(&name, module.line);
                    self.push("}");
                }
                Declaration::Include(include) => {
                    let file = path.with_file_name("").join(&include.path);
                    self.candidates.push(file.clone());
                    if file.is_file() {
                        self.push(&text[copied..include.place.start]);
                        copied = include.place.end;
                        self.add_included(&include, &file, &name)?;
                    }
                }
            }
        }
        self.push(&text[copied..]);
        self.open.pop();
        Ok(())
    }

    fn declarations_in(&self, text: &str, name: &str) -> Result<Vec<Declaration>, BuildError> {
        if !self.checks_each_file && !declarations::may_be_in(text) {
            return Ok(Vec::new());
        }
        match tokens::of(text) {
            Ok(tokens) => Ok(declarations::find(&tokens, self.settings)),
            // Rustc explains such an error in the main file better than we can.
            Err(_) if self.open.is_empty() && self.settings.package.is_none() => Ok(Vec::new()),
            Err(error) => {
                let place = format!("{name}:{}", error.span().start().line);
                Err(BuildError::BrokenModule { place })
            }
        }
    }

    fn add_included(&mut self, call: &Include, file: &Path, from: &str) -> Result<(), BuildError> {
        let is_expression = call.content == Content::Expression;
        match call.content {
            Content::Text => self.push(&Literal::string(&fs::read_to_string(file)?).to_string()),
            Content::Bytes => self.push(&Literal::byte_string(&fs::read(file)?).to_string()),
            Content::Items | Content::Expression => {
                self.push(if is_expression { "(\n" } else { "\n" });
                self.add_root(file)?;
            }
        }
        self.go_back_to(from, call.last_line);
        self.push(if is_expression { ")" } else { "" });
        Ok(())
    }

    /// Starts a new line, which continues this line of a file.
    fn go_back_to(&mut self, file: &str, line: usize) {
        if !self.text.ends_with('\n') {
            self.push("\n");
        }
        self.lines.add(self.line, file, line);
    }

    /// The file of a module that is declared in `file`, and the folder of that module's modules.
    fn locate(
        &mut self,
        declaration: &Module,
        file: &Path,
        children: &Path,
    ) -> Result<Option<(PathBuf, PathBuf)>, BuildError> {
        // At the top of a file, a `#[path]` starts from that file's own folder.
        let mut start_of_paths = file.with_file_name("");
        let mut folder = children.to_owned();
        for parent in &declaration.parents {
            folder = match parent {
                Parent::Named(name) => folder.join(name),
                Parent::At(path) => start_of_paths.join(path),
            };
            start_of_paths = folder.clone();
        }
        let name = &declaration.name;
        let (paths, its_children) = match &declaration.path {
            Some(attribute) => {
                let path = start_of_paths.join(&attribute.path);
                (vec![path.clone()], path.with_file_name(""))
            }
            None => {
                let paths = vec![
                    folder.join(format!("{name}.rs")),
                    folder.join(name).join("mod.rs"),
                ];
                (paths, folder.join(name))
            }
        };
        self.candidates.extend(paths.clone());
        let existing: Vec<&PathBuf> = paths.iter().filter(|path| path.is_file()).collect();
        match existing[..] {
            [path] => Ok(Some((path.clone(), its_children))),
            [] => {
                self.missing.push(MissingModule {
                    name: name.clone(),
                    place: format!("{}:{}", self.name_of(file), declaration.line),
                    paths,
                });
                Ok(None)
            }
            _ => Err(BuildError::ModuleInTwoFiles(paths)),
        }
    }

    fn name_of(&self, file: &Path) -> String {
        let name = match self.settings.package {
            Some(_) => pathdiff::diff_paths(file, &self.home),
            None => file.strip_prefix(&self.home).ok().map(PathBuf::from),
        };
        name.as_deref().unwrap_or(file).display().to_string()
    }

    fn push(&mut self, text: &str) {
        self.text += text;
        self.line += text.matches('\n').count();
    }
}

/// Most files are plain UTF-8. Those are not decoded, which counts for a large library.
fn read_rust(path: &Path) -> anyhow::Result<String> {
    match std::fs::read_to_string(path) {
        Ok(text) if !text.starts_with('\u{feff}') && !text.contains('\r') => Ok(text),
        _ => text::read(path),
    }
}

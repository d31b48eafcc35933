//! Turns each `mod name;` into `mod name { … }`. A module's file is found by the rules of rustc.

use super::declarations::{self, Content, Declaration, Include, ModuleFile, Parent};
use super::files;
use crate::error::{DEEPEST_NESTING, Error, LARGEST_CRATE_MB, MOST_FILES};
use crate::input::Library;
use crate::line_map::{LineMap, LineOrigin, Part};
use crate::syntax::tokens::{self, Fault};
use proc_macro2::Literal;
use std::path::{Path, PathBuf};

/// A module holds more than one program uses, so that is no cause for a warning.
const OPENING: &str = " { #![allow(dead_code, unused_macros)]\n";

#[derive(Clone, Debug)]
pub struct MissingModule {
    pub name: String,
    /// The file and the line of its `mod`.
    pub place: String,
    /// Where its file was looked for.
    pub paths: Vec<PathBuf>,
}

pub struct Inliner<'a> {
    /// Files are named as seen from here.
    home: PathBuf,
    /// There is none for the program.
    library: Option<&'a Library>,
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
    bytes_read: usize,
    pub missing: Vec<MissingModule>,
}

impl<'a> Inliner<'a> {
    pub fn new(home: &Path, library: Option<&'a Library>) -> Inliner<'a> {
        Inliner {
            home: home.into(),
            library,
            checks_each_file: library.is_none(),
            text: String::new(),
            line: 1,
            lines: LineMap::default(),
            open: Vec::new(),
            candidates: Vec::new(),
            files_read: 0,
            bytes_read: 0,
            missing: Vec::new(),
        }
    }

    /// Adds a file whose modules are beside it.
    pub fn add_root(&mut self, path: &Path) -> Result<(), Error> {
        self.add_file(path, &path.with_file_name(""))
    }

    /// `children` is the folder that holds the modules of this file.
    fn add_file(&mut self, path: &Path, children: &Path) -> Result<(), Error> {
        let name = self.name_of(path);
        let text = &files::code(path, &name)?;
        self.count(&name, text.len())?;
        let identity = path.canonicalize().unwrap_or(path.into());
        if self.open.contains(&identity) {
            return Err(Error::ModuleCycle { file: name });
        }
        let declarations = self.declarations_in(text, &name)?;
        self.open.push(identity);
        self.continue_at(&name, 1);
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
                    self.push(self.library.map_or(OPENING, |_| " {\n"));
                    self.add_file(&file, &its_children)?;
                    self.continue_at(&name, module.line);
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

    /// Holds the crate to our limits, as one more file is added.
    fn count(&mut self, name: &str, length: usize) -> Result<(), Error> {
        self.files_read += 1;
        self.bytes_read += length;
        if self.files_read > MOST_FILES {
            return Err(Error::TooManyFiles);
        }
        if self.bytes_read > LARGEST_CRATE_MB << 20 {
            return Err(Error::CrateTooLarge { file: name.into() });
        }
        if self.open.len() > DEEPEST_NESTING {
            let place = format!("{name}:1");
            return Err(Error::TooDeep { place });
        }
        Ok(())
    }

    fn declarations_in(&self, text: &str, name: &str) -> Result<Vec<Declaration>, Error> {
        if !self.checks_each_file && !declarations::may_be_in(text) {
            return Ok(Vec::new());
        }
        let is_the_main_file = self.open.is_empty() && self.library.is_none();
        match tokens::of(text) {
            Ok(tokens) => Ok(declarations::find(&tokens, self.library)),
            // Rustc explains such an error better than we can.
            Err(Fault::BadToken(_)) if is_the_main_file => Ok(Vec::new()),
            Err(fault) => Err(fault.at(format!("{name}:{}", fault.line()))),
        }
    }

    fn add_included(&mut self, call: &Include, file: &Path, from: &str) -> Result<(), Error> {
        let name = self.name_of(file);
        let is_expression = call.content == Content::Expression;
        let literal = match call.content {
            Content::Text => Some(Literal::string(&files::exact_text(file, &name)?)),
            Content::Bytes => Some(Literal::byte_string(&files::bytes(file, &name)?)),
            Content::Items | Content::Expression => None,
        };
        if let Some(literal) = literal.map(|literal| literal.to_string()) {
            self.count(&name, literal.len())?;
            self.push(&literal);
        } else {
            self.push(if is_expression { "(\n" } else { "\n" });
            self.add_root(file)?;
        }
        self.continue_at(from, call.last_line);
        self.push(if is_expression { ")" } else { "" });
        Ok(())
    }

    /// Starts a new line, which continues this line of a file.
    fn continue_at(&mut self, file: &str, line: usize) {
        if !self.text.is_empty() && !self.text.ends_with('\n') {
            self.push("\n");
        }
        let part = self.library.map_or(Part::Program, |_| Part::Library);
        self.lines.add(self.line, LineOrigin { file, line, part });
    }

    /// The file of a module that is declared in `file`, and the folder of that module's modules.
    fn locate(
        &mut self,
        declaration: &ModuleFile,
        file: &Path,
        children: &Path,
    ) -> Result<Option<(PathBuf, PathBuf)>, Error> {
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
            _ => Err(Error::ModuleInTwoFiles(paths)),
        }
    }

    fn name_of(&self, file: &Path) -> String {
        let name = match self.library {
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

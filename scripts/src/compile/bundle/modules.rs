//! Makes one text of a Rust program and its modules. Each `mod name;` becomes `mod name { … }`.
//! A module's file is found by the rules of rustc.

use super::declarations::{self, Declaration, Parent};
use crate::compile::error::BuildError;
use crate::model::source::{MissingModule, SourceFile};
use crate::model::{judge::SourceLimit, language::Language, line_map::LineMap, text};
use fs_err as fs;
use std::path::{Path, PathBuf};

/// For a program that no judge reads as Rust.
pub const ANY_LENGTH: SourceLimit = SourceLimit::Bytes(2 << 20);

/// A library holds more than one program uses, so that is no cause for a warning.
const OPENING: &str = " { #![allow(dead_code, unused_macros)]\n";

/// Reads a program in any language. A Rust program may not be longer than `limit`.
pub fn read(path: &Path, limit: SourceLimit) -> Result<SourceFile, BuildError> {
    let source = SourceFile::read(path)?;
    if source.language != Language::Rust {
        return Ok(source);
    }
    if str::from_utf8(&source.bytes).is_err() {
        return Err(BuildError::NotUtf8 { file: source.name });
    }
    let mut inliner = Inliner::new(&source.folder, limit);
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
    let folder = path.with_file_name("");
    let mut inliner = Inliner::new(&folder, ANY_LENGTH);
    if let (Ok(Language::Rust), Ok(text)) = (Language::of(path), text::read(path)) {
        // After an error, the list ends with the file that must be mended.
        inliner.add_file(path, &text, &folder).ok();
    }
    [vec![path.to_owned()], inliner.candidates].concat()
}

struct Inliner {
    main_folder: PathBuf,
    limit: SourceLimit,
    text: String,
    /// The length of all the files that have been read, in the unit of the limit.
    length: usize,
    /// The number of the line at which `text` ends.
    line: usize,
    lines: LineMap,
    /// The files that are being inlined, from the main file inwards.
    open: Vec<PathBuf>,
    candidates: Vec<PathBuf>,
    missing: Vec<MissingModule>,
}

impl Inliner {
    fn new(main_folder: &Path, limit: SourceLimit) -> Inliner {
        Inliner {
            main_folder: main_folder.into(),
            limit,
            text: String::new(),
            length: 0,
            line: 1,
            lines: LineMap::default(),
            open: Vec::new(),
            candidates: Vec::new(),
            missing: Vec::new(),
        }
    }

    /// `children` is the folder that holds the modules of this file.
    fn add_file(&mut self, path: &Path, text: &str, children: &Path) -> Result<(), BuildError> {
        let name = self.name_of(path);
        let identity = fs::canonicalize(path)?;
        if self.open.contains(&identity) {
            return Err(BuildError::ModuleCycle { file: name });
        }
        self.count(text)?;
        let tokens = match text.parse() {
            Ok(tokens) => tokens,
            // Rustc explains such an error in the main file better than we can.
            Err(_) if self.open.is_empty() => Default::default(),
            Err::<_, proc_macro2::LexError>(error) => {
                let place = format!("{name}:{}", error.span().start().line);
                return Err(BuildError::BrokenModule { place });
            }
        };
        self.open.push(identity);
        self.lines.add(self.line, &name, 1);
        let mut copied = 0;
        for declaration in declarations::find(tokens) {
            let Some((file, its_children)) = self.locate(&declaration, path, children)? else {
                continue;
            };
            // The path means nothing on the judge.
            if let Some(attribute) = &declaration.path {
                self.push(&text[copied..attribute.place.start]);
                self.push(&String::from_iter(
                    text[attribute.place.clone()].matches('\n'),
                ));
                copied = attribute.place.end;
            }
            self.push(&text[copied..declaration.semicolon]);
            copied = declaration.semicolon + 1;
            self.count(OPENING)?;
            self.push(OPENING);
            self.add_file(&file, &text::read(&file)?, &its_children)?;
            if !self.text.ends_with('\n') {
                self.push("\n");
            }
            self.lines.add(self.line, &name, declaration.line);
            self.push("}");
        }
        self.push(&text[copied..]);
        self.open.pop();
        Ok(())
    }

    /// The file of a module that is declared in `file`, and the folder of that module's modules.
    fn locate(
        &mut self,
        declaration: &Declaration,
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

    /// A file is named from the folder of the main file.
    fn name_of(&self, file: &Path) -> String {
        let name = file.strip_prefix(&self.main_folder).unwrap_or(file);
        name.display().to_string()
    }

    fn count(&mut self, text: &str) -> Result<(), BuildError> {
        self.length += self.limit.length_of(text);
        check_length(self.length, self.limit)
    }

    fn push(&mut self, text: &str) {
        self.text += text;
        self.line += text.matches('\n').count();
    }
}

pub fn check_length(length: usize, limit: SourceLimit) -> Result<(), BuildError> {
    if length > limit.most() {
        return Err(BuildError::TooLong { length, limit });
    }
    Ok(())
}

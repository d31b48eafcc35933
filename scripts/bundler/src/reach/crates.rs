//! Reads the program, and the libraries that it may use.

use super::tree::{CrateId, Extern, Outside, PROGRAM, ParsedCrate};
use crate::error::Error;
use crate::input::{Graph, JudgeSetup, Library, PackageId, Supply};
use crate::modules::{self, CrateText};
use crate::stand_in::StandardCrate;
use crate::syntax::tokens::{self, Fault};
use std::collections::HashMap;

/// The program and each library whose name it has, with the libraries of those libraries.
pub fn read(
    program: &CrateText,
    graph: &Graph,
    judge: &JudgeSetup,
) -> Result<Vec<ParsedCrate>, Error> {
    let mut reader = Reader {
        graph,
        judge,
        crates: vec![program_crate(program, graph)?],
    };
    let mut next = PROGRAM;
    while next < reader.crates.len() {
        reader.crates[next].externs = reader.externs_of(next)?;
        next += 1;
    }
    Ok(reader.crates)
}

/// It has no tokens if it surely uses no other crate, or if rustc will refuse its tokens.
fn program_crate(program: &CrateText, graph: &Graph) -> Result<ParsedCrate, Error> {
    let dependencies = graph.dependencies.iter().map(|it| it.name.as_str());
    let mut names = dependencies.chain(StandardCrate::ALL.map(StandardCrate::name));
    if !names.any(|name| program.text.contains(name)) {
        return Ok(ParsedCrate::default());
    }
    match tokens::of(&program.text) {
        Ok(tokens) => Ok(ParsedCrate {
            tokens,
            ..ParsedCrate::default()
        }),
        Err(Fault::BadToken(_)) => Ok(ParsedCrate::default()),
        Err(fault @ Fault::TooDeep(line)) => Err(fault.at(program.lines.place(line))),
    }
}

struct Reader<'a> {
    graph: &'a Graph,
    judge: &'a JudgeSetup,
    crates: Vec<ParsedCrate>,
}

impl Reader<'_> {
    /// Reads each library of this crate that has not been read.
    fn externs_of(&mut self, user: CrateId) -> Result<HashMap<String, Extern>, Error> {
        let graph = self.graph;
        let package = self.crates[user].package;
        let dependencies = match package.and_then(|id| graph.packages[id].library()) {
            Some(library) => Vec::from_iter(&library.dependencies),
            None => {
                let words = tokens::words(&self.crates[user].tokens);
                let named = graph.dependencies.iter();
                named.filter(|it| words.contains(&it.name)).collect()
            }
        };
        let mut externs = self.always_known_to(user);
        for dependency in dependencies {
            let package = dependency.package;
            let name = graph.packages[package].crate_name.clone();
            let used = match &graph.packages[package].supply {
                Supply::Pasted(library) => Extern::Library(self.library(package, library)?),
                Supply::OnTheJudge => Extern::Outside(Outside::OnTheJudge { package, name }),
                Supply::Absent => Extern::Outside(Outside::Absent { package, name }),
                Supply::Standard(standard) => self.standard(*standard),
            };
            externs.insert(dependency.name.clone(), used);
        }
        Ok(externs)
    }

    fn always_known_to(&self, user: CrateId) -> HashMap<String, Extern> {
        // `std` has all that `core` and `alloc` have, and a paste needs no `extern crate` for it.
        let (core, alloc) = match user {
            PROGRAM => ("core", "alloc"),
            _ if self.judge.reads_edition_2015() => ("std", "std"),
            _ => ("core", "std"),
        };
        let mut externs = HashMap::new();
        for (name, pasted) in [("std", "std"), ("core", core), ("alloc", alloc)] {
            externs.insert(name.into(), Extern::Outside(Outside::BuiltIn(pasted)));
        }
        if user == PROGRAM {
            externs.extend(StandardCrate::ALL.map(|it| (it.name().into(), self.standard(it))));
        }
        externs
    }

    fn standard(&self, standard: StandardCrate) -> Extern {
        if self.judge.standard_crates.contains(&standard) {
            Extern::Outside(Outside::Standard(standard))
        } else {
            Extern::Outside(Outside::StandIn(standard))
        }
    }

    fn library(&mut self, package: PackageId, library: &Library) -> Result<CrateId, Error> {
        let crates = &mut self.crates;
        if let Some(known) = crates.iter().position(|it| it.package == Some(package)) {
            return Ok(known);
        }
        let mut pasted_name = format!("__{}", self.graph.packages[package].crate_name);
        while crates.iter().any(|it| it.pasted_name == pasted_name) {
            pasted_name.push('2');
        }
        let (source, tokens) = modules::read_library(library, &self.graph.home)?;
        crates.push(ParsedCrate {
            package: Some(package),
            pasted_name,
            edition: library.edition,
            features: library.features.clone(),
            externs: HashMap::new(),
            source,
            tokens,
        });
        Ok(crates.len() - 1)
    }
}

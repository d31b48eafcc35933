//! What `cargo metadata` says of every package that the workspace uses.

use serde::Deserialize;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

#[derive(Deserialize)]
pub struct Resolved {
    packages: Vec<Manifest>,
    resolve: Nodes,
}

#[derive(Deserialize)]
pub struct Manifest {
    pub id: String,
    pub name: String,
    pub version: String,
    /// A package in a folder has no source.
    pub source: Option<String>,
    pub license: Option<String>,
    pub license_file: Option<String>,
    pub manifest_path: PathBuf,
    /// What each feature turns on.
    pub features: HashMap<String, Vec<String>>,
    targets: Vec<CrateRoot>,
    dependencies: Vec<Declaration>,
}

#[derive(Deserialize)]
pub struct CrateRoot {
    pub name: String,
    pub src_path: PathBuf,
    pub edition: String,
    kind: Vec<String>,
}

/// A dependency as a manifest declares it.
#[derive(Deserialize)]
pub struct Declaration {
    pub optional: bool,
    pub uses_default_features: bool,
    pub features: Vec<String>,
    name: String,
    rename: Option<String>,
    #[serde(flatten)]
    table: DependencyTable,
}

/// The table that holds a declaration, such as `[target.'cfg(unix)'.dev-dependencies]`.
#[derive(PartialEq, Deserialize)]
struct DependencyTable {
    /// `dev` or `build`. An ordinary dependency has no kind.
    kind: Option<String>,
    target: Option<String>,
}

#[derive(Deserialize)]
struct Nodes {
    nodes: Vec<Node>,
}

#[derive(Deserialize)]
struct Node {
    id: String,
    deps: Vec<Edge>,
}

#[derive(Deserialize)]
struct Edge {
    name: String,
    pkg: String,
    dep_kinds: Vec<DependencyTable>,
}

/// A declaration, with the package that cargo has chosen for it.
pub struct Link<'a> {
    /// The name of the dependency in Rust code.
    pub name: &'a str,
    pub declaration: &'a Declaration,
    pub package: &'a Manifest,
}

impl Resolved {
    pub fn package(&self, id: &str) -> Option<&Manifest> {
        self.packages.iter().find(|package| package.id == id)
    }

    /// The ordinary dependencies of a package. An optional one is listed if any crate of the
    /// workspace turns it on.
    pub fn links_of<'a>(&'a self, user: &'a Manifest) -> Vec<Link<'a>> {
        let nodes = self.resolve.nodes.iter().filter(|node| node.id == user.id);
        let mut links = Vec::new();
        for edge in nodes.flat_map(|node| &node.deps) {
            let Some(package) = self.package(&edge.pkg) else {
                continue;
            };
            for declaration in &user.dependencies {
                if declaration.table.kind.is_none() && declaration.leads_to(edge, package) {
                    links.push(Link {
                        name: &edge.name,
                        declaration,
                        package,
                    });
                }
            }
        }
        links
    }
}

impl Declaration {
    /// The name of the dependency in the manifest.
    pub fn key(&self) -> &str {
        self.rename.as_ref().unwrap_or(&self.name)
    }

    fn leads_to(&self, edge: &Edge, package: &Manifest) -> bool {
        let library = package.library().map(|library| &library.name);
        let name_in_code = self.rename.as_ref().or(library);
        self.name == package.name
            && name_in_code.is_some_and(|name| name.replace('-', "_") == edge.name)
            && edge.dep_kinds.contains(&self.table)
    }
}

impl Manifest {
    pub fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(Path::new(""))
    }

    pub fn library(&self) -> Option<&CrateRoot> {
        let kinds = ["lib", "rlib", "dylib", "cdylib", "staticlib", "proc-macro"];
        kinds.into_iter().find_map(|kind| self.crate_root(kind))
    }

    /// The first crate of a kind, such as `bin` or `custom-build`.
    pub fn crate_root(&self, kind: &str) -> Option<&CrateRoot> {
        let has_the_kind = |root: &&CrateRoot| root.kind.iter().any(|own| own == kind);
        self.targets.iter().find(has_the_kind)
    }

    pub fn has_optional(&self, key: &str) -> bool {
        let mut declarations = self.dependencies.iter();
        declarations.any(|declaration| declaration.optional && declaration.key() == key)
    }

    pub fn is_procedural_macro(&self) -> bool {
        self.crate_root("proc-macro").is_some()
    }
}

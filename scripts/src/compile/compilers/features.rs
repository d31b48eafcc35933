//! Finds the features that one program turns on in its libraries, with its own features off.
//!
//! `cargo metadata` gives only the features that the whole workspace turns on. `cargo tree` gives
//! those of one program, but it would have to be run once for each problem.

use crate::compile::workspace::resolved::{Link, Manifest, Resolved};
use std::collections::{BTreeSet, HashMap};

pub struct Features<'a> {
    resolved: &'a Resolved,
    /// For each package's id, what is turned on: `name`, `dep:name`, `name/feature` or
    /// `name?/feature`, as in a manifest's `[features]`.
    turned_on: HashMap<&'a str, BTreeSet<&'a str>>,
}

impl<'a> Features<'a> {
    pub fn for_program(resolved: &'a Resolved, program: &'a Manifest) -> Features<'a> {
        let mut features = Features {
            resolved,
            turned_on: HashMap::new(),
        };
        features.turn_on(program, Vec::new());
        features
    }

    pub fn of(&self, package: &Manifest) -> Vec<String> {
        let values = self.values_of(package);
        let names = values.filter(|&value| package.features.contains_key(value));
        names.map(String::from).collect()
    }

    /// The dependencies that are in use. Those of a published crate or of a procedural macro are
    /// left out, because they are never pasted.
    pub fn links_of(&self, package: &'a Manifest) -> Vec<Link<'a>> {
        if package.source.is_some() || package.is_procedural_macro() {
            return Vec::new();
        }
        let mut links = self.resolved.links_of(package);
        links.retain(|link| {
            let key = link.declaration.key();
            let names_it = |value: &str| {
                value.strip_prefix("dep:") == Some(key) || strong_dependency(value) == Some(key)
            };
            !link.declaration.optional || self.values_of(package).any(names_it)
        });
        links
    }

    fn values_of(&self, package: &Manifest) -> impl Iterator<Item = &'a str> {
        let values = self.turned_on.get(package.id.as_str());
        values.into_iter().flatten().copied()
    }

    fn turn_on(&mut self, package: &'a Manifest, mut values: Vec<&'a str>) {
        let count_before = self.turned_on.get(package.id.as_str()).map(BTreeSet::len);
        let turned_on = self.turned_on.entry(&package.id).or_default();
        while let Some(value) = values.pop() {
            if turned_on.insert(value) {
                let implied = package.features.get(value).into_iter().flatten();
                values.extend(implied.map(String::as_str));
                values.extend(strong_dependency(value).filter(|key| package.has_optional(key)));
            }
        }
        if count_before == Some(turned_on.len()) {
            return;
        }
        for link in self.links_of(package) {
            self.turn_on(link.package, self.asked_of(&link, package));
        }
    }

    /// The features that a package turns on in one of its dependencies.
    fn asked_of(&self, link: &Link<'a>, user: &Manifest) -> Vec<&'a str> {
        let declaration = link.declaration;
        let mut features = Vec::from_iter(declaration.features.iter().map(String::as_str));
        if declaration.uses_default_features {
            features.push("default");
        }
        for (key, feature) in self.values_of(user).filter_map(|it| it.split_once('/')) {
            if key.trim_end_matches('?') == declaration.key() {
                features.push(feature);
            }
        }
        features
    }
}

/// The `name` of `name/feature`. Unlike `name?/feature`, that form turns on an optional dependency,
/// and the feature that has the dependency's name.
fn strong_dependency(value: &str) -> Option<&str> {
    let (key, _) = value.split_once('/')?;
    (!key.ends_with('?')).then_some(key)
}

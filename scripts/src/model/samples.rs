//! Finds the pairs of an input and its expected output in a folder.

use super::case::{Case, Kind};
use super::text;
use anyhow::{Result, bail};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// The paths of an input and of its output, where `*` is the name that they share.
const LAYOUTS: &[[&str; 2]] = &[
    ["*.in", "*.out"],
    ["*.in", "*.ans"],
    ["input*.txt", "output*.txt"],
    ["input/*.txt", "output/*.txt"],
    ["test/*.in", "test/*.out"],
    ["data/sample/*.in", "data/sample/*.ans"],
    ["sample/*.in", "sample/*.ans"],
];

pub struct Pair {
    pub name: String,
    pub files: [PathBuf; 2],
}

impl Pair {
    pub fn read(&self, label: &str, kind: Kind) -> Result<Case> {
        let input = text::without_leading_blank_lines(&text::read(&self.files[0])?).to_owned();
        Ok(Case::new(
            format!("{label}{}", self.name),
            kind,
            input,
            text::read(&self.files[1])?,
        ))
    }
}

/// By name, but with those called `example…` first. Half a pair, or no pair at all, is an error.
pub fn pairs_in(folder: &Path) -> Result<Vec<Pair>> {
    let layouts: Vec<_> = LAYOUTS
        .iter()
        .map(|layout| named_by(folder, layout))
        .try_collect()?;
    let halves = |pair: &Pair| pair.files.iter().filter(|file| file.exists()).count();
    // The first layout with a whole pair, or else with the most halves.
    let score = |pairs: &Vec<Pair>| pairs.iter().map(halves).max();
    let pairs = layouts
        .into_iter()
        .rev()
        .max_by_key(score)
        .unwrap_or_default();
    for Pair {
        files: [input, output],
        ..
    } in &pairs
    {
        for (found, twin) in [(input, output), (output, input)] {
            if !twin.exists() {
                let kind = twin.extension().unwrap_or_default().display();
                bail!(
                    "{} has no .{kind} to go with it: {} is missing",
                    found.display(),
                    twin.display()
                );
            }
        }
    }
    if pairs.is_empty() {
        bail!(
            "no samples in {}: add <name>.in and <name>.out",
            folder.display()
        );
    }
    Ok(pairs)
}

/// The pair that an input file belongs to.
pub fn pair_of(input: &Path) -> Result<Pair> {
    let input = fs_err::canonicalize(input)?;
    for (folder, layout) in input.ancestors().skip(1).take(2).cartesian_product(LAYOUTS) {
        let whole = |pair: &Pair| pair.files[0] == input && pair.files[1].exists();
        if let Some(pair) = named_by(folder, layout)?.into_iter().find(whole) {
            return Ok(pair);
        }
    }
    bail!(
        "{} has no expected output beside it; `run --with` needs none",
        input.display()
    )
}

/// A pair for each file that fits either side of the layout.
fn named_by(folder: &Path, layout: &[&str; 2]) -> Result<Vec<Pair>> {
    let mut names = Vec::new();
    for side in layout {
        let (inner, pattern) = side.rsplit_once('/').unwrap_or(("", side));
        let (start, end) = pattern.split_once('*').unwrap_or_default();
        let name = |file: PathBuf| {
            let name = file.file_name()?.to_string_lossy();
            Some(name.strip_prefix(start)?.strip_suffix(end)?.to_owned())
        };
        names.extend(files_in(&folder.join(inner))?.into_iter().filter_map(name));
    }
    names.sort_by_key(|name| (!name.starts_with("example"), name.clone()));
    let pair = |name: String| Pair {
        files: layout.map(|side| folder.join(side.replace('*', &name))),
        name,
    };
    Ok(names.into_iter().dedup().map(pair).collect())
}

/// In order, and without the `._` twins that macOS leaves. A folder that does not exist has none.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let entries: Vec<fs_err::DirEntry> = fs_err::read_dir(folder)?.try_collect()?;
    let wanted = entries
        .iter()
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"._"));
    Ok(wanted
        .map(|entry| entry.path())
        .filter(|path| !path.is_dir())
        .sorted()
        .collect())
}

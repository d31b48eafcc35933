//! Finds the pairs of an input and its expected output in a folder.

use super::case::{Case, Expected, Kind};
use super::text;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The paths of an input and of its output, where `*` is the name that they share. With `**`, that
/// name may start with any number of folders.
type FolderLayout = [&'static str; 2];

const LAYOUTS: &[FolderLayout] = &[
    ["*.in", "*.out"],
    ["*.in", "*.ans"],
    ["input*.txt", "output*.txt"],
    ["input/*.txt", "output/*.txt"],
    ["in/*.txt", "out/*.txt"],
    ["test/*.in", "test/*.out"],
    ["data/sample/**.in", "data/sample/**.ans"],
    ["data/secret/**.in", "data/secret/**.ans"],
    ["sample/**.in", "sample/**.ans"],
    ["secret/**.in", "secret/**.ans"],
];

/// A file with one of these words in its path may have been meant as a sample.
const SAMPLE_WORDS: &[&str] = &[
    "in", "out", "ans", "input", "output", "inputs", "outputs", "answer", "expected",
];
const DEEPEST_STRAY: usize = 3;
pub const ANY_DEPTH: usize = usize::MAX;

#[derive(Clone)]
pub struct Pair {
    pub name: String,
    pub input: PathBuf,
    pub output: PathBuf,
}

impl Pair {
    pub fn read(&self, kind: Kind) -> Result<Case> {
        let output = self.output.exists().then_some(&*self.output);
        read_case(self.name.clone(), kind, &self.input, output)
    }

    fn is_whole(&self) -> bool {
        self.input.exists() && self.output.exists()
    }
}

fn read_case(name: String, kind: Kind, input: &Path, output: Option<&Path>) -> Result<Case> {
    let mut case = Case::new(name, kind, text::read(input)?, Expected::Unknown);
    if let Some(file) = output {
        let expected = text::read(file)?;
        if let Some(other) = other_output(file) {
            ensure!(
                text::read(&other)?.trim_end() == expected.trim_end(),
                "{} has two expected outputs that differ: {} and {}. Remove the wrong one",
                input.display(),
                file.display(),
                other.display()
            );
        }
        case.expected = Expected::Output(expected);
        case.output_file = Some(file.into());
    }
    Ok(case)
}

/// The `.ans` beside a `.out`, or the `.out` beside a `.ans`.
fn other_output(output: &Path) -> Option<PathBuf> {
    let other = match output.extension()?.to_str()? {
        "out" => output.with_extension("ans"),
        "ans" => output.with_extension("out"),
        _ => return None,
    };
    other.exists().then_some(other)
}

pub struct Samples {
    /// By name, but with those called `example…` first.
    pub pairs: Vec<Pair>,
    /// The files that look like samples, and belong to no pair.
    pub strays: Vec<PathBuf>,
}

/// Finds the samples. It is an error if there are none. It is also an error if a file of the
/// folder's main layout has no partner.
pub fn find(folder: &Path) -> Result<Samples> {
    let layouts = by_layout(folder)?;
    let pairs = whole_among(&layouts);
    let mut paired = HashSet::new();
    for Pair { input, output, .. } in &pairs {
        paired.extend([input.clone(), output.clone()]);
        paired.extend(other_output(output));
    }
    let main = layouts.iter().find(|all| all.iter().any(Pair::is_whole));
    let main = main.or(layouts.iter().find(|all| !all.is_empty()));
    for Pair { input, output, .. } in main.into_iter().flatten() {
        for (found, twin) in [(input, output), (output, input)] {
            if !twin.exists() && !paired.contains(found) {
                let kind = twin.extension().unwrap_or_default().display();
                let found = found.display();
                let twin = twin.display();
                bail!("{found} has no .{kind} to go with it: {twin} is missing");
            }
        }
    }
    ensure!(
        !pairs.is_empty(),
        "no samples in {}: add <name>.in and <name>.out",
        folder.display()
    );
    let mut strays = files_under(folder, DEEPEST_STRAY)?;
    strays.retain(|file| !paired.contains(file) && looks_like_a_sample(file, folder));
    Ok(Samples { pairs, strays })
}

/// A folder of samples may hold a folder for each crate.
pub fn folder_of(name: &str, folder: &Path) -> PathBuf {
    let inner = folder.join(name);
    if inner.is_dir() { inner } else { folder.into() }
}

/// The pairs that have both files, in every layout. Each pair gets a unique name.
pub fn whole_pairs(folder: &Path) -> Result<Vec<Pair>> {
    Ok(whole_among(&by_layout(folder)?))
}

/// The whole pairs, and each `<name>.in` that has no output.
pub fn pairs_with_an_input(folder: &Path) -> Result<Vec<Pair>> {
    let mut pairs = whole_pairs(folder)?;
    for pair in named_by(folder, &LAYOUTS[0])? {
        if pair.input.exists() && pairs.iter().all(|whole| whole.input != pair.input) {
            pairs.push(pair);
        }
    }
    Ok(pairs)
}

fn by_layout(folder: &Path) -> Result<Vec<Vec<Pair>>> {
    let layouts = LAYOUTS.iter();
    layouts.map(|layout| named_by(folder, layout)).collect()
}

fn whole_among(layouts: &[Vec<Pair>]) -> Vec<Pair> {
    let mut pairs = Vec::new();
    let mut inputs = HashSet::new();
    let mut names = HashSet::new();
    for mut pair in layouts.iter().flatten().cloned() {
        if pair.is_whole() && inputs.insert(pair.input.clone()) {
            pair.name = free_name(&pair.name, |name| !names.contains(name));
            names.insert(pair.name.clone());
            pairs.push(pair);
        }
    }
    pairs.sort_by_key(|pair| (!pair.name.starts_with("example"), pair.name.clone()));
    pairs
}

/// The first of `name`, `name-2`, `name-3` and so on that is free.
pub fn free_name(name: &str, is_free: impl Fn(&str) -> bool) -> String {
    let mut candidate = name.to_owned();
    let mut number = 1;
    while !is_free(&candidate) {
        number += 1;
        candidate = format!("{name}-{number}");
    }
    candidate
}

/// The case in an input file, with the expected output that is beside the file, if there is one.
/// A symbolic link is not followed to look for that output.
pub fn case_in(file: &Path, kind: Kind) -> Result<Case> {
    let path = std::path::absolute(file)?;
    let output = output_of(&path)?;
    let mut case = read_case(file.display().to_string(), kind, file, output.as_deref())?;
    case.file = Some(file.into());
    Ok(case)
}

/// The file that goes with an input in a known layout, or else the `.out` of the same name.
fn output_of(input: &Path) -> Result<Option<PathBuf>> {
    for folder in input.ancestors().skip(1).take(2) {
        let mut pairs = whole_pairs(folder)?.into_iter();
        if let Some(pair) = pairs.find(|pair| pair.input == input) {
            return Ok(Some(pair.output));
        }
    }
    let beside = input.with_extension("out");
    // A broken link counts, so that reading it gives an error.
    let is_there = beside != input && beside.symlink_metadata().is_ok();
    Ok(is_there.then_some(beside))
}

/// A pair for each input or output file of this layout. The pair's other file may be missing.
fn named_by(folder: &Path, layout: &FolderLayout) -> Result<Vec<Pair>> {
    let mut names = Vec::new();
    for side in layout {
        let (inner, pattern) = side.rsplit_once('/').unwrap_or(("", side));
        let (start, end) = around_the_name(pattern);
        let depth = if pattern.contains("**") { ANY_DEPTH } else { 0 };
        let inner = folder.join(inner);
        for file in files_under(&inner, depth)? {
            let parts = file.strip_prefix(&inner)?.iter();
            let path = parts.map(|part| part.display()).join("/");
            let name = path
                .strip_prefix(start)
                .and_then(|rest| rest.strip_suffix(end));
            names.extend(name.map(String::from));
        }
    }
    let pair = |name: String| {
        let [input, output] = layout.map(|side| {
            let (start, end) = around_the_name(side);
            folder.join(format!("{start}{name}{end}"))
        });
        Pair {
            name: name.replace('/', "-"),
            input,
            output,
        }
    };
    Ok(names.into_iter().sorted().dedup().map(pair).collect())
}

/// What a pattern has before its stars, and after them.
fn around_the_name(pattern: &str) -> (&str, &str) {
    let (start, end) = pattern.split_once('*').unwrap_or_default();
    (start, end.trim_start_matches('*'))
}

fn looks_like_a_sample(file: &Path, folder: &Path) -> bool {
    let path = file.strip_prefix(folder).unwrap_or(file).to_string_lossy();
    let path = path.to_lowercase();
    let mut words = path.split(|c: char| !c.is_alphabetic());
    words.any(|word| SAMPLE_WORDS.contains(&word))
}

/// The files in this folder and up to `depth` folders below it, sorted. A missing folder has no
/// files. Hidden files, such as those that editors and macOS add, are left out. So is `target`.
pub fn files_under(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    if !folder.is_dir() {
        return Ok(files);
    }
    for entry in fs_err::read_dir(folder)? {
        let path = entry?.path();
        let name = text::file_name(&path);
        if name.starts_with('.') {
            continue;
        }
        if !path.is_dir() {
            files.push(path);
        } else if depth > 0 && name != "target" {
            files.extend(files_under(&path, depth - 1)?);
        }
    }
    files.sort();
    Ok(files)
}

#[test]
fn the_cases_of_a_kattis_package_lie_at_any_depth() {
    let folder = tempfile::TempDir::new().unwrap();
    for case in ["sample/1", "secret/easy/1", "secret/hard/a/b/c/1"] {
        let path = folder.path().join("data").join(case);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        for extension in ["in", "ans"] {
            std::fs::write(path.with_extension(extension), case).unwrap();
        }
    }
    let found = find(folder.path()).unwrap();
    let names = found.pairs.iter().map(|pair| &pair.name).collect_vec();
    assert_eq!(names, ["1", "easy-1", "hard-a-b-c-1"]);
    let deepest = found.pairs[2].read(Kind::Sample).unwrap();
    assert_eq!(deepest.expected_output().unwrap(), "secret/hard/a/b/c/1");
    assert!(found.strays.is_empty());
}

#[test]
fn every_file_that_looks_like_a_sample_is_paired_or_named() {
    let folder = tempfile::TempDir::new().unwrap();
    let paired = [
        "1.in",
        "1.out",
        "1.ans",
        "2.in",
        "2.ans",
        "input1.txt",
        "output1.txt",
    ];
    let strays = ["3.IN", "deep/4.in", "in5.txt", "input6.txt"];
    for file in [&paired[..], &strays, &["statement.md", ".#1.in", "._2.in"]].concat() {
        let path = folder.path().join(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, "").unwrap();
    }
    let found = find(folder.path()).unwrap();
    let names = found.pairs.iter().map(|pair| &pair.name).collect_vec();
    assert_eq!(names, ["1", "1-2", "2"]);
    assert_eq!(found.strays, strays.map(|file| folder.path().join(file)));
}

//! `new`: starts a problem, or adds to one.

use super::template::{self, quoted};
use crate::compile::{cache::rename, workspace::Workspace};
use crate::model::files::{self, NewFile};
use crate::model::judge::Judge;
use crate::model::problem::{Example, Problem};
use crate::model::{case::Case, case::Kind, samples};
use crate::run::process;
use crate::show::{table::markdown, terminal, words};
use anyhow::{Context, Result, ensure};
use fs_err as fs;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct New {
    /// A new name, such as atcoder-abc300-a. To add to a problem, give any part of its name
    #[arg(conflicts_with = "listen")]
    name: Option<String>,
    /// Import the samples in this folder, as a judge or a tool publishes them
    #[arg(long, value_name = "FOLDER", conflicts_with = "listen")]
    samples: Option<PathBuf>,
    /// Add an oracle, to a new problem or to one that has none
    #[arg(long)]
    oracle: bool,
    /// Add a page, to a new problem or to one that has none
    #[arg(long)]
    page: bool,
    /// Take a batch of problems from the Competitive Companion browser extension
    #[arg(long)]
    pub listen: bool,
    /// Where to listen, on this machine only
    #[arg(long, default_value_t = 10043, conflicts_with = "name")]
    pub port: u16,
}

pub struct Draft {
    pub name: String,
    pub judge: &'static Judge,
    pub title: String,
    pub link: String,
    pub contest: String,
    pub limits: StatedLimits,
    pub samples: Vec<Case>,
}

#[derive(Clone, Copy, Default)]
pub struct StatedLimits {
    pub time_ms: Option<u64>,
    pub memory_kb: Option<u64>,
}

pub fn new(workspace: &Workspace, options: &New) -> Result<()> {
    let adds_something = options.oracle || options.page || options.samples.is_some();
    let Some(name) = options.name.as_deref() else {
        ensure!(
            adds_something,
            "name the problem, as <judge>-<name>, or give --listen"
        );
        return add_to(workspace, &super::one(workspace, None)?, options);
    };
    // `atcoder-abc1` is a new problem even if `atcoder-abc1-a` exists, because it is a full name.
    let is_new = split(name).is_ok() && workspace.packages.iter().all(|it| it.name != name);
    if adds_something && !is_new && !workspace.matching(name).is_empty() {
        return add_to(workspace, &super::one(workspace, Some(name))?, options);
    }
    let (judge, title) = split(name)?;
    let draft = Draft {
        name: name.into(),
        judge,
        title: title.into(),
        link: String::new(),
        contest: judge.name.into(),
        limits: StatedLimits::default(),
        samples: imported(options)?,
    };
    create(workspace, &draft, options)
}

/// The judge and the title in the name of a new problem.
fn split(name: &str) -> Result<(&'static Judge, &str)> {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9'))
    };
    let form = "a name is <judge>-<name>, in lowercase letters, digits and hyphens";
    ensure!(name.split('-').all(is_word), form);
    let (judge, title) = name.split_once('-').context(form)?;
    let judge = Judge::named(judge);
    Ok((judge.context("the name must start with a judge")?, title))
}

fn imported(options: &New) -> Result<Vec<Case>> {
    let Some(folder) = &options.samples else {
        return Ok(Vec::new());
    };
    ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    let found = samples::find(folder)?;
    if !found.strays.is_empty() {
        terminal::warn(&format!("there are {}", words::strays(&found.strays)));
    }
    let mut cases = Vec::new();
    for mut pair in found.pairs {
        if pair.name.is_empty() {
            pair.name = "example".into();
        }
        cases.push(pair.read(Kind::Sample)?);
    }
    Ok(cases)
}

pub fn create(workspace: &Workspace, draft: &Draft, options: &New) -> Result<()> {
    process::finish_despite_interrupt(|| write_the_problem(workspace, draft, options))?;
    let name = &draft.name;
    let step = match draft.samples.len() {
        0 => format!("Put <name>.in and <name>.out in samples/{name}/"),
        count => format!("It has {} in samples/{name}/", counted(count)),
    };
    terminal::say(&format!("Made crates/{name}/.\n{step}."));
    terminal::say(&format!("Solve it in crates/{name}/src/main.rs"));
    let test = words::command(&format!("test {name}"));
    terminal::say(&format!("Then run: {test}"));
    Ok(())
}

/// Writes the crate and its samples. After a failure, the workspace is as it was.
fn write_the_problem(workspace: &Workspace, draft: &Draft, options: &New) -> Result<()> {
    let name = &draft.name;
    let folder = workspace.root.join("crates").join(name);
    let samples = workspace.samples(name);
    let taken = format!("crates/{name} already exists");
    ensure!(!folder.exists(), taken);

    // The crate is written elsewhere and then renamed. So nobody sees half a crate, and two
    // commands cannot both make it.
    let staging = tempfile::TempDir::with_prefix_in(".new-", &workspace.root)?;
    let staged = staging.path().join(name);
    files::create_all(&crate_files(workspace, &staged, draft, options)?)?;
    fs::create_dir_all(folder.with_file_name(""))?;
    if let Err(error) = rename::patiently(&staged, &folder) {
        ensure!(!folder.exists(), taken);
        return Err(error.into());
    }
    let pairs = draft.samples.iter();
    let pairs: Vec<NewFile> = pairs.flat_map(|it| pair(&samples, &it.name, it)).collect();
    let finish = || {
        template::check_that_cargo_resolves(workspace)?;
        fs::create_dir_all(&samples)?;
        files::create_all(&pairs)
    };
    if let Err(error) = finish() {
        rename::patiently(&folder, &staged).ok();
        fs::remove_dir(&samples).ok();
        return Err(error);
    }
    Ok(())
}

fn crate_files(
    workspace: &Workspace,
    folder: &Path,
    draft: &Draft,
    options: &New,
) -> Result<Vec<NewFile>> {
    let title = one_line(&draft.title);
    let link = one_line(&draft.link);
    let StatedLimits { time_ms, memory_kb } = draft.limits;
    let mut stated = String::new();
    for (key, limit) in [("stated-time-ms", time_ms), ("stated-memory-kb", memory_kb)] {
        if let Some(limit) = limit {
            stated += &format!("{key} = {limit}\n");
        }
    }
    let mut manifest = format!(
        include_str!("../../template/manifest.toml"),
        name = draft.name,
        // Cargo must accept the same code as the judge.
        edition = match draft.judge.editions {
            ["2024"] => "edition = \"2024\"",
            _ => "edition.workspace = true",
        },
        title = quoted(&title),
        link = quoted(&link),
        judge = draft.judge.key,
        contest = quoted(&one_line(&draft.contest)),
        stated = stated,
        dependencies = template::dependencies(&workspace.root)?,
    );
    if options.oracle {
        manifest += &oracle_tables(&draft.name, false);
    }
    let main = template::main_file(&workspace.root)?.unwrap_or_else(|| {
        let heading = format!("{title} {link}");
        let code = include_str!("../../template/main.rs");
        format!("// {}\n\n{code}", heading.trim())
    });
    let mut files = optional_files(folder, &title, options);
    files.push((folder.join("src/main.rs"), main));
    files.push((folder.join("Cargo.toml"), manifest));
    Ok(files)
}

fn add_to(workspace: &Workspace, problem: &Problem, options: &New) -> Result<()> {
    let Problem { name, package, .. } = problem;
    let has_oracle = problem.has(Example::Oracle);
    ensure!(
        !(options.oracle && has_oracle),
        "the oracle of {name} already exists"
    );
    let parts = optional_files(&problem.folder, &problem.facts.title, options);
    let pairs = new_pairs(&workspace.samples(name), imported(options)?)?;
    let all = [&parts[..], &pairs].concat();
    files::create_all(&all)?;
    if options.oracle {
        let has_kit = package.dependencies.iter().any(|it| it.name == "kit");
        files::append(&package.manifest_path, &oracle_tables(name, has_kit))
            .inspect_err(|_| files::remove_all(&all))?;
    }
    for (path, _) in parts {
        terminal::say(&format!("Made {}", terminal::path(&path)));
    }
    if options.samples.is_some() {
        terminal::say(&format!(
            "Added {} to samples/{name}/.",
            counted(pairs.len() / 2)
        ));
    }
    Ok(())
}

/// The files for those samples that the folder does not have yet, under names that are free.
fn new_pairs(folder: &Path, cases: Vec<Case>) -> Result<Vec<NewFile>> {
    let mut known = Vec::new();
    for pair in samples::whole_pairs(folder)? {
        known.push(pair.read(Kind::Sample)?);
    }
    let mut files = Vec::new();
    for mut case in cases {
        if known
            .iter()
            .any(|it| it.input == case.input && it.expected == case.expected)
        {
            continue;
        }
        case.name = samples::free_name(&case.name, |name| {
            let is_on_disk = pair(folder, name, &case)
                .iter()
                .any(|(path, _)| path.exists());
            !is_on_disk && !known.iter().any(|it| it.name == name)
        });
        files.extend(pair(folder, &case.name, &case));
        known.push(case);
    }
    Ok(files)
}

fn pair(folder: &Path, name: &str, case: &Case) -> [NewFile; 2] {
    [
        (folder.join(format!("{name}.in")), case.input.clone()),
        (
            folder.join(format!("{name}.out")),
            case.expected_output().unwrap_or_default().into(),
        ),
    ]
}

fn counted(samples: usize) -> String {
    format!("{samples} sample{}", if samples == 1 { "" } else { "s" })
}

fn optional_files(folder: &Path, title: &str, options: &New) -> Vec<NewFile> {
    let mut files = Vec::new();
    if options.page {
        let page = include_str!("../../template/page.txt");
        files.push((
            folder.join("README.md"),
            format!("# {}\n{page}", markdown(title)),
        ));
    }
    if options.oracle {
        let oracle = include_str!("../../template/oracle.rs");
        files.push((folder.join("oracle.rs"), oracle.into()));
    }
    files
}

/// The TOML tables that declare an oracle. They can be added to the end of any manifest.
fn oracle_tables(name: &str, has_kit: bool) -> String {
    let mut tables =
        format!("\n[[example]]\nname = \"{name}-oracle\"\npath = \"oracle.rs\"\ntest = true\n");
    if !has_kit {
        tables += "\n[dev-dependencies.kit]\nworkspace = true\n";
    }
    tables
}

/// Makes a text safe in a `//` comment. It removes line ends, and the marks of text direction,
/// which rustc refuses in a comment.
fn one_line(text: &str) -> String {
    let unfit =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(unfit, " ")
}

//! `new`: starts a problem from the files in `template/`.

use crate::build::{store, workspace::Workspace};
use crate::model::problem::{ASSUMED_MEMORY_KB, ASSUMED_TIME_MS, Package, Problem};
use crate::model::{case::Kind, samples, site::Site};
use crate::show::{table::markdown, terminal};
use anyhow::{Context, Result, ensure};
use fs_err as fs;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct New {
    /// <judge>-<name>, such as atcoder-abc300-a
    #[arg(required_unless_present = "listen", conflicts_with = "listen")]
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
    pub site: &'static Site,
    pub title: String,
    pub link: String,
    pub contest: String,
    /// The statement's time in ms and memory in KB.
    pub limits: Option<(u64, u64)>,
    /// Each one's name, input and output.
    pub samples: Vec<(String, String, String)>,
}

/// A path and what goes in it.
type File = (PathBuf, String);

pub fn new(workspace: &Workspace, options: &New) -> Result<()> {
    let name = options.name.as_deref().unwrap_or_default();
    let existing = workspace
        .packages
        .iter()
        .find(|package| package.name == name);
    if let Some(package) =
        existing.filter(|_| (options.oracle || options.page) && options.samples.is_none())
    {
        return add_to(package, options);
    }
    let word = |word: &str| {
        !word.is_empty() && word.bytes().all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9'))
    };
    let (judge, title) = (name.split_once('-').filter(|_| name.split('-').all(word)))
        .context("a name is <judge>-<name>, in lowercase letters, digits and hyphens")?;
    let site = Site::named(judge).context("the name must start with a judge")?;
    let mut samples = Vec::new();
    if let Some(folder) = &options.samples {
        ensure!(folder.is_dir(), "{} is not a folder", folder.display());
        for pair in samples::pairs_in(folder)? {
            let case = pair.read("", Kind::Sample)?;
            samples.push((
                if case.name.is_empty() {
                    "example".into()
                } else {
                    case.name
                },
                case.input,
                case.expected,
            ));
        }
    }
    let (name, title, contest) = (name.into(), title.into(), site.name.into());
    create(
        workspace,
        Draft {
            name,
            site,
            title,
            link: String::new(),
            contest,
            limits: None,
            samples,
        },
        options,
    )
}

pub fn create(workspace: &Workspace, draft: Draft, options: &New) -> Result<()> {
    let Draft {
        name, site, limits, ..
    } = &draft;
    let (folder, samples) = (
        workspace.root.join("crates").join(name),
        workspace.samples(name),
    );
    ensure!(!folder.exists(), "crates/{name} already exists");
    let [title, link, contest] =
        [&draft.title, &draft.link, &draft.contest].map(|text| one_line(text));
    // With no control character left, a JSON string is a TOML string.
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let stated = limits
        .map(|(time, memory)| format!("stated-time-ms = {time}\nstated-memory-kb = {memory}\n"));
    let (time, memory) = limits.unwrap_or((ASSUMED_TIME_MS, ASSUMED_MEMORY_KB));
    let mut manifest = format!(
        include_str!("../../template/manifest.toml"),
        name = name,
        title = quoted(&title),
        link = quoted(&link),
        judge = site.key,
        contest = quoted(&contest),
        stated = stated.unwrap_or_default(),
        time = time,
        memory = memory,
    );
    let main = format!(
        "// {}\n\n{}",
        format!("{title} {link}").trim(),
        include_str!("../../template/main.rs")
    );
    let mut files = vec![(folder.join("src/main.rs"), main)];
    files.extend(optional_files(&folder, &title, options));
    if options.oracle {
        manifest += &oracle_tables(name, false);
    }
    files.push((folder.join("Cargo.toml"), manifest));
    for (sample, input, output) in &draft.samples {
        files.extend(
            [("in", input), ("out", output)]
                .map(|(side, text)| (samples.join(format!("{sample}.{side}")), text.clone())),
        );
    }
    let had_samples = samples.exists();
    let made = write_all(&files).and_then(|()| Ok(fs::create_dir_all(&samples)?));
    if made.is_err() {
        fs::remove_dir_all(&folder).ok();
        if !had_samples {
            fs::remove_dir(&samples).ok();
        }
    }
    made?;
    let step = match draft.samples.len() {
        0 => format!("Put <name>.in and <name>.out in samples/{name}/"),
        count => {
            format!(
                "It has {count} sample{} in samples/{name}/",
                if count == 1 { "" } else { "s" }
            )
        }
    };
    terminal::say(&format!(
        "Made crates/{name}/. {step}.\nSolve it in crates/{name}/src/main.rs, then: just test {name}"
    ));
    Ok(())
}

fn add_to(package: &Package, options: &New) -> Result<()> {
    let Problem {
        name,
        folder,
        facts,
        ..
    } = &Problem::of(package)?;
    ensure!(
        !options.oracle || package.example("oracle").is_none(),
        "the oracle of {name} already exists"
    );
    let files = optional_files(folder, &facts.title, options);
    let mut manifest = fs::OpenOptions::new()
        .append(true)
        .open(&package.manifest_path)?;
    write_all(&files)?;
    if options.oracle {
        let has_kit = package
            .dependencies
            .iter()
            .any(|dependency| dependency.name == "kit");
        manifest.write_all(oracle_tables(name, has_kit).as_bytes())?;
    }
    files
        .iter()
        .for_each(|(path, _)| terminal::say(&format!("Made {}", terminal::path(path))));
    Ok(())
}

fn optional_files(folder: &std::path::Path, title: &str, options: &New) -> Vec<File> {
    let page = format!(
        "# {}\n{}",
        markdown(title),
        include_str!("../../template/page.txt")
    );
    let oracle = include_str!("../../template/oracle.rs").to_owned();
    let files = [
        (options.page, "README.md", page),
        (options.oracle, "oracle.rs", oracle),
    ];
    files
        .into_iter()
        .filter(|file| file.0)
        .map(|(_, path, text)| (folder.join(path), text))
        .collect()
}

/// Tables that may follow whatever a manifest holds.
fn oracle_tables(name: &str, has_kit: bool) -> String {
    let kit = if has_kit {
        ""
    } else {
        "\n[dev-dependencies.kit]\nworkspace = true\n"
    };
    format!("\n[[example]]\nname = \"{name}-oracle\"\npath = \"oracle.rs\"\ntest = true\n{kit}")
}

/// Writes all the files or none, and replaces none.
fn write_all(files: &[File]) -> Result<()> {
    for (path, _) in files {
        ensure!(!path.exists(), "{} already exists", terminal::path(path));
    }
    for (done, (path, text)) in files.iter().enumerate() {
        store::create(path, text).inspect_err(|_| {
            files[..done]
                .iter()
                .for_each(|(path, _)| drop(fs::remove_file(path)))
        })?;
    }
    Ok(())
}

/// Without what could end a comment, or the marks of text direction, which rustc refuses there.
fn one_line(text: &str) -> String {
    let unfit =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(unfit, " ")
}

//! `new --listen`: takes problems from the Competitive Companion browser extension.

use super::companion::{self, Batch, Parsed};
use super::new::{self, Draft, New, StatedLimits};
use crate::model::case::{Case, Expected, Kind};
use crate::model::judge::{Judge, OTHER};
use crate::model::{names, problem::Package, samples, text};
use crate::{compile::workspace::Workspace, show::terminal};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::net::{Ipv4Addr, TcpListener};
use std::{collections::HashMap, sync::mpsc, thread};

/// Returns true if a crate was made for every problem that the extension sent.
pub fn listen(workspace: &Workspace, options: &New) -> Result<bool> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port));
    let listener = listener.with_context(|| format!("cannot listen on port {}", options.port))?;
    terminal::say(&format!(
        "Listening on {}. Press Competitive Companion's button.",
        listener.local_addr()?
    ));
    let (sender, problems) = mpsc::channel();
    thread::spawn(move || {
        // Each connection gets a thread. A browser may leave one connection idle, and the extension
        // waits only 500 ms for a reply.
        for stream in listener.incoming().flatten() {
            let sender = sender.clone();
            thread::spawn(move || sender.send(companion::answer(&stream)?).ok());
        }
    });
    let mut received = HashMap::new();
    let mut made = Vec::new();
    let mut all_made = true;
    for mut parsed in problems {
        let title = terminal::plain(&parsed.name);
        let batch = parsed.batch.take();
        if let Err(error) = make(workspace, parsed, options, &mut made) {
            terminal::error(&error.context(format!("refused \"{title}\"")));
            all_made = false;
        }
        let Some(Batch { id, size }) = batch else {
            break;
        };
        let count = received.entry(id).or_insert(0);
        *count += 1;
        if *count >= size {
            break;
        }
    }
    Ok(all_made)
}

/// `made` holds the problems that this command has made so far.
fn make(workspace: &Workspace, parsed: Parsed, options: &New, made: &mut Vec<Draft>) -> Result<()> {
    let has_its_link = |package: &&Package| package.metadata["problem"]["link"] == parsed.url;
    if let Some(package) = workspace.packages.iter().find(has_its_link) {
        bail!("crates/{} already exists, with the same link", package.name);
    }
    let mut draft = draft(parsed)?;
    let shares_its_link = |other: &Draft| other.link == draft.link && other.title != draft.title;
    // Two problems may get one name if we do not know their site, or if they are on one page.
    if draft.judge.key == OTHER || made.iter().any(shares_its_link) {
        let crates = workspace.root.join("crates");
        draft.name = samples::free_name(&draft.name, |name| !crates.join(name).exists());
    }
    new::create(workspace, &draft, options)?;
    made.push(draft);
    Ok(())
}

/// A limit in ms or in KB, from a number of some larger unit. A limit of 0 is no limit.
fn stated(number: Option<f64>, unit: f64) -> Result<Option<u64>> {
    let Some(number) = number.filter(|&number| number != 0.0) else {
        return Ok(None);
    };
    let limit = (number * unit) as u64;
    ensure!((1..1 << 32).contains(&limit), "its limits make no sense");
    Ok(Some(limit))
}

fn draft(parsed: Parsed) -> Result<Draft> {
    let site = parsed.group.split(" - ").next().unwrap_or_default();
    let judge = Judge::named(&site.to_lowercase()).or(Judge::named(OTHER))?;
    ensure!(parsed.interactive != Some(true), "it is interactive");
    for (stream, standard) in [(&parsed.input, "stdin"), (&parsed.output, "stdout")] {
        let is_standard = stream.as_ref().is_none_or(|it| it.r#type == standard);
        ensure!(is_standard, "it uses a file, not standard input and output");
    }
    let limits = StatedLimits {
        time_ms: stated(parsed.time_limit, 1.0)?,
        memory_kb: stated(parsed.memory_limit, 1024.0)?,
    };
    let mut samples = Vec::new();
    for (number, test) in (1..).zip(parsed.tests) {
        let input = text::read_from(test.input.as_bytes())?;
        let output = text::read_from(test.output.as_bytes())?;
        samples.push(Case::new(
            format!("example-{number}"),
            Kind::Sample,
            input,
            Expected::Output(output),
        ));
    }
    Ok(Draft {
        name: match judge.key {
            OTHER => name_on_another_site(site, &parsed.url, &parsed.name),
            key => name_of(key, &parsed.url, &parsed.name),
        },
        judge,
        title: parsed.name,
        link: parsed.url,
        contest: parsed.group,
        limits,
        samples,
    })
}

/// Names a crate by the judge, the contest and the problem's letter. The title would not do,
/// because titles repeat and may not be in ASCII.
fn name_of(judge: &str, url: &str, title: &str) -> String {
    let path = url.split(['?', '#']).next().unwrap_or_default();
    let parts = path.trim_end_matches('/').split('/').skip(3).collect_vec();
    let (contest, last) = match parts[..] {
        [.., contest, "problem" | "tasks", last] => (contest, last),
        [.., contest, last] => (contest, last),
        _ => ("", "problem"),
    };
    // Prefer the letter in the title. AtCoder's address may have the letter from another contest.
    let letter = letter_in(title).or(last.rsplit('_').next()).unwrap_or(last);
    names::slug(&format!("{judge} {contest:.40} {letter:.20}"))
}

/// A problem of a contest is named by its letter, and any other problem by its title.
fn name_on_another_site(site: &str, url: &str, title: &str) -> String {
    let start = format!("{OTHER} {:.20}", names::slug(site));
    if letter_in(title).is_some() {
        return name_of(&start, url, title);
    }
    let title = Some(names::slug(title)).filter(|title| !title.is_empty());
    names::slug(&format!(
        "{start} {:.30}",
        title.as_deref().unwrap_or("problem")
    ))
}

/// The `G` of `G. Castle`, or the `C` of `C - Iroha`.
fn letter_in(title: &str) -> Option<&str> {
    let letter = title.split(['.', ' ']).next()?;
    let rest = &title[letter.len()..];
    let is_a_letter = (1..=3).contains(&letter.len())
        && letter.starts_with(|c: char| c.is_ascii_uppercase())
        && (rest.starts_with(". ") || rest.starts_with(" - "));
    is_a_letter.then_some(letter)
}

#[test]
fn another_site_names_a_problem_by_its_letter_or_its_title() {
    #[rustfmt::skip]
    let table = [
        ("Kattis", "problems/hello",          "Hello World!", "other-kattis-hello-world"),
        ("USACO",  "index.php?cpid=1",        "Été à Paris",  "other-usaco-ete-a-paris"),
        ("QOJ",    "contest/1435/problem/77", "B. Two Trees", "other-qoj-1435-b"),
        ("",       "",                        "?",            "other-problem"),
    ];
    for (site, path, title, name) in table {
        let url = format!("https://example.org/{path}");
        assert_eq!(name_on_another_site(site, &url, title), name);
    }
}

#[test]
fn a_name_is_the_contest_and_the_letter() {
    #[rustfmt::skip]
    let table = [
        ("contest/954/problem/G", "G. Castle", "954-g"),
        ("problemset/problem/954/G?locale=ru", "G. Замок", "954-g"),
        ("gym/102644/problem/A2", "A2. Mood", "102644-a2"),
        ("group/MWSDmqGsZm/contest/219158/problem/A", "A. Сумма", "219158-a"),
        ("group/MWSDmqGsZm/contest/219432/problem/A/", "A. Сумма", "219432-a"),
        ("edu/course/2/lesson/4/1/practice/contest/273169/problem/B", "Отрезки", "273169-b"),
        ("contests/abc042/tasks/arc058_a", "C - Iroha", "abc042-c"),
        ("contests/abc300/tasks/abc300_h", "Ex - Fibonacci", "abc300-ex"),
        ("contests/typical90/tasks/typical90_ab", "028 - Paper", "typical90-ab"),
    ];
    for (path, title, name) in table {
        let url = format!("https://example.org/{path}");
        assert_eq!(name_of("judge", &url, title), format!("judge-{name}"));
    }
}

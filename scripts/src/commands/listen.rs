//! `new --listen`: takes problems from the Competitive Companion browser extension.

use super::new::{self, Draft, New, StatedLimits};
use crate::model::case::{Case, Kind};
use crate::model::judge::Judge;
use crate::model::{problem::Package, text};
use crate::{compile::workspace::Workspace, show::terminal};
use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use serde::Deserialize;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::{collections::HashMap, sync::mpsc, thread, time::Duration};

const HEAD_LIMIT: u64 = 16 << 10;
const BODY_LIMIT_MB: u64 = 4;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Parsed {
    name: String,
    group: String,
    url: String,
    time_limit: f64,
    memory_limit: f64,
    tests: Vec<Test>,
    interactive: Option<bool>,
    input: Option<Stream>,
    output: Option<Stream>,
    batch: Option<Batch>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct Stream {
    r#type: String,
}

#[derive(Deserialize)]
struct Batch {
    id: String,
    size: usize,
}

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
            thread::spawn(move || sender.send(answer(&stream)?).ok());
        }
    });
    let (mut received, mut all_made) = (HashMap::new(), true);
    for mut parsed in problems {
        let (title, batch) = (terminal::plain(&parsed.name), parsed.batch.take());
        if let Err(error) = make(workspace, parsed, options) {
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

fn answer(mut stream: &TcpStream) -> Option<Parsed> {
    stream.set_read_timeout(Some(Duration::from_secs(5))).ok()?;
    let request = receive(stream);
    let status = match &request {
        Ok(_) => "200 OK",
        Err((status, _)) => status,
    };
    let reply = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    stream.write_all(reply.as_bytes()).ok();
    if let Err((_, error)) = &request {
        terminal::warn(&format!("ignored a request: {error:#}"));
        // Read the rest of the request. If we closed now, the sender would lose our reply.
        stream.shutdown(std::net::Shutdown::Write).ok();
        io::copy(&mut stream.take(BODY_LIMIT_MB << 22), &mut io::sink()).ok();
    }
    request.ok()
}

/// An error comes with its HTTP status.
fn receive(stream: &TcpStream) -> Result<Parsed, (&'static str, anyhow::Error)> {
    let bad = |error: anyhow::Error| ("400 Bad Request", error);
    let (mut reader, mut head) = (BufReader::new(stream).take(HEAD_LIMIT), Vec::new());
    while !head.ends_with(b"\r\n\r\n")
        && reader
            .read_until(b'\n', &mut head)
            .is_ok_and(|length| length > 0)
    {}
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut request = httparse::Request::new(&mut headers);
    if !request
        .parse(&head)
        .is_ok_and(|status| status.is_complete())
    {
        return Err(bad(anyhow!("it is not HTTP")));
    }
    let header = |name: &str| {
        let header = request
            .headers
            .iter()
            .find(|header| header.name.eq_ignore_ascii_case(name));
        header.map_or(String::new(), |header| {
            String::from_utf8_lossy(header.value).to_lowercase()
        })
    };
    if request.method != Some("POST") {
        return Err(("405 Method Not Allowed", anyhow!("it is not a POST")));
    }
    // This keeps web pages out. A browser does not let a page send JSON to another site unasked.
    if header("content-type").split(';').next().map(str::trim) != Some("application/json") {
        return Err((
            "415 Unsupported Media Type",
            anyhow!("it is not application/json"),
        ));
    }
    let length: u64 = header("content-length")
        .parse()
        .map_err(|_| ("411 Length Required", anyhow!("it gives no length")))?;
    if length > BODY_LIMIT_MB << 20 {
        return Err((
            "413 Content Too Large",
            anyhow!("it is larger than the limit of {BODY_LIMIT_MB} MB"),
        ));
    }
    reader.set_limit(length);
    serde_json::from_reader(reader)
        .context("it is not a problem")
        .map_err(bad)
}

fn make(workspace: &Workspace, parsed: Parsed, options: &New) -> Result<()> {
    let has_its_link = |package: &&Package| package.metadata["problem"]["link"] == parsed.url;
    if let Some(package) = workspace.packages.iter().find(has_its_link) {
        bail!("crates/{} already exists, with the same link", package.name);
    }
    new::create(workspace, &draft(parsed)?, options)
}

fn draft(parsed: Parsed) -> Result<Draft> {
    let site = parsed.group.split(" - ").next().unwrap_or_default();
    let judge = Judge::named(&site.to_lowercase());
    let judge = judge.with_context(|| format!("it comes from {site:?}"))?;
    ensure!(parsed.interactive != Some(true), "it is interactive");
    for (stream, standard) in [(&parsed.input, "stdin"), (&parsed.output, "stdout")] {
        let is_standard = stream.as_ref().is_none_or(|it| it.r#type == standard);
        ensure!(is_standard, "it uses a file, not standard input and output");
    }
    let limits = StatedLimits {
        time_ms: parsed.time_limit as u64,
        memory_kb: (parsed.memory_limit * 1024.0) as u64,
    };
    for limit in [limits.time_ms, limits.memory_kb] {
        ensure!((1..1 << 32).contains(&limit), "its limits make no sense");
    }
    let mut samples = Vec::new();
    for (number, test) in (1..).zip(parsed.tests) {
        let input = text::read_from(test.input.as_bytes())?;
        let output = text::read_from(test.output.as_bytes())?;
        samples.push(Case::new(
            format!("example-{number}"),
            Kind::Sample,
            input,
            output,
        ));
    }
    Ok(Draft {
        name: name_of(judge.key, &parsed.url, &parsed.name),
        judge,
        title: parsed.name,
        link: parsed.url,
        contest: parsed.group,
        limits: Some(limits),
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
    let label = title.split(['.', ' ']).next().unwrap_or_default();
    let is_label = (1..=3).contains(&label.len())
        && label.starts_with(|c: char| c.is_ascii_uppercase())
        && [". ", " - "]
            .iter()
            .any(|mark| title[label.len()..].starts_with(mark));
    let letter = if is_label {
        label
    } else {
        last.rsplit('_').next().unwrap_or(last)
    };
    let name = format!("{judge} {contest:.40} {letter:.20}").to_ascii_lowercase();
    let words = name.split(|c: char| !c.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).join("-")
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

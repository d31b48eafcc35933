//! `new --listen`: takes problems from the Competitive Companion browser extension.

use super::new::{self, Draft, New};
use crate::model::{site::Site, text};
use crate::{build::workspace::Workspace, show::terminal};
use anyhow::{Context, Result, anyhow, ensure};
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

/// Whether every problem of the batch was made.
pub fn listen(workspace: &Workspace, options: &New) -> Result<bool> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port));
    let listener = listener.with_context(|| format!("cannot listen on port {}", options.port))?;
    terminal::say(&format!(
        "Listening on {}. Press Competitive Companion's button.",
        listener.local_addr()?
    ));
    let (sender, problems) = mpsc::channel();
    thread::spawn(move || {
        // A browser may open a connection and leave it idle, and the extension waits only 500 ms.
        for stream in listener.incoming().flatten() {
            let sender = sender.clone();
            thread::spawn(move || sender.send(answer(&stream)?).ok());
        }
    });
    let (mut received, mut all_made) = (HashMap::new(), true);
    for mut parsed in problems {
        let (title, batch) = (terminal::plain(&parsed.name), parsed.batch.take());
        if let Err(error) = draft(parsed).and_then(|draft| new::create(workspace, draft, options)) {
            terminal::error(&error.context(format!("refused \"{title}\"")));
            all_made = false;
        }
        let Some(Batch { id, size }) = batch else {
            break;
        };
        if *received
            .entry(id)
            .and_modify(|count| *count += 1)
            .or_insert(1)
            >= size
        {
            break;
        }
    }
    Ok(all_made)
}

fn answer(mut stream: &TcpStream) -> Option<Parsed> {
    stream.set_read_timeout(Some(Duration::from_secs(5))).ok()?;
    let request = receive(stream);
    let status = request
        .as_ref()
        .map_or_else(|(status, _)| *status, |_| "200 OK");
    stream
        .write_all(
            format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
                .as_bytes(),
        )
        .ok();
    if let Err((_, error)) = &request {
        terminal::warn(&format!("ignored a request: {error:#}"));
        // To close with bytes unread would reset the connection, and lose the reply.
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
    // A web page cannot send this type to another origin without asking first.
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

fn draft(parsed: Parsed) -> Result<Draft> {
    let judge = parsed.group.split(" - ").next().unwrap_or_default();
    let site =
        Site::named(&judge.to_lowercase()).with_context(|| format!("it comes from {judge:?}"))?;
    ensure!(parsed.interactive != Some(true), "it is interactive");
    let standard =
        |stream: &Option<Stream>, name| stream.as_ref().is_none_or(|stream| stream.r#type == name);
    let piped = standard(&parsed.input, "stdin") && standard(&parsed.output, "stdout");
    ensure!(piped, "it uses a file, not standard input and output");
    let limits = (
        parsed.time_limit as u64,
        (parsed.memory_limit * 1024.0) as u64,
    );
    ensure!(
        [limits.0, limits.1]
            .iter()
            .all(|limit| (1..1 << 32).contains(limit)),
        "its limits make no sense"
    );
    // Titles repeat from one contest to the next, so the contest's number goes in the name.
    let contest = parsed
        .url
        .split('/')
        .skip(3)
        .find(|part| part.contains(|c: char| c.is_ascii_digit()));
    let words = format!("{} {}", contest.unwrap_or_default(), parsed.name).to_ascii_lowercase();
    let slug = words
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .join("-");
    let name = format!(
        "{}-{:.60}",
        site.key,
        if slug.is_empty() { "problem" } else { &slug }
    );
    let sample = |(number, test): (u32, Test)| {
        let [input, output] =
            [test.input, test.output].map(|side| text::read_from(side.as_bytes()));
        anyhow::Ok((format!("example-{number}"), input?, output?))
    };
    Ok(Draft {
        name: name.trim_end_matches('-').into(),
        site,
        title: parsed.name,
        link: parsed.url,
        contest: parsed.group,
        limits: Some(limits),
        samples: (1..).zip(parsed.tests).map(sample).try_collect()?,
    })
}

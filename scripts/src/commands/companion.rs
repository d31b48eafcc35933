//! Reads one request of the Competitive Companion browser extension.

use crate::show::terminal;
use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::{net::TcpStream, time::Duration};

const HEAD_LIMIT: u64 = 16 << 10;
const BODY_LIMIT_MB: u64 = 4;

/// A problem, as the extension has parsed it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Parsed {
    pub name: String,
    pub group: String,
    pub url: String,
    /// In ms. If the page states no limit, this is 0 or missing.
    pub time_limit: Option<f64>,
    /// In MB, and otherwise as `time_limit`.
    pub memory_limit: Option<f64>,
    pub tests: Vec<Test>,
    pub interactive: Option<bool>,
    pub input: Option<Stream>,
    pub output: Option<Stream>,
    pub batch: Option<Batch>,
}

#[derive(Deserialize)]
pub struct Test {
    pub input: String,
    pub output: String,
}

#[derive(Deserialize)]
pub struct Stream {
    pub r#type: String,
}

#[derive(Deserialize)]
pub struct Batch {
    pub id: String,
    pub size: usize,
}

/// Replies to the request, and returns its problem if it has one.
pub fn answer(mut stream: &TcpStream) -> Option<Parsed> {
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
    let mut reader = BufReader::new(stream).take(HEAD_LIMIT);
    let mut head = Vec::new();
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

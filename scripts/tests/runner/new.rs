//! `new`, by name, from a folder of samples and from the browser extension.

use crate::sandbox::{RUNNER, Said, Sandbox, repository, wait_until};
use crate::tools::lacks;
use crate::tools::lacks_landlock;
use serde_json::{Value, json};
use std::io::{Read, Write};
use std::{fs, net::TcpStream, process::Stdio};

/// Runs each `sh` block of the walk, and puts each `rust` block in place of the next `todo!`
/// of the file that its first line names.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn the_manual_adds_a_problem() {
    if lacks_landlock() {
        return;
    }
    let sandbox = Sandbox::empty();
    let page = fs::read_to_string(repository().join("scripts/README.md")).unwrap();
    let walk = page
        .split("\n## ")
        .find(|part| part.starts_with("Adding a problem"))
        .unwrap();
    for block in walk.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("sh", script) => {
                let script = format!("just() {{ \"$0\" --root . \"$@\"; }}\n{script}");
                Said::by(sandbox.program("sh").args(["-ec", &script, RUNNER])).succeeded();
            }
            ("text", _) => {}
            (_, code) => {
                sandbox.run("test double").failed();
                let (comment, code) = code.split_once('\n').unwrap();
                let path = comment.trim_start_matches("// ").split(',').next().unwrap();
                let text = sandbox.read(path);
                sandbox.edit(
                    path,
                    text.lines().find(|line| line.contains("todo!")).unwrap(),
                    code,
                );
            }
        }
    }
    sandbox
        .run("test double --strict")
        .succeeded()
        .with("100 random inputs");
    let main = sandbox.read("crates/prologin-double/src/main.rs");
    for flags in ["", "--oracle", "--page"] {
        sandbox
            .run(&format!("new prologin-double {flags}"))
            .failed()
            .with("already exists");
    }
    assert_eq!(sandbox.read("crates/prologin-double/src/main.rs"), main);
    sandbox
        .run("new kattis-double")
        .failed()
        .with("must start with a judge")
        .with("`other`");
    sandbox
        .run("new prologin-../up")
        .failed()
        .with("<judge>-<name>");
}

#[test]
fn both_crates_are_ready_under_cargo_too() {
    if lacks("clippy") {
        return;
    }
    let sandbox = Sandbox::empty();
    sandbox.write("in/a.in", "2\n");
    sandbox.write("in/a.out", "0 1\n");
    sandbox.run("new codeforces-ready --samples in").succeeded();
    assert!(
        !sandbox.has("crates/codeforces-ready/oracle.rs")
            && !sandbox.has("crates/codeforces-ready/README.md")
    );
    let source = "use itertools::*; use proconio::*; #[fastout] fn main() { input!(n: u8); let n = unsafe { *[n].get_unchecked(0) }; println!(\"{}\", (0..n).join(\"\\n\")); }";
    sandbox.write("crates/codeforces-ready/src/main.rs", source);
    sandbox.run("test ready").succeeded().without("skipped");
    sandbox.run("new atcoder-chain").succeeded();
    let chain = "fn main() { if let Some(x) = Some(1) && x > 0 {} }";
    sandbox.write("crates/atcoder-chain/src/main.rs", chain);
    Said::by(sandbox.program(env!("CARGO")).arg("build")).succeeded();
}

#[test]
fn samples_can_be_added_later_by_a_short_name_and_replace_none() {
    let sandbox = Sandbox::planted("atcoder", "");
    for (name, input) in [("one", "2\n"), ("same", "1\n")] {
        sandbox.write(&format!("got/{name}.in"), input);
        sandbox.write(&format!("got/{name}.out"), "ok\n");
    }
    sandbox
        .run("new plant --samples got")
        .succeeded()
        .with("Added 1 sample ");
    sandbox
        .run("new plant --samples got")
        .succeeded()
        .with("Added 0 samples");
    let input = |name| sandbox.read(&format!("samples/atcoder-planted/{name}.in"));
    assert_eq!([input("one"), input("one-2")], ["1\n", "2\n"]);
}

#[test]
fn of_several_commands_at_once_one_wins_and_keeps_its_crate() {
    for _ in 0..10 {
        let sandbox = Sandbox::empty();
        sandbox.write("got/a.in", "1\n");
        sandbox.write("got/a.out", "2\n");
        let start = |_| {
            let mut command = sandbox.command(&["new", "atcoder-race", "--page", "--samples=got"]);
            command
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap()
        };
        let endings = [0; 4].map(start).map(|mut child| child.wait().unwrap());
        assert_eq!(endings.iter().filter(|ending| ending.success()).count(), 1);
        assert!(sandbox.has("crates/atcoder-race/src/main.rs"));
        assert_eq!(sandbox.read("samples/atcoder-race/a.out"), "2\n");
    }
}

#[test]
fn every_published_layout_is_imported_whole_or_not_at_all() {
    for (input, output, name) in [
        ("input1.txt", "output1.txt", "1"),
        ("input/Test 2.é.txt", "output/Test 2.é.txt", "Test 2.é"),
        ("test/sample-1.in", "test/sample-1.out", "sample-1"),
        ("data/sample/a.in", "data/sample/a.ans", "a"),
    ] {
        let sandbox = Sandbox::empty();
        let refused = |cause| {
            sandbox
                .run("new atcoder-a --samples got")
                .failed()
                .with(cause);
            assert!(!sandbox.has("crates/atcoder-a") && !sandbox.has("samples"));
        };
        refused("got is not a folder");
        sandbox.write("got/statement.md", "");
        refused("no samples in got");
        sandbox.write(&format!("got/{input}"), "\u{feff}1\r\n");
        refused(input);
        sandbox.write(&format!("got/{output}"), "2\n");
        sandbox.run("new atcoder-a --samples got").succeeded();
        assert_eq!(
            ["in", "out"].map(|side| sandbox.read(&format!("samples/atcoder-a/{name}.{side}"))),
            ["1\n", "2\n"]
        );

        sandbox.write(&format!("samples/atcoder-b/{name}.out"), "mine");
        sandbox
            .run("new atcoder-b --samples got")
            .failed()
            .with("already exists");
        assert!(
            !sandbox.has("crates/atcoder-b")
                && sandbox.read(&format!("samples/atcoder-b/{name}.out")) == "mine"
        );
    }
}

#[test]
fn a_batch_from_the_extension_becomes_problems() {
    let sandbox = Sandbox::empty();
    let mut runner = sandbox.start("new --listen --port 0 --page");
    wait_until(|| sandbox.read("log").contains("Press"));
    let log = sandbox.read("log");
    let address = log.split_whitespace().nth(2).unwrap().trim_end_matches('.');
    assert!(address.starts_with("127.0.0.1:"));
    let send = |kind: &str, length: usize, body: &str| {
        let mut stream = TcpStream::connect(address).unwrap();
        write!(
            stream,
            "POST / HTTP/1.1\r\nHost: localhost\r\ncontent-type: {kind}\r\nContent-Length: {length}\r\n\r\n{body}"
        )
        .unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply[9..12].to_owned()
    };
    let title = "G. \"../É\" {name} */\n[x] \\ \u{202e}|";
    let problem = |change: Value| {
        let mut problem = json!({
            "name": title, "group": "Codeforces - Round 9", "url": format!("https://example.org/contest/954/problem/G?{}", change["name"]),
            "timeLimit": 1500, "memoryLimit": 256, "tests": [{ "input": "1\r\n", "output": "2\n" }],
            "input": { "type": "stdin" }, "output": { "type": "stdout" }, "batch": { "id": "x", "size": 6 }, "more": 1,
        });
        problem
            .as_object_mut()
            .unwrap()
            .extend(change.as_object().unwrap().clone());
        problem.to_string()
    };
    let _idle = TcpStream::connect(address).unwrap();
    let good = problem(json!({}));
    assert_eq!(send("text/plain", good.len(), &good), "415");
    assert_eq!(send("application/json", 1 << 40, ""), "413");
    assert_eq!(send("application/json", 2, "{}"), "400");
    for change in [
        json!({}),
        json!({}),
        json!({ "name": "A", "interactive": true }),
        json!({ "name": "B", "input": { "type": "file" } }),
        json!({ "name": "C", "group": "Kattis" }),
        json!({ "name": "積", "group": "AtCoder - ABC" }),
    ] {
        let body = problem(change);
        assert_eq!(
            send("application/json; charset=utf-8", body.len(), &body),
            "200"
        );
    }
    assert_eq!(runner.0.wait().unwrap().code(), Some(1));
    let log = sandbox.read("log");
    for cause in [
        "already exists",
        "\"A\": it is interactive",
        "\"B\": it uses a file",
    ] {
        assert!(log.contains(cause), "{log}");
    }
    let name = "codeforces-954-g";
    assert_eq!(
        sandbox
            .run("list")
            .succeeded()
            .with(name)
            .with("atcoder-954")
            .with("other-kattis-c")
            .stdout
            .lines()
            .count(),
        4
    );
    let manifest = sandbox.read(&format!("crates/{name}/Cargo.toml"));
    let limits = "\"\nstated-time-ms = 1500\nstated-memory-kb = 262144\n\n[dependencies]";
    assert!(manifest.contains(limits), "{manifest}");
    assert_eq!(sandbox.read(&format!("samples/{name}/example-1.in")), "1\n");
    assert!(
        sandbox
            .read(&format!("crates/{name}/README.md"))
            .contains("\\*/ \\[x\\]")
    );
    sandbox
        .run("test codeforces-954")
        .failed()
        .with("RE   example-1")
        .with("not yet implemented");
}

#[test]
fn any_other_judge_has_edition_2021_no_crates_and_tokens() {
    let sandbox = Sandbox::empty();
    sandbox.run("new other-hello").succeeded();
    sandbox.write("samples/other-hello/example.in", "2\n");
    sandbox.write("samples/other-hello/example.out", "0 1\n");
    let source = r#"use itertools::Itertools;
        fn main() { proconio::input!(gen: u32); println!("{}", (0..u8::try_from(gen).unwrap()).join("\n")); }"#;
    sandbox.write("crates/other-hello/src/main.rs", source);
    sandbox.run("test hello").succeeded();
    sandbox
        .run("bundle hello")
        .with("mod proconio")
        .with("mod itertools");
    let said = sandbox.run("try hello crates/other-hello/src/main.rs");
    said.succeeded().with("2 s and 256 MB (assumed limits)");
}

#[test]
fn problems_on_one_page_with_no_limits_each_get_a_crate_and_only_the_stated_limits() {
    let sandbox = Sandbox::empty();
    sandbox.write(".template/main.rs", "fn main() {}");
    let mut runner = sandbox.start("new --listen --port 0");
    wait_until(|| sandbox.read("log").contains("Press"));
    let log = sandbox.read("log");
    let address = log.split_whitespace().nth(2).unwrap().trim_end_matches('.');
    for mut problem in [
        json!({ "name": "One", "timeLimit": 0, "memoryLimit": 0 }),
        json!({ "name": "Two", "timeLimit": null, "memoryLimit": 64 }),
        json!({ "name": "Three" }),
    ] {
        problem["group"] = "Codeforces - Gym".into();
        problem["url"] = "https://example.org/gym/7/problems".into();
        problem["tests"] = json!([]);
        problem["batch"] = json!({ "id": "x", "size": 3 });
        let body = problem.to_string();
        let head = format!(
            "Content-Type: application/json\r\nContent-Length: {}",
            body.len()
        );
        let mut stream = TcpStream::connect(address).unwrap();
        write!(stream, "POST / HTTP/1.1\r\n{head}\r\n\r\n{body}").unwrap();
        stream.read_to_string(&mut String::new()).unwrap();
    }
    assert!(runner.0.wait().unwrap().success());
    for (end, limits) in [("", ""), ("-2", "stated-memory-kb = 65536"), ("-3", "")] {
        let manifest = sandbox.read(&format!("crates/codeforces-7-problems{end}/Cargo.toml"));
        let is_a_limit = |line: &&str| line.contains("-ms =") || line.contains("-kb =");
        assert_eq!(
            String::from_iter(manifest.lines().filter(is_a_limit)),
            limits
        );
    }
    let main = sandbox.read("crates/codeforces-7-problems-3/src/main.rs");
    assert_eq!(main, "fn main() {}");
}

//! A whole round, as a contestant plays it.

use crate::sandbox::{Said, Sandbox, wait_until};
use crate::tools::lacks;
use serde_json::json;
use std::io::{Read, Write};
use std::net::TcpStream;

const DSU: &str = "pub struct Dsu(Vec<usize>);

impl Dsu {
    pub fn new(n: usize) -> Dsu {
        Dsu((0..n).collect())
    }

    pub fn root(&self, mut node: usize) -> usize {
        while self.0[node] != node {
            node = self.0[node];
        }
        node
    }

    pub fn join(&mut self, a: usize, b: usize) {
        let root = self.root(a);
        self.0[root] = self.root(b);
    }
}
";

const COMPONENTS: &str = r#"use proconio::{input, marker::Usize1};

#[path = "../../../my-library/dsu.rs"]
mod dsu;

fn main() {
    input! { n: usize, edges: [(Usize1, Usize1)] }
    let mut sets = dsu::Dsu::new(n);
    for (a, b) in edges {
        sets.join(a, b);
    }
    println!("{}", (0..n).filter(|&node| sets.root(node) == node).count());
}
"#;

const CHECKER: &str = "import sys
n = int(open(sys.argv[1]).read())
a, b = map(int, open(sys.argv[2]).read().split())
sys.exit(a + b != n)
";

const GENERATOR: &str = "import random, sys
random.seed(int(sys.argv[1]))
print(3, *[random.randint(-9, 9) for _ in range(3)])
";

fn send_the_round(sandbox: &Sandbox) {
    let mut runner = sandbox.start("new --listen --port 0");
    wait_until(|| sandbox.read("log").contains("Press"));
    let log = sandbox.read("log");
    let address = log.split_whitespace().nth(2).unwrap().trim_end_matches('.');
    for (letter, input, output) in [
        ("A", "4 2\n1 2\n2 3\n", "2\n"),
        ("B", "4\n", "2 2\n"),
        ("C", "2 5 7\n", "7\n"),
    ] {
        let body = json!({
            "name": format!("{letter}. A title"),
            "group": "Codeforces - Round 9",
            "url": format!("https://example.org/contest/954/problem/{letter}"),
            "timeLimit": 1000,
            "memoryLimit": 256,
            "tests": [{ "input": input, "output": output }],
            "batch": { "id": "round", "size": 3 },
        });
        let body = body.to_string();
        let mut stream = TcpStream::connect(address).unwrap();
        let head = format!(
            "Content-Type: application/json\r\nContent-Length: {}",
            body.len()
        );
        write!(stream, "POST / HTTP/1.1\r\n{head}\r\n\r\n{body}").unwrap();
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
    assert!(runner.0.wait().unwrap().success());
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Linux or macOS")]
fn three_problems_go_from_the_extension_to_the_clipboard() {
    if lacks("python3") {
        return;
    }
    let sandbox = Sandbox::empty();
    sandbox.write_script("bin/pbcopy", "cat > pasted.rs");
    let solve = |letter: &str, source: &str| {
        sandbox.write(
            &format!("crates/codeforces-954-{letter}/src/main.rs"),
            source,
        );
    };
    // What the judge would do with the clipboard.
    let pasted_answer = |letter: &str, input: &str| {
        sandbox
            .run_without(&[], &format!("copy {letter}"))
            .succeeded();
        let script = format!("rustc --edition 2021 pasted.rs && echo '{input}' | ./pasted");
        Said::by(sandbox.program("sh").args(["-c", &script]))
            .succeeded()
            .stdout
    };
    send_the_round(&sandbox);

    // A uses the contestant's library.
    sandbox.write("my-library/dsu.rs", DSU);
    solve("a", COMPONENTS);
    sandbox.run("test a").succeeded().without("warning");
    assert_eq!(pasted_answer("a", "5 1 2 4"), "4\n");

    // B has several right answers.
    solve(
        "b",
        r#"fn main() { proconio::input!(n: u32); println!("0 {n}"); }"#,
    );
    sandbox.run("test b").failed().with("WA   example-1");
    sandbox.write("crates/codeforces-954-b/checker.py", CHECKER);
    assert_eq!(pasted_answer("b", "9"), "0 9\n");

    // C passes its sample, and is wrong when every number is negative.
    let greatest = r#"fn main() { proconio::input!(a: [i64]); println!("{}", a.into_iter().fold(0, i64::max)); }"#;
    solve("c", greatest);
    sandbox.run("test c").succeeded();
    sandbox.write("gen.py", GENERATOR);
    sandbox.write("brute.py", "print(max(map(int, input().split()[1:])))");
    let stress = "stress c --gen gen.py --brute brute.py --seed 1 --count 5";
    sandbox.run(stress).failed().with("WA   random");
    sandbox
        .run_without(&[], "copy c")
        .failed()
        .with("nothing was copied");
    solve("c", &greatest.replace("fold(0", "fold(i64::MIN"));
    sandbox.run(stress).succeeded();
    assert_eq!(pasted_answer("c", "2 -5 -7"), "-5\n");

    sandbox
        .run("test 954")
        .succeeded()
        .with("4 passed, 0 failed");
}

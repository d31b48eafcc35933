//! What each online judge does with a submission. Adding a judge is adding a row.

use anyhow::{Context, Result};
use itertools::Itertools;

pub struct Site {
    /// Its name in a manifest, and the start of a crate's name.
    pub key: &'static str,
    pub name: &'static str,
    pub form: Form,
    /// A judge of Rust may use any of these, so a bundle must compile as each.
    /// For the Node.js form we are the compiler, and one is enough.
    pub editions: &'static [&'static str],
    /// Those of proconio and itertools that it has, as cargo names them.
    pub crates: &'static [&'static str],
    pub source_limit: SourceLimit,
    pub comparison: Comparison,
    /// For standard output and standard error together.
    pub output_limit_kb: u64,
    pub stack_kb: u64,
    /// The resident size at which it stops a program, given the statement's limit.
    pub resident_cap_kb: Option<fn(u64) -> u64>,
    /// A script that defines what it gives to JavaScript programs.
    pub javascript_globals: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Rust,
    Node,
}

pub enum SourceLimit {
    Bytes(usize),
    Characters(usize),
}

pub enum Comparison {
    Trimmed,
    ButForFinalNewline,
    Tokens,
}

/// Our own cap, for a judge that states none.
pub const ANY_OUTPUT_KB: u64 = 32 << 10;

pub const SITES: &[Site] = &[
    Site {
        key: "prologin",
        name: "Prologin",
        form: Form::Rust,
        editions: &["2015"],
        crates: &[],
        source_limit: SourceLimit::Bytes(2 << 20),
        comparison: Comparison::Trimmed,
        output_limit_kb: 4000,
        stack_kb: 8 << 10,
        resident_cap_kb: Some(|stated| stated.saturating_mul(2).saturating_add(3 * 4096)),
        javascript_globals: "",
    },
    Site {
        key: "battledev",
        name: "Isograd",
        form: Form::Node,
        editions: &["2021", "2024"],
        crates: &[],
        // This and the comparison are unknown, so they are CodinGame's.
        source_limit: SourceLimit::Characters(100_000),
        comparison: Comparison::ButForFinalNewline,
        output_limit_kb: ANY_OUTPUT_KB,
        stack_kb: 8 << 10,
        resident_cap_kb: None,
        javascript_globals: include_str!("../../globals/isograd.js"),
    },
    Site {
        key: "codingame",
        name: "CodinGame",
        form: Form::Rust,
        editions: &["2021", "2024"],
        crates: &["itertools@0.14"],
        source_limit: SourceLimit::Characters(100_000),
        comparison: Comparison::ButForFinalNewline,
        output_limit_kb: ANY_OUTPUT_KB,
        stack_kb: 8 << 10,
        resident_cap_kb: None,
        javascript_globals: include_str!("../../globals/codingame.js"),
    },
    Site {
        key: "atcoder",
        name: "AtCoder",
        form: Form::Rust,
        editions: &["2024"],
        crates: &["proconio@0.5.0", "itertools@0.14"],
        source_limit: SourceLimit::Bytes(512 << 10),
        comparison: Comparison::Tokens,
        output_limit_kb: ANY_OUTPUT_KB,
        // Unknown, so it is Codeforces'.
        stack_kb: 256 << 10,
        resident_cap_kb: None,
        javascript_globals: "",
    },
    Site {
        key: "codeforces",
        name: "Codeforces",
        form: Form::Rust,
        editions: &["2021", "2024"],
        crates: &[],
        source_limit: SourceLimit::Bytes(64 << 10),
        comparison: Comparison::Tokens,
        output_limit_kb: ANY_OUTPUT_KB,
        stack_kb: 256 << 10,
        resident_cap_kb: None,
        javascript_globals: "",
    },
];

impl Site {
    pub fn named(key: &str) -> Result<&'static Site> {
        let keys = SITES.iter().map(|site| site.key).join(", ");
        let site = SITES.iter().find(|site| site.key == key);
        site.with_context(|| format!("unknown judge {key:?}: the judges are {keys}"))
    }
}

impl Comparison {
    /// The part of an output that counts.
    pub fn compared<'a>(&self, output: &'a str) -> &'a str {
        match self {
            Comparison::Trimmed | Comparison::Tokens => output.trim_ascii(),
            Comparison::ButForFinalNewline => output.strip_suffix('\n').unwrap_or(output),
        }
    }

    /// With a tolerance, every judge compares token by token.
    pub fn accepts(&self, expected: &str, answer: &str, tolerance: Option<f64>) -> bool {
        let tokens = str::split_ascii_whitespace;
        match (self, tolerance) {
            (_, Some(tolerance)) => (tokens(expected).zip_longest(tokens(answer)))
                .all(|pair| pair.both().is_some_and(|(a, b)| is_close(a, b, tolerance))),
            (Comparison::Tokens, None) => tokens(expected).eq(tokens(answer)),
            (_, None) => self.compared(expected) == self.compared(answer),
        }
    }
}

fn is_close(expected: &str, answer: &str, tolerance: f64) -> bool {
    let number = |token: &str| token.parse().ok().filter(|&number| f64::is_finite(number));
    match number(expected).zip(number(answer)) {
        Some((right, given)) => (right - given).abs() <= tolerance * right.abs().max(1.0),
        None => expected == answer && answer != "NaN",
    }
}

#[test]
fn each_judge_forgives_only_its_own_whitespace() {
    let answers = ["a b", "\n a b \n\n", "a\nb\n", "ab\n"];
    for (key, accepted) in [
        ("prologin", 2),
        ("battledev", 1),
        ("codingame", 1),
        ("atcoder", 3),
        ("codeforces", 3),
    ] {
        let rule = &Site::named(key).unwrap().comparison;
        let verdicts = answers.map(|answer| rule.accepts("a b\n", answer, None));
        assert_eq!(
            verdicts,
            [0, 1, 2, 3].map(|index| index < accepted),
            "{key}"
        );
    }
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_only_for_numbers() {
    let accepts = |expected, answer| Comparison::Trimmed.accepts(expected, answer, Some(1e-6));
    assert!(accepts("x 0 1e9", "x\n0.0000009 1000000900"));
    for wrong in [
        "x 0.000002 1e9",
        "x 0 1000002000",
        "X 0 1e9",
        "x 0",
        "x NaN 1e9",
        "x 0 inf",
    ] {
        assert!(!accepts("x 0 1e9", wrong), "{wrong}");
    }
    assert!(!accepts("NaN", "NaN"));
}

//! What each online judge does with a submission. A judge is one row.

use super::toolchain::{self, Toolchains};
use super::{case::Feed, comparison::Spacing, judge_crates};
use anyhow::{Context, Result};
use itertools::Itertools;

#[derive(Debug)]
pub struct Judge {
    /// Its name in a manifest, and the start of a crate's name.
    pub key: &'static str,
    pub name: &'static str,
    pub form: Form,
    /// The judge may use any of these editions, so a bundle must compile in each. We compile the
    /// Node.js form ourselves, so there one edition is enough.
    pub editions: &'static [&'static str],
    /// The user chooses among `editions`, so only the edition of the manifest is compiled.
    pub user_picks_edition: bool,
    /// The judge builds and runs programs on Windows.
    pub runs_windows: bool,
    /// The version of its Rust, where that is known.
    pub rust_version: Option<&'static str>,
    /// The published crates that the judge has, as `name@version`.
    pub crates: &'static [&'static str],
    pub source_limit: SourceLimit,
    pub spacing: Spacing,
    /// For standard output and standard error together.
    pub output_limit_kb: u64,
    pub allowances: Allowances,
    /// How the judge gives the input, where that is known.
    pub feed: Option<Feed>,
    /// Every input of this judge ends with a newline.
    pub has_final_newline: bool,
    pub toolchains: Toolchains,
}

/// What a judge adds to a statement's limits for a slower or larger language.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Allowances {
    Prologin,
    /// One limit holds for every language.
    None,
}

/// The form in which a program is handed to a judge.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Form {
    /// In the language that its author wrote.
    Source,
    /// A Rust program as WebAssembly, inside a script for Node.js.
    Node,
}

#[derive(Clone, Copy, Debug)]
pub enum SourceLimit {
    Bytes(usize),
    Characters(usize),
}

impl SourceLimit {
    /// The length of a text, in the unit of this limit.
    pub fn length_of(self, text: &str) -> usize {
        match self {
            SourceLimit::Bytes(_) => text.len(),
            SourceLimit::Characters(_) => text.chars().count(),
        }
    }

    pub fn most(self) -> usize {
        let (SourceLimit::Bytes(most) | SourceLimit::Characters(most)) = self;
        most
    }
}

/// Our own cap, for a judge that states none.
pub const ANY_OUTPUT_KB: u64 = 32 << 10;

/// The key of the row for any judge that we do not know.
pub const OTHER: &str = "other";

pub const JUDGES: &[Judge] = &[
    Judge {
        key: "prologin",
        name: "Prologin",
        form: Form::Source,
        editions: &["2015"],
        user_picks_edition: false,
        runs_windows: false,
        rust_version: None,
        crates: &[],
        source_limit: SourceLimit::Bytes(2 << 20),
        spacing: Spacing::Trimmed,
        output_limit_kb: 4000,
        allowances: Allowances::Prologin,
        feed: Some(Feed::Pipe),
        has_final_newline: false,
        toolchains: toolchain::PROLOGIN,
    },
    Judge {
        key: "battledev",
        name: "Isograd",
        form: Form::Node,
        editions: &["2021", "2024"],
        user_picks_edition: false,
        runs_windows: false,
        rust_version: None,
        crates: &[],
        // Isograd's source limit and spacing are unknown, so we assume CodinGame's.
        source_limit: SourceLimit::Characters(100_000),
        spacing: Spacing::ButForFinalNewline,
        output_limit_kb: ANY_OUTPUT_KB,
        allowances: Allowances::None,
        feed: None,
        has_final_newline: false,
        toolchains: toolchain::ISOGRAD,
    },
    Judge {
        key: "codingame",
        name: "CodinGame",
        form: Form::Source,
        editions: &["2021", "2024"],
        user_picks_edition: false,
        runs_windows: false,
        rust_version: Some("1.90"),
        crates: judge_crates::CODINGAME,
        source_limit: SourceLimit::Characters(100_000),
        spacing: Spacing::ButForFinalNewline,
        output_limit_kb: ANY_OUTPUT_KB,
        allowances: Allowances::None,
        feed: None,
        has_final_newline: false,
        toolchains: toolchain::CODINGAME,
    },
    Judge {
        key: "atcoder",
        name: "AtCoder",
        form: Form::Source,
        editions: &["2024"],
        user_picks_edition: false,
        runs_windows: false,
        rust_version: Some("1.89"),
        crates: judge_crates::ATCODER,
        source_limit: SourceLimit::Bytes(512 << 10),
        spacing: Spacing::Tokens,
        output_limit_kb: ANY_OUTPUT_KB,
        allowances: Allowances::None,
        feed: None,
        has_final_newline: true,
        toolchains: toolchain::ATCODER,
    },
    Judge {
        key: "codeforces",
        name: "Codeforces",
        form: Form::Source,
        editions: &["2021", "2024"],
        user_picks_edition: true,
        runs_windows: true,
        rust_version: Some("1.89"),
        crates: &[],
        source_limit: SourceLimit::Bytes(64 << 10),
        spacing: Spacing::Tokens,
        output_limit_kb: ANY_OUTPUT_KB,
        allowances: Allowances::None,
        feed: Some(Feed::File),
        has_final_newline: true,
        toolchains: toolchain::CODEFORCES,
    },
    // Any judge that we do not know. All of this row is assumed.
    Judge {
        key: OTHER,
        name: "your judge",
        form: Form::Source,
        editions: &["2021"],
        user_picks_edition: false,
        runs_windows: false,
        rust_version: None,
        crates: &[],
        source_limit: SourceLimit::Bytes(128 << 10),
        spacing: Spacing::Tokens,
        output_limit_kb: ANY_OUTPUT_KB,
        allowances: Allowances::None,
        feed: None,
        has_final_newline: true,
        toolchains: toolchain::OTHER,
    },
];

impl Judge {
    /// An input as this judge would give it.
    pub fn as_its_input(&self, mut text: String) -> String {
        if self.has_final_newline && !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        text
    }

    pub fn named(key: &str) -> Result<&'static Judge> {
        JUDGES
            .iter()
            .find(|judge| judge.key == key)
            .with_context(|| {
                let known = JUDGES.iter().filter(|judge| judge.key != OTHER);
                let keys = known.map(|judge| judge.key).join(", ");
                format!("unknown judge {key:?}: the judges are {keys}, and `{OTHER}` for any other")
            })
    }
}

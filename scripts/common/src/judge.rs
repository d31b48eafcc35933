//! What each online judge does with a submission. A judge is one row.

use crate::comparison::Spacing;

pub struct Judge {
    /// Its name in a manifest, and the start of a crate's name.
    pub key: &'static str,
    pub name: &'static str,
    pub form: Form,
    /// A judge of Rust may use any of these, so a bundle must compile as each.
    /// For the Node.js form we are the compiler, and one is enough.
    pub editions: &'static [&'static str],
    /// Those of proconio and itertools that it has, as cargo names them.
    pub crates: &'static [&'static str],
    pub has_other_crates: bool,
    pub source_limit: SourceLimit,
    pub spacing: Spacing,
    /// For standard output and standard error together.
    pub output_limit_kb: u64,
    pub allowances: Allowances,
}

/// What a judge adds to a statement's limits for a slower or larger language.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Allowances {
    Prologin,
    /// So Prologin's are assumed.
    Unknown,
    /// One limit holds for every language.
    None,
}

/// What is pasted for a Rust program.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Rust,
    Node,
}

#[derive(Clone, Copy)]
pub enum SourceLimit {
    Bytes(usize),
    Characters(usize),
}

/// Our own cap, for a judge that states none.
pub const ANY_OUTPUT_KB: u64 = 32 << 10;

pub const JUDGES: &[Judge] = &[
    Judge {
        key: "prologin",
        name: "Prologin",
        form: Form::Rust,
        editions: &["2015"],
        crates: &[],
        has_other_crates: false,
        source_limit: SourceLimit::Bytes(2 << 20),
        spacing: Spacing::Trimmed,
        output_limit_kb: 4000,
        allowances: Allowances::Prologin,
    },
    Judge {
        key: "battledev",
        name: "Isograd",
        form: Form::Node,
        editions: &["2021", "2024"],
        crates: &[],
        has_other_crates: false,
        // This and the spacing are unknown, so they are CodinGame's.
        source_limit: SourceLimit::Characters(100_000),
        spacing: Spacing::ButForFinalNewline,
        output_limit_kb: ANY_OUTPUT_KB,
        allowances: Allowances::Unknown,
    },
    Judge {
        key: "codingame",
        name: "CodinGame",
        form: Form::Rust,
        editions: &["2021", "2024"],
        crates: &["itertools@0.14"],
        has_other_crates: true,
        source_limit: SourceLimit::Characters(100_000),
        spacing: Spacing::ButForFinalNewline,
        output_limit_kb: ANY_OUTPUT_KB,
        allowances: Allowances::Unknown,
    },
    Judge {
        key: "atcoder",
        name: "AtCoder",
        form: Form::Rust,
        editions: &["2024"],
        crates: &["proconio@0.5.0", "itertools@0.14"],
        has_other_crates: true,
        source_limit: SourceLimit::Bytes(512 << 10),
        spacing: Spacing::Tokens,
        output_limit_kb: ANY_OUTPUT_KB,
        allowances: Allowances::None,
    },
    Judge {
        key: "codeforces",
        name: "Codeforces",
        form: Form::Rust,
        editions: &["2021", "2024"],
        crates: &[],
        has_other_crates: false,
        source_limit: SourceLimit::Bytes(64 << 10),
        spacing: Spacing::Tokens,
        output_limit_kb: ANY_OUTPUT_KB,
        allowances: Allowances::None,
    },
];

impl Judge {
    pub fn named(key: &str) -> Result<&'static Judge, String> {
        JUDGES.iter().find(|judge| judge.key == key).ok_or_else(|| {
            let keys: Vec<&str> = JUDGES.iter().map(|judge| judge.key).collect();
            format!("unknown judge {key:?}: the judges are {}", keys.join(", "))
        })
    }
}

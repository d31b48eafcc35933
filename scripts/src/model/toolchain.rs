//! How each judge builds and runs each language: one row for each pair.

use super::language::Language::{self, C, Cpp, JavaScript, Php, Python, Rust};
use common::judge::Judge;

#[derive(Clone, Copy)]
pub struct Toolchain {
    judge: &'static str,
    pub language: Language,
    /// For the compiler, or else for the interpreter.
    flags: &'static str,
    pub stack_kb: u64,
    /// The name and the text of a file that the judge puts beside the program.
    pub provided: Option<(&'static str, &'static str)>,
}

/// Prologin sets no limit on the stack. Its cap on memory comes long before this one.
const UNLIMITED: u64 = 1 << 20;
/// Linux's default, for a judge whose stack is unknown.
const USUAL: u64 = 8 << 10;
/// Codeforces'. AtCoder's is unknown.
const LARGE: u64 = 256 << 10;

const ISOGRAD_C: &str = include_str!("../../provided/libisograd.h");
const ISOGRAD_JS: &str = include_str!("../../provided/isograd.js");
const CODINGAME_JS: &str = include_str!("../../provided/codingame.js");

/// Prologin's commands and the defines are published. The other flags are our choice.
#[rustfmt::skip]
const ROWS: &[Toolchain] = &[
    row("prologin",   Rust,       UNLIMITED, "-Wwarnings -Copt-level=3"),
    row("prologin",   C,          UNLIMITED, "-std=c11 -Wall -Wextra -O2"),
    row("prologin",   Cpp,        UNLIMITED, "-std=c++17 -Wall -Wextra -O2"),
    row("prologin",   Python,     UNLIMITED, "-S"),
    row("prologin",   JavaScript, UNLIMITED, ""),
    row("prologin",   Php,        UNLIMITED, ""),

    row("battledev",  Rust,       USUAL, "-Copt-level=3"),
    row("battledev",  C,          USUAL, "-O2").with("libisograd.h", ISOGRAD_C),
    row("battledev",  Cpp,        USUAL, "-std=gnu++20 -O2"),
    row("battledev",  Python,     USUAL, ""),
    row("battledev",  JavaScript, USUAL, "").with("globals.cjs", ISOGRAD_JS),
    row("battledev",  Php,        USUAL, ""),

    row("codingame",  Rust,       USUAL, "-Copt-level=3"),
    row("codingame",  C,          USUAL, "-O2"),
    row("codingame",  Cpp,        USUAL, "-std=gnu++20 -O2"),
    row("codingame",  Python,     USUAL, ""),
    row("codingame",  JavaScript, USUAL, "").with("globals.cjs", CODINGAME_JS),
    row("codingame",  Php,        USUAL, ""),

    row("atcoder",    Rust,       LARGE, "-Copt-level=3"),
    row("atcoder",    C,          LARGE, "-O2 -DONLINE_JUDGE -DATCODER"),
    row("atcoder",    Cpp,        LARGE, "-std=gnu++20 -O2 -DONLINE_JUDGE -DATCODER"),
    row("atcoder",    Python,     LARGE, ""),
    row("atcoder",    JavaScript, LARGE, ""),
    row("atcoder",    Php,        LARGE, ""),

    row("codeforces", Rust,       LARGE, "-Copt-level=3 --cfg=ONLINE_JUDGE"),
    row("codeforces", C,          LARGE, "-O2 -DONLINE_JUDGE"),
    row("codeforces", Cpp,        LARGE, "-std=gnu++20 -O2 -DONLINE_JUDGE"),
    row("codeforces", Python,     LARGE, ""),
    row("codeforces", JavaScript, LARGE, ""),
    row("codeforces", Php,        LARGE, ""),
];

const fn row(
    judge: &'static str,
    language: Language,
    stack_kb: u64,
    flags: &'static str,
) -> Toolchain {
    Toolchain {
        judge,
        language,
        flags,
        stack_kb,
        provided: None,
    }
}

impl Toolchain {
    const fn with(mut self, file_name: &'static str, text: &'static str) -> Toolchain {
        self.provided = Some((file_name, text));
        self
    }

    pub fn of(judge: &Judge, language: Language) -> Toolchain {
        let is_it = |row: &&Toolchain| row.judge == judge.key && row.language == language;
        let row = ROWS.iter().find(is_it);
        *row.expect("each judge has a row for each language")
    }

    pub fn flags(&self) -> Vec<&'static str> {
        self.flags.split_whitespace().collect()
    }

    /// For a program that is never submitted: it keeps the judge's defines, and loses nothing of
    /// its own language.
    pub fn for_a_helper(mut self) -> Toolchain {
        if self.language == Python {
            self.flags = "";
        }
        self
    }
}

#[test]
fn each_judge_has_one_row_for_each_language() {
    use super::language::LANGUAGES;
    use common::judge::JUDGES;
    for (judge, facts) in itertools::iproduct!(JUDGES, LANGUAGES) {
        assert_eq!(Toolchain::of(judge, facts.language).judge, judge.key);
    }
    assert_eq!(ROWS.len(), JUDGES.len() * LANGUAGES.len());
}

//! How each judge builds and runs each language: one row for each pair.

use super::language::Language::{self, C, Cpp, JavaScript, Php, Python, Rust};
use crate::model::{judge::Judge, role::Role};

#[derive(Clone, Copy)]
pub struct Toolchain {
    judge: &'static str,
    pub language: Language,
    /// The flags of the compiler or the interpreter. The program's own arguments follow a `--`.
    flags: &'static str,
    pub stack_kb: u64,
    /// The name and the text of a file that the judge puts beside the program.
    pub provided: Option<(&'static str, &'static str)>,
    pub has_ac_library: bool,
}

/// How a program is compiled.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mode {
    #[default]
    AsTheJudge,
    /// The same code, with checks that stop it at an overflow or at a bad index.
    Checked,
    /// With those checks, and with the author's own code under `#ifdef LOCAL`.
    Debug,
}

/// The folder, at the top of the checkout, where the user puts AtCoder's library for C++.
pub const AC_LIBRARY: &str = ".ac-library";

/// For a judge where only the memory limit bounds the stack.
const UNLIMITED: u64 = 1 << 20;
/// Linux's default, for a judge whose stack is unknown.
const USUAL: u64 = 8 << 10;
/// Codeforces has this stack. We assume that AtCoder and any other judge have it too.
const LARGE: u64 = 256 << 10;

/// These rows are the ordinary set-up of each language, for helpers. Python's `-B` keeps it from
/// leaving a `__pycache__` among the user's files. Many contestants' templates read `input.txt`
/// unless `ONLINE_JUDGE` is defined.
const NO_JUDGE: &str = "";

const ATCODER_CPP: &str = "-std=gnu++23 -O2 -march=native -DONLINE_JUDGE -DATCODER \
    -fconstexpr-depth=1024 -fconstexpr-loop-limit=524288 -fconstexpr-ops-limit=2097152 \
    -ftrivial-auto-var-init=zero -pthread";

/// An overflow inside `sum` or `pow` panics in the standard library. Only the backtrace of an
/// unoptimised build then names the author's line.
const RUST_CHECKS: &str = "-Copt-level=0 -Cdebug-assertions=on -Coverflow-checks=on -Cdebuginfo=1";
/// The last two macros turn on the bounds checks of GCC's and of Clang's C++ library.
const C_CHECKS: &str = "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE";

const ISOGRAD_C: &str = include_str!("../../provided/libisograd.h");
const ISOGRAD_CPP: &str = include_str!("../../provided/exercise.hpp");
const ISOGRAD_JS: &str = include_str!("../../provided/isograd.js");
const CODINGAME_JS: &str = include_str!("../../provided/codingame.js");

/// Prologin publishes its commands. Users report those of AtCoder and Codeforces, and those of
/// CodinGame for C and C++. The other flags are our choice.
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
    row("battledev",  Cpp,        USUAL, "-std=gnu++20 -O2").with("exercise.hpp", ISOGRAD_CPP),
    row("battledev",  Python,     USUAL, ""),
    row("battledev",  JavaScript, USUAL, "").with("globals.cjs", ISOGRAD_JS),
    row("battledev",  Php,        USUAL, ""),

    row("codingame",  Rust,       USUAL, "-Copt-level=3"),
    row("codingame",  C,          USUAL, "-std=gnu17 -O0"),
    row("codingame",  Cpp,        USUAL, "-std=gnu++20 -O0"),
    row("codingame",  Python,     USUAL, ""),
    row("codingame",  JavaScript, USUAL, "").with("globals.cjs", CODINGAME_JS),
    row("codingame",  Php,        USUAL, ""),

    row("atcoder",    Rust,       LARGE, "-Copt-level=3 --cfg=atcoder"),
    row("atcoder",    C,          LARGE, "-O2 -march=native -DONLINE_JUDGE -DATCODER"),
    row("atcoder",    Cpp,        LARGE, ATCODER_CPP).with_ac_library(),
    row("atcoder",    Python,     LARGE, "-Xint_max_str_digits=0"),
    row("atcoder",    JavaScript, UNLIMITED, "--stack-size=1000000 -- ONLINE_JUDGE ATCODER"),
    row("atcoder",    Php,        LARGE, ""),

    row("codeforces", Rust,       LARGE, "-Copt-level=3 --cfg=ONLINE_JUDGE"),
    row("codeforces", C,          LARGE, "-O2 -DONLINE_JUDGE"),
    row("codeforces", Cpp,        LARGE, "-std=c++23 -O2 -DONLINE_JUDGE"),
    row("codeforces", Python,     LARGE, ""),
    row("codeforces", JavaScript, LARGE, ""),
    row("codeforces", Php,        LARGE, ""),

    row("other",      Rust,       LARGE, "-Copt-level=3"),
    row("other",      C,          LARGE, "-O2"),
    row("other",      Cpp,        LARGE, "-std=gnu++20 -O2"),
    row("other",      Python,     LARGE, ""),
    row("other",      JavaScript, LARGE, ""),
    row("other",      Php,        LARGE, ""),

    row(NO_JUDGE,     Rust,       LARGE, "-Copt-level=3 --cfg=ONLINE_JUDGE"),
    row(NO_JUDGE,     C,          LARGE, "-O2 -DONLINE_JUDGE"),
    row(NO_JUDGE,     Cpp,        LARGE, "-std=gnu++23 -O2 -DONLINE_JUDGE").with_ac_library(),
    row(NO_JUDGE,     Python,     LARGE, "-B"),
    row(NO_JUDGE,     JavaScript, LARGE, ""),
    row(NO_JUDGE,     Php,        LARGE, ""),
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
        has_ac_library: false,
    }
}

impl Toolchain {
    const fn with(mut self, file_name: &'static str, text: &'static str) -> Toolchain {
        self.provided = Some((file_name, text));
        self
    }

    const fn with_ac_library(mut self) -> Toolchain {
        self.has_ac_library = true;
        self
    }

    pub fn of(judge: &Judge, language: Language) -> Toolchain {
        Toolchain::find(judge.key, language)
    }

    /// A generator, a brute force or a checker is never submitted, so no judge's set-up applies.
    pub fn for_helpers(language: Language) -> Toolchain {
        Toolchain::find(NO_JUDGE, language)
    }

    pub fn for_role(role: Role, judge: &Judge, language: Language) -> Toolchain {
        if role.is_submitted() {
            Toolchain::of(judge, language)
        } else {
            Toolchain::for_helpers(language)
        }
    }

    fn find(judge: &str, language: Language) -> Toolchain {
        let is_it = |row: &&Toolchain| row.judge == judge && row.language == language;
        let row = ROWS.iter().find(is_it);
        *row.expect("each judge has a row for each language")
    }

    pub fn flags(&self) -> Vec<&'static str> {
        let words = self.flags.split_whitespace();
        words.take_while(|&word| word != "--").collect()
    }

    /// The judge's flags, then those of the mode. A later flag overrides an earlier one.
    pub fn flags_in(&self, mode: Mode) -> Vec<&'static str> {
        let mut flags = self.flags();
        match (mode, self.language) {
            (Mode::AsTheJudge, _) | (_, Python | JavaScript | Php) => {}
            (Mode::Checked | Mode::Debug, Rust) => flags.extend(RUST_CHECKS.split_whitespace()),
            (Mode::Checked, C | Cpp) => flags.extend(C_CHECKS.split_whitespace()),
            (Mode::Debug, C | Cpp) => flags.extend(C_CHECKS.split_whitespace().chain(["-DLOCAL"])),
        }
        flags
    }

    pub fn arguments(&self) -> impl Iterator<Item = &'static str> {
        self.flags.split_whitespace().skip(self.flags().len() + 1)
    }

    /// On Linux a parent chooses the stack of its child. Elsewhere the linker must be told. This is
    /// the flag for a C compiler that builds for this target.
    pub fn stack_flag(&self, target: &str) -> Option<String> {
        // The linker of macOS gives no more than this.
        let bytes = self.stack_kb.min(512 << 10) << 10;
        if target.contains("apple") {
            Some(format!("-Wl,-stack_size,{bytes:#x}"))
        } else if target.contains("msvc") {
            Some(format!("-Wl,/STACK:{bytes}"))
        } else if ["windows", "mingw", "cygwin"]
            .iter()
            .any(|name| target.contains(name))
        {
            Some(format!("-Wl,--stack,{bytes}"))
        } else {
            None
        }
    }

    /// Rustc links through a C compiler, except that it calls Microsoft's linker itself.
    pub fn stack_flag_for_rustc(&self, target: &str) -> Option<String> {
        let flag = self.stack_flag(target)?;
        Some(format!("-Clink-arg={}", flag.replace("-Wl,/", "/")))
    }
}

#[test]
fn each_linker_is_asked_for_the_stack_in_its_own_way() {
    let toolchain = Toolchain::find("codeforces", Rust);
    #[rustfmt::skip]
    let table = [
        ("x86_64-pc-windows-msvc",   Some("-Clink-arg=/STACK:268435456")),
        ("x86_64-pc-windows-gnu",    Some("-Clink-arg=-Wl,--stack,268435456")),
        ("x86_64-w64-mingw32",       Some("-Clink-arg=-Wl,--stack,268435456")),
        ("aarch64-apple-darwin",     Some("-Clink-arg=-Wl,-stack_size,0x10000000")),
        ("x86_64-unknown-linux-gnu", None),
    ];
    for (target, flag) in table {
        assert_eq!(toolchain.stack_flag_for_rustc(target).as_deref(), flag);
    }
}

#[test]
fn each_judge_has_one_row_for_each_language_and_gives_none_to_a_helper() {
    use super::language::LANGUAGES;
    use crate::model::judge::JUDGES;
    for (judge, facts) in itertools::iproduct!(JUDGES, LANGUAGES) {
        let row = |role| Toolchain::for_role(role, judge, facts.language).judge;
        assert_eq!(row(Role::Solution), judge.key);
        assert_eq!(row(Role::Helper), NO_JUDGE);
    }
    assert_eq!(ROWS.len(), (JUDGES.len() + 1) * LANGUAGES.len());
}

/// A way in which this machine's tools fall short of the set-up that was asked for.
#[derive(Clone, PartialEq, Debug)]
pub enum Shortfall {
    /// The compiler lacks this flag. It may have got other flags in its place.
    Flag {
        wanted: String,
        used: Option<String>,
    },
    /// Node.js cannot have the judge's stack on this system.
    NodeStack { judges_kb: u64, given_kb: u64 },
}

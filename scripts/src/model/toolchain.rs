//! How each judge builds and runs each language: one table for each judge.

use super::language::Language::{self, C, Cpp, JavaScript, Php, Python, Rust};

#[derive(Clone, Copy, Debug)]
pub struct Toolchain {
    pub language: Language,
    /// The flags of the compiler or the interpreter. The program's own arguments follow a `--`.
    flags: &'static str,
    pub stack: Stack,
    /// The name and the text of a file that the judge puts beside the program.
    pub provided: Option<(&'static str, &'static str)>,
    pub has_ac_library: bool,
}

/// One row for each language.
#[derive(Clone, Copy, Debug)]
pub struct Toolchains(&'static [Toolchain; 6]);

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Stack {
    Kb(u64),
    AsLargeAsTheMemory,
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

/// The folder, at the top of the checkout, where the user puts AtCoder's library for C++.
pub const AC_LIBRARY: &str = ".ac-library";

/// For a judge that sets no limit on the stack.
const UNLIMITED: Stack = Stack::Kb(1 << 20);
/// Linux's default, for a judge whose stack is unknown.
const USUAL: Stack = Stack::Kb(8 << 10);
/// Codeforces has this stack, and so has the Node.js form.
const LARGE: Stack = Stack::Kb(256 << 10);
const MEMORY: Stack = Stack::AsLargeAsTheMemory;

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

// Prologin publishes its commands. Users report those of AtCoder and Codeforces, and those of
// CodinGame for C and C++. The other flags are our choice.

#[rustfmt::skip]
pub const PROLOGIN: Toolchains = Toolchains(&[
    row(Rust,       UNLIMITED, "-Wwarnings -Copt-level=3"),
    row(C,          UNLIMITED, "-std=c11 -Wall -Wextra -O2"),
    row(Cpp,        UNLIMITED, "-std=c++17 -Wall -Wextra -O2"),
    row(Python,     UNLIMITED, "-S"),
    row(JavaScript, UNLIMITED, ""),
    row(Php,        UNLIMITED, ""),
]);

#[rustfmt::skip]
pub const ISOGRAD: Toolchains = Toolchains(&[
    row(Rust,       LARGE, "-Copt-level=3"),
    row(C,          USUAL, "-O2").with("libisograd.h", ISOGRAD_C),
    row(Cpp,        USUAL, "-std=gnu++20 -O2").with("exercise.hpp", ISOGRAD_CPP),
    row(Python,     USUAL, ""),
    row(JavaScript, USUAL, "").with("globals.cjs", ISOGRAD_JS),
    row(Php,        USUAL, ""),
]);

#[rustfmt::skip]
pub const CODINGAME: Toolchains = Toolchains(&[
    row(Rust,       USUAL, "-Copt-level=3"),
    row(C,          USUAL, "-std=gnu17 -O0"),
    row(Cpp,        USUAL, "-std=gnu++20 -O0"),
    row(Python,     USUAL, ""),
    row(JavaScript, USUAL, "").with("globals.cjs", CODINGAME_JS),
    row(Php,        USUAL, ""),
]);

#[rustfmt::skip]
pub const ATCODER: Toolchains = Toolchains(&[
    row(Rust,       MEMORY, "-Copt-level=3 --cfg=atcoder"),
    row(C,          MEMORY, "-O2 -march=native -DONLINE_JUDGE -DATCODER"),
    row(Cpp,        MEMORY, ATCODER_CPP).with_ac_library(),
    row(Python,     MEMORY, "-Xint_max_str_digits=0"),
    row(JavaScript, MEMORY, "-- ONLINE_JUDGE ATCODER"),
    row(Php,        MEMORY, ""),
]);

#[rustfmt::skip]
pub const CODEFORCES: Toolchains = Toolchains(&[
    row(Rust,       LARGE, "-Copt-level=3 --cfg=ONLINE_JUDGE"),
    row(C,          LARGE, "-O2 -DONLINE_JUDGE"),
    row(Cpp,        LARGE, "-std=c++23 -O2 -DONLINE_JUDGE"),
    row(Python,     LARGE, ""),
    row(JavaScript, LARGE, ""),
    row(Php,        LARGE, ""),
]);

#[rustfmt::skip]
pub const OTHER: Toolchains = Toolchains(&[
    row(Rust,       LARGE, "-Copt-level=3 --cfg=ONLINE_JUDGE"),
    row(C,          LARGE, "-O2 -DONLINE_JUDGE"),
    row(Cpp,        LARGE, "-std=gnu++20 -O2 -DONLINE_JUDGE"),
    row(Python,     LARGE, ""),
    row(JavaScript, LARGE, ""),
    row(Php,        LARGE, ""),
]);

/// The ordinary set-up of each language. A helper is never submitted, so no judge's set-up applies.
/// Python's `-B` keeps it from leaving a `__pycache__` among the user's files. Many contestants'
/// templates read `input.txt` unless `ONLINE_JUDGE` is defined.
#[rustfmt::skip]
pub const HELPERS: Toolchains = Toolchains(&[
    row(Rust,       LARGE, "-Copt-level=3 --cfg=ONLINE_JUDGE"),
    row(C,          LARGE, "-O2 -DONLINE_JUDGE"),
    row(Cpp,        LARGE, "-std=gnu++23 -O2 -DONLINE_JUDGE").with_ac_library(),
    row(Python,     LARGE, "-B"),
    row(JavaScript, LARGE, ""),
    row(Php,        LARGE, ""),
]);

const fn row(language: Language, stack: Stack, flags: &'static str) -> Toolchain {
    Toolchain {
        language,
        flags,
        stack,
        provided: None,
        has_ac_library: false,
    }
}

impl Toolchains {
    pub fn of(self, language: Language) -> Toolchain {
        let row = self.0.iter().find(|row| row.language == language);
        *row.expect("each language has a row")
    }
}

impl Stack {
    pub fn kb(self, memory_limit_kb: u64) -> u64 {
        match self {
            Stack::Kb(kb) => kb,
            Stack::AsLargeAsTheMemory => memory_limit_kb.min(1 << 22),
        }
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
}

/// On Linux a parent chooses the stack of its child. Elsewhere the linker must be told. This is the
/// flag for a C compiler that builds for this target.
pub fn stack_flag(stack_kb: u64, target: &str) -> Option<String> {
    // The linker of macOS gives no more than this, and takes only whole pages.
    let bytes = stack_kb.min(512 << 10).next_multiple_of(16) << 10;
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
pub fn stack_flag_for_rustc(stack_kb: u64, target: &str) -> Option<String> {
    let flag = stack_flag(stack_kb, target)?;
    Some(format!("-Clink-arg={}", flag.replace("-Wl,/", "/")))
}

#[test]
fn each_linker_is_asked_for_the_stack_in_its_own_way() {
    #[rustfmt::skip]
    let table = [
        ("x86_64-pc-windows-msvc",   Some("-Clink-arg=/STACK:268435456")),
        ("x86_64-pc-windows-gnu",    Some("-Clink-arg=-Wl,--stack,268435456")),
        ("x86_64-w64-mingw32",       Some("-Clink-arg=-Wl,--stack,268435456")),
        ("aarch64-apple-darwin",     Some("-Clink-arg=-Wl,-stack_size,0x10000000")),
        ("x86_64-unknown-linux-gnu", None),
    ];
    for (target, flag) in table {
        assert_eq!(stack_flag_for_rustc(256 << 10, target).as_deref(), flag);
    }
}

#[test]
fn each_judge_has_a_row_for_each_language() {
    let judges = super::judge::JUDGES.iter().map(|judge| judge.toolchains);
    for Toolchains(rows) in judges.chain([HELPERS]) {
        for facts in super::language::LANGUAGES {
            assert!(rows.iter().any(|row| row.language == facts.language));
        }
    }
}

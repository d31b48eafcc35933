//! The stack and the libraries of a program in C or C++.

use crate::sandbox::{Said, Sandbox};
use crate::tools::lacks;

fn attempt(judge: &str, file: &str, source: &str) -> Said {
    let sandbox = Sandbox::planted(judge, "");
    sandbox.write(file, source);
    sandbox.run(&format!("try planted {file}"))
}

fn in_c(body: &str) -> String {
    format!("#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ {body} puts(\"ok\"); }}")
}

#[test]
fn a_compiler_gets_the_bytes_of_a_source_in_any_encoding() {
    if lacks("cc") {
        return;
    }
    let sandbox = Sandbox::planted("atcoder", "");
    let program = in_c(r#"if (sizeof "~" != 2) return 1;"#);
    let latin_1 = program.bytes().map(|c| if c == b'~' { 0xe9 } else { c });
    let utf_16 = format!("\u{feff}{program}");
    let utf_16 = utf_16.encode_utf16().flat_map(u16::to_le_bytes);
    for source in [Vec::from_iter(latin_1), Vec::from_iter(utf_16)] {
        sandbox.write("mine.c", source);
        sandbox.run("try planted mine.c").succeeded();
    }
}

#[test]
fn atcoder_has_gnu_extensions_and_deep_constants_and_codeforces_has_neither() {
    if lacks("c++") {
        return;
    }
    let extension = in_c("int one = 1; typeof(one) two = 2 * one;");
    let deep = "constexpr int sum(int n) { return n ? n + sum(n - 1) : 0; }\n\
        static_assert(sum(900) == 405450);\n"
        .to_owned()
        + &in_c("");
    let sandbox = Sandbox::planted("atcoder", "");
    sandbox.plant("codeforces-planted", "");
    for source in [extension, deep] {
        sandbox.write("mine.cpp", source);
        sandbox.run("try atcoder mine.cpp").succeeded();
        sandbox.run("try codeforces mine.cpp").failed().with("CE ");
    }
}

#[test]
fn the_variables_cc_and_cxx_name_the_compilers() {
    if lacks("cc") || lacks("c++") {
        return;
    }
    let sandbox = Sandbox::planted("atcoder", "");
    for (file, variable, compiler) in [("mine.c", "CC", "cc"), ("mine.cpp", "CXX", "c++")] {
        sandbox.write(file, in_c("if (CHOSEN != 7) return 1;"));
        let command = format!("try planted {file}");
        sandbox.run(&command).failed().with("CE ");
        let chosen = format!("{compiler} -DCHOSEN=7");
        sandbox.run_with(variable, &chosen, &command).succeeded();
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_stack_overflow_is_named_and_another_crash_is_not() {
    if lacks("cc") || lacks("c++") {
        return;
    }
    let words = "has overflowed its stack";
    let recursion = "int deep(int n) { return n ? deep(n - 1) + 1 : 0; }\n".to_owned()
        + &in_c("deep(9999999);");
    let large_array = in_c("volatile char table[99 << 20]; table[0] = 1;");
    for file in ["mine.c", "mine.cpp"] {
        for source in [&recursion, &large_array] {
            attempt("codingame", file, source)
                .failed()
                .with("RE ")
                .with(words);
        }
        let said = attempt("codingame", file, &in_c("*(volatile int *)0 = 1;"));
        said.failed().with("SIGSEGV").without(words);
    }
}

#[test]
fn a_confined_program_still_has_tmpfile() {
    if lacks("cc") {
        return;
    }
    let body =
        "FILE *file = tmpfile(); fputc('x', file); rewind(file); if (fgetc(file) != 'x') return 1;";
    attempt("prologin", "mine.c", &in_c(body)).succeeded();
}

#[test]
fn codingame_does_not_optimise_and_atcoder_builds_for_its_processor() {
    if lacks("cc") || lacks("c++") {
        return;
    }
    let only_with = |name: &str| in_c(&format!("\n#ifndef {name}\nreturn 1;\n#endif\n"));
    for file in ["mine.c", "mine.cpp"] {
        let on = |judge, name| {
            let sandbox = Sandbox::planted(judge, "");
            sandbox.write(file, only_with(name));
            sandbox.run(&format!("try planted {file}"))
        };
        on("codingame", "__OPTIMIZE__").failed().with("RE ");
        on("codeforces", "__OPTIMIZE__").succeeded();
        if cfg!(target_arch = "x86_64") {
            on("atcoder", "__POPCNT__").succeeded();
            on("codeforces", "__POPCNT__").failed().with("RE ");
        }
    }
}

#[test]
fn ac_library_has_its_place_and_only_atcoder_has_it() {
    if lacks("c++") {
        return;
    }
    let sandbox = Sandbox::planted("atcoder", "");
    sandbox.plant("codeforces-elsewhere", "fn main() {}");
    let source = "#include <atcoder/word>\n".to_owned() + &in_c("if (!atcoder::word) return 1;");
    sandbox.write("mine.cpp", source);
    let said = sandbox.run("try planted mine.cpp").failed();
    said.with("git clone https://github.com/atcoder/ac-library .ac-library");
    sandbox.write(
        ".ac-library/atcoder/word",
        "namespace atcoder { const int word = 1; }",
    );
    sandbox.run("try planted mine.cpp").succeeded();
    let said = sandbox.run("try elsewhere mine.cpp").failed();
    said.with("CE ").with("Codeforces has no ac-library");
}

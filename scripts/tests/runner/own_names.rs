//! A program may give its own functions the names that the C library uses.

use crate::sandbox::{Said, Sandbox};
use crate::tools::lacks;
use elf::abi::{STT_FUNC, STT_GNU_IFUNC};
use elf::{ElfBytes, endian::NativeEndian};
use std::{collections::BTreeSet, fs};

/// The programs below call these, glibc calls the allocator, and the runner needs `dlsym`.
const LEFT_TO_THE_LIBRARY: &[&str] = &[
    "puts",
    "tmpfile64",
    "malloc",
    "calloc",
    "realloc",
    "free",
    "dlsym",
];

/// The functions of the C library whose names do not start with an underscore.
fn names_in_the_c_library() -> BTreeSet<String> {
    let maps = fs::read_to_string("/proc/self/maps").unwrap();
    let mut words = maps.split_whitespace();
    let bytes = fs::read(words.find(|word| word.contains("/libc.so")).unwrap()).unwrap();
    let library = ElfBytes::<NativeEndian>::minimal_parse(&bytes).unwrap();
    let (symbols, names) = library.dynamic_symbol_table().unwrap().unwrap();
    symbols
        .iter()
        .filter(|it| matches!(it.st_symtype(), STT_FUNC | STT_GNU_IFUNC) && !it.is_undefined())
        .map(|symbol| names.get(symbol.st_name as usize).unwrap().to_owned())
        .filter(|name| !name.starts_with('_'))
        .collect()
}

/// Tries a program that has its own function for each such name. Each of them crashes if called.
fn attempt(main_body: &str) -> Said {
    let mut source = String::from(
        "#define _GNU_SOURCE
        #include <stdio.h>
        #include <stdlib.h>
        void crash(void) { __builtin_trap(); }\n",
    );
    let names = names_in_the_c_library();
    assert!(names.contains("write") && names.contains("memcpy"));
    for name in names {
        if !LEFT_TO_THE_LIBRARY.contains(&&*name) {
            source += &format!("__asm__(\".globl {name}; .set {name}, crash\");\n");
        }
    }
    source += &format!("int main(void) {{ {main_body} puts(\"ok\"); }}");
    let sandbox = Sandbox::planted("codingame", "");
    sandbox.write("mine.c", source);
    sandbox.run("try planted mine.c")
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn the_support_file_calls_no_function_of_the_program() {
    if lacks("cc") {
        return;
    }
    let temporary = "if (!tmpfile64()) return 1;";
    attempt(temporary).succeeded().with("AC   one");
    let overflow = "volatile char table[99 << 20]; table[0] = 1;";
    let said = attempt(overflow).failed().with("SIGSEGV");
    said.with("has overflowed its stack");
}

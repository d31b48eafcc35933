//! Finds out which flags a compiler of C or C++ has. It has a flag if it can build an empty program
//! with it. That must include the link, which is where a missing sanitizer fails.

use crate::compile::compilers::lone_file::{self, PROGRAM};
use crate::compile::{cache::Cache, compilers::tool::Tool};
use crate::model::{language::Language, toolchain::Shortfall};

/// The newest standard comes first. An older compiler may know a standard by its draft name.
const CPP_STANDARDS: &[&str] = &["23", "2b", "20", "2a", "17"];
/// The last of these needs no library.
const SANITIZERS: &[&str] = &[
    "-fsanitize=address,undefined",
    "-fsanitize=undefined",
    "-fsanitize=undefined -fsanitize-undefined-trap-on-error",
];

pub struct Flags {
    pub usable: Vec<String>,
    pub shortfalls: Vec<Shortfall>,
}

/// Each flag that the compiler lacks is replaced by the nearest one that it has, or is left out.
pub fn adapt(cache: &Cache, tool: &Tool, language: Language, wanted: Vec<String>) -> Flags {
    let builds = |flags: &[String]| {
        let name = format!("empty.{}", language.facts().extensions[0]);
        let mut command = tool.command();
        command.args([&name, "-o", PROGRAM]).args(flags);
        let files = [(&*name, &b"int main(void) { return 0; }\n"[..])];
        lone_file::compile(cache, &mut command, &tool.identity, &files).is_ok()
    };
    let mut flags = Flags {
        usable: Vec::new(),
        shortfalls: Vec::new(),
    };
    // If the compiler builds nothing at all, the real build will show its error.
    if builds(&wanted) || !builds(&[]) {
        flags.usable = wanted;
        return flags;
    }
    for flag in wanted {
        let with = |choice: &str| {
            let words = choice.split(' ').map(String::from);
            Vec::from_iter(flags.usable.iter().cloned().chain(words))
        };
        let used = choices_for(&flag)
            .into_iter()
            .find(|choice| builds(&with(choice)));
        if let Some(choice) = &used {
            flags.usable = with(choice);
        }
        if used.as_ref() != Some(&flag) {
            flags
                .shortfalls
                .push(Shortfall::Flag { wanted: flag, used });
        }
    }
    flags
}

/// The flag itself, and then what may stand in for it.
fn choices_for(flag: &str) -> Vec<String> {
    if let Some((dialect, wanted)) = flag.split_once("++") {
        let standards = CPP_STANDARDS.iter().skip_while(|&&it| it != wanted);
        standards
            .map(|standard| format!("{dialect}++{standard}"))
            .collect()
    } else if flag == SANITIZERS[0] {
        SANITIZERS.iter().map(|&choice| choice.into()).collect()
    } else {
        vec![flag.into()]
    }
}

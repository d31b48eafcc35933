//! Reads the file in which rustc or cc lists what a build has read, as a rule for make.

use std::path::{Path, PathBuf};

/// The user's other files that the build in this folder has read.
pub fn other_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = parse(&std::fs::read_to_string(folder.join("program.d")).unwrap_or_default());
    files.retain(|file| file.is_absolute() || file.starts_with(".."));
    files.retain(|file| !file.starts_with("/usr/include") && !file.starts_with("/usr/lib"));
    files.retain(|file| !file.ends_with("clippy.toml"));
    files
}

fn parse(list: &str) -> Vec<PathBuf> {
    // No path holds a null character, so one can stand for an escaped space.
    let list = list.replace("\\\n", " ").replace("\\ ", "\0");
    let rule = list.lines().next().unwrap_or_default();
    let (_, files) = rule.split_once(": ").unwrap_or_default();
    let unescape = |file: &str| {
        let file = file.replace('\0', " ");
        PathBuf::from(file.replace("\\#", "#").replace("$$", "$"))
    };
    files.split_ascii_whitespace().map(unescape).collect()
}

#[test]
fn a_rule_may_span_lines_and_a_path_may_hold_spaces() {
    let files = parse("my\\ program: a.c /mon\\ dépôt/b.h \\\n /c.h\n\na.c: other\n");
    assert_eq!(files, ["a.c", "/mon dépôt/b.h", "/c.h"].map(PathBuf::from));
}

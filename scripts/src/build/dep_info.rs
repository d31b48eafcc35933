//! Reads the files in which cargo, rustc and cc list what a build has read, as a rule for make.

use std::path::{Path, PathBuf};

/// What the first rule depends on. A missing list is an empty one.
pub fn read(list: &Path) -> Vec<PathBuf> {
    parse(&std::fs::read_to_string(list).unwrap_or_default())
}

/// As `read`, but for the files that are not in `folder`, where the compiler ran.
pub fn outside(folder: &Path, list: &str) -> Vec<PathBuf> {
    let mut files = read(&folder.join(list));
    files.retain(|file| file.is_absolute() || file.starts_with(".."));
    let resolved = files.iter().map(|file| folder.join(file).canonicalize());
    resolved.flatten().collect()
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
